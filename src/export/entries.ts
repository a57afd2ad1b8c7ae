// The source of a module's entry. It imports the package's own compiled code: what ships is what was measured.
import { InputError } from "../core/errors.js";
import { findBundled } from "../run/load/bundled-file.js";
import { unmarked } from "../run/load/entries.js";
import { loadKit } from "../run/load/load.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import { loadWeights } from "../run/load/weights.js";
import type { BotSpec, FileSource, WeightsSpec } from "../run/spec.js";
import { USERS_GAME } from "./own-game.js";
import { callFilesOf, type ExportPlan } from "./plan.js";
import { pack } from "./runtime/weights.js";

/** The start of the name of a module that is made here. */
export const MADE = "made:";
export const MODULE_ENTRY = `${MADE}module`;
export const SCRIPT_ENTRY = `${MADE}script`;
const USERS_STRATEGY = `${MADE}users-strategy`;
/** The bots that any game of a user's is given, and their files. */
const LEARNED: Record<string, string> = { dial: "ai/expert/dial", expert: "ai/expert/player" };
const text = JSON.stringify;

/** Imports a bundled strategy from its own file, so that the other bots stay out. */
async function strategyImport({ source, name }: BotSpec, game: ResolvedGame): Promise<string> {
  // CommonJS has one export, which may hold the default.
  if (source.kind === "file")
    return `import whole from "${USERS_STRATEGY}"; const strategy = whole.default ?? whole;`;
  if (game.spec.source.kind === "file") {
    const isOwn = (await loadKit(game.spec)).strategies?.some((strategy) => strategy.name === name);
    if (isOwn)
      return `import * as own from "${USERS_GAME}";
        const strategy = (own.strategies ?? own.kit.strategies).find(({ name }) => name === ${text(name)});`;
    if (name in LEARNED) return `import { ${name} as strategy } from "./${LEARNED[name]}.js";`;
  }
  const found = await findBundled(name, game.spec.name);
  if (found === undefined) throw new InputError(`the bot ${name} cannot be exported.`);
  return `import { ${found.key} as strategy } from ${text(found.path)};`;
}

/** CommonJS asks for cardlab while it runs, and there is nothing else that it could be given. */
const REQUIRE = `
  import * as cardlabForBots from "cardlab/bot";
  function require(name) {
    if (name === "cardlab" || name === "cardlab/bot") return cardlabForBots;
    throw new Error("an app cannot require " + name);
  }`;

function usersModule({ bundle }: FileSource): string {
  const code = unmarked(bundle?.code ?? "");
  return code.includes("__require") ? code + REQUIRE : code;
}

/** They are unpacked on the first call. An app's bundler drops them if nothing calls it. */
function weightsCode(spec: WeightsSpec): string {
  const { header, data } = loadWeights(spec);
  // The command that trained them may name this machine's paths.
  const packed = [{ ...header, command: "" }, data.length, pack(data)].map((each) => text(each));
  return `let kept${spec.hash}; const weights${spec.hash} = () => kept${spec.hash} ??= unpack(${packed});`;
}

/** As runtime/supplies.d.ts declares them. */
async function supplies({ embed, bot, evaluatorWeights, manifest, game }: ExportPlan): Promise<string> {
  const weights = new Map(
    [...evaluatorWeights, ...(bot?.weights ? [bot.weights] : [])].map((each) => [each.hash, each]),
  );
  return [
    'import { unpack } from "./export/runtime/weights.js";',
    'const forGame = (part) => typeof part === "function" ? part(game) : part;',
    ...Object.entries(embed.sources).map(([supply, [file, name]]) => {
      // An app that only records must not be given the engine.
      const part = supply === "recording" ? `${supply}Part` : `/* @__PURE__ */ forGame(${supply}Part)`;
      return `import { ${name} as ${supply}Part } from "${file === USERS_GAME ? file : `./${file}.js`}";
        export const ${supply} = ${part};`;
    }),
    bot === undefined ? "" : `${await strategyImport(bot, game)} export { strategy };`,
    ...[...weights.values()].map(weightsCode),
    `export const botWeights = () => ${bot?.weights ? `weights${bot.weights.hash}()` : "undefined"};`,
    `export const evaluatorWeights = () => [${evaluatorWeights.map(({ hash }) => `weights${hash}()`)}];`,
    `export const manifest = ${text(manifest)};`,
  ].join("\n");
}

function moduleEntry(plan: ExportPlan): string {
  const { game, rules } = plan.manifest;
  const levels = Object.fromEntries(plan.levels.map(({ player: _, ...level }) => [level.name, level]));
  return [
    'import "./export/runtime/newer-methods.js";',
    `export const game = ${text(game)}, rules = ${text(rules)}, levels = ${text(levels)};`,
    ...callFilesOf(plan).map((file) => `export * from "./${file}.js";`),
  ].join("\n");
}

/** The source of each module that is made here, by its name. */
export async function madeModules(plan: ExportPlan): Promise<Record<string, string>> {
  const [source, rules] = [plan.bot?.source, plan.game.spec.source];
  const [first] = plan.levels;
  // Asked as the script loads, so that the first move does not wait for the weights to be unpacked.
  const warmUp = text(text(plan.embed.request(first.name, first.rules)));
  return {
    [`${MADE}supplies`]: await supplies(plan),
    [MODULE_ENTRY]: moduleEntry(plan),
    [SCRIPT_ENTRY]: `
      import * as ai from "${MODULE_ENTRY}";
      import { answer } from "./export/runtime/script.js";
      globalThis.cardlab = (request) => answer(ai, request);
      answer(ai, ${warmUp});`,
    ...(source?.kind === "file" && { [USERS_STRATEGY]: usersModule(source) }),
    ...(rules.kind === "file" && { [USERS_GAME]: usersModule(rules) }),
  };
}
