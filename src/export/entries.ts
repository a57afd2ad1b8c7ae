// The source of a module's entry. It imports the package's own compiled code: what ships is what was measured.
import { InputError } from "../core/errors.js";
import { findBundled } from "../run/load/bundled-file.js";
import { unmarked } from "../run/load/entries.js";
import { loadKit } from "../run/load/load.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import { loadWeights } from "../run/load/weights.js";
import type { BotSpec, FileSource, WeightsSpec } from "../run/spec.js";
import { USERS_GAME } from "./own-game.js";
import { type ExportPlan, type Part, partsOf, type Supply } from "./plan.js";

/** The start of the name of a module that is made here. */
export const MADE = "made:";
export const MODULE_ENTRY = `${MADE}module`;
export const SCRIPT_ENTRY = `${MADE}script`;
export const USERS_STRATEGY = `${MADE}users-strategy`;
/** The bots that any game of a user's is given, and their files. */
const LEARNED: Record<string, string> = { dial: "ai/expert/dial", expert: "ai/expert/player" };
const text = JSON.stringify;

/** A function whose code runs on its first call. An app's bundler drops it, with its data, if nothing calls it. */
function lazy(name: string, code: string): string {
  return `let ${name}Kept; function ${name}() { return ${name}Kept ??= ${code}; }`;
}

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

function weightsCode(spec: WeightsSpec): string {
  const { header, data } = loadWeights(spec);
  // The command that trained them may name this machine's paths.
  const packed = [{ ...header, command: "" }, data.length, Buffer.from(data).toString("base64")];
  return lazy(`weights${spec.hash}`, `unpack(${packed.map((each) => text(each))})`);
}

function supplyCode(supply: Supply, { bot, evaluatorWeights }: ExportPlan): string {
  if (supply === "botWeights")
    return bot?.weights === undefined ? "undefined" : `weights${bot.weights.hash}()`;
  if (supply === "evaluatorWeights") return `[${evaluatorWeights.map(({ hash }) => `weights${hash}()`)}]`;
  return `typeof ${supply} === "function" ? ${supply}(game) : ${supply}`;
}

function partCode({ file, needs, calls }: Part, plan: ExportPlan): string[] {
  const supplies = needs.map((supply) => `${supply}: ${supplyCode(supply, plan)}`);
  return [
    `import { open as ${file}Open } from "./export/runtime/${file}.js";`,
    lazy(`${file}Part`, `${file}Open({ manifest, ${supplies} })`),
    ...Object.keys(calls).map(
      (call) => `export function ${call}(...given) { return ${file}Part().${call}(...given); }`,
    ),
  ];
}

async function moduleEntry(plan: ExportPlan): Promise<string> {
  const { embed, bot, evaluatorWeights, manifest } = plan;
  const weights = new Map(
    [...evaluatorWeights, ...(bot?.weights ? [bot.weights] : [])].map((each) => [each.hash, each]),
  );
  const levels = Object.fromEntries(plan.levels.map(({ player: _, ...level }) => [level.name, level]));
  return [
    'import "./export/runtime/newer-methods.js";',
    'import { unpack } from "./export/runtime/weights.js";',
    ...Object.entries(embed.sources).map(
      ([supply, [file, name]]) =>
        `import { ${name} as ${supply} } from "${file === USERS_GAME ? file : `./${file}.js`}";`,
    ),
    ...(bot === undefined ? [] : [await strategyImport(bot, plan.game)]),
    ...[...weights.values()].map(weightsCode),
    `const manifest = ${text(manifest)}, gameName = ${text(manifest.game)};`,
    `export const rules = ${text(manifest.rules)}, levels = ${text(levels)};`,
    "export { gameName as game };",
    ...partsOf(plan).flatMap((part) => partCode(part, plan)),
  ].join("\n");
}

/** The source of each module that is made here, by its name. */
export async function madeModules(plan: ExportPlan): Promise<Record<string, string>> {
  const [source, rules] = [plan.bot?.source, plan.game.spec.source];
  const [first] = plan.levels;
  // Asked as the script loads, so that the first move does not wait for the weights to be unpacked.
  const warmUp = text(text(plan.embed.request(first.name, first.rules)));
  return {
    [MODULE_ENTRY]: await moduleEntry(plan),
    [SCRIPT_ENTRY]: `
      import * as ai from "${MODULE_ENTRY}";
      import { answer } from "./export/runtime/script.js";
      globalThis.cardlab = (request) => answer(ai, request);
      answer(ai, ${warmUp});`,
    ...(source?.kind === "file" && { [USERS_STRATEGY]: usersModule(source) }),
    ...(rules.kind === "file" && { [USERS_GAME]: usersModule(rules) }),
  };
}
