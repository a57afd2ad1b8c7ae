// Bundles an exported module from the package's own compiled code: what ships is what was measured.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type BuildFailure, build, type Plugin } from "esbuild";
import type { ExportPlan } from "../commands/export/analysis.js";
import { InputError } from "../core/errors.js";
import { encodeWeights } from "../core/weights.js";
import { findBundled } from "../run/load/bundled-file.js";
import { loadStrategy } from "../run/load/load.js";
import { loadWeights } from "../run/load/weights.js";
import { packagePath, VERSION } from "../run/package.js";

const USERS_STRATEGY = "users-strategy";
const text = JSON.stringify;

/** Imports a bundled strategy from its own file, so that the other bots stay out. */
async function importOfStrategy({ bots: [bot], game }: ExportPlan): Promise<string> {
  if (bot.source.kind === "file") return `import strategy from "${USERS_STRATEGY}";`;
  const found = await findBundled(bot.name, game.spec.name);
  if (found === undefined) throw new InputError(`the bot ${bot.name} cannot be exported.`);
  return `import { ${found.key} as strategy } from ${text(found.path)};`;
}

function duelCode(game: string): string {
  const [folder, shadow] = game === "scat" ? ["scat", "ScatShadow"] : ["golf", "GolfShadow"];
  return `
    import { DuelBots } from "./export/runtime/duel.js";
    import { ${shadow} } from "./games/${folder}/embed/shadow.js";
    import { ${game} as game } from "./games/${folder}/rules/game.js";
    const bots = new DuelBots(game, (rules, seat) => new ${shadow}(${folder === "golf" ? "game.slots, " : ""}rules, seat), shipment);
    export const createBot = (level, options) => bots.create(level, options);
    export const restoreBot = (saved) => bots.restore(saved);`;
}

const SCOUNDREL_CODE = `
  import { Hints } from "./export/runtime/hint.js";
  const hints = new Hints(shipment);
  export const hint = (level, game) => hints.hint(level, game);`;

async function entryOf(plan: ExportPlan): Promise<string> {
  const { levels, bots, identity, curve, game } = plan;
  const weights =
    bots[0].weights && Buffer.from(encodeWeights(loadWeights(bots[0].weights))).toString("base64");
  // The path of a weights file is this machine's, and means nothing in a game.
  const declared = (await loadStrategy(bots[0], game.spec)).params;
  const params = bots.map((bot) =>
    Object.fromEntries(Object.entries(bot.params).filter(([key]) => declared[key].kind !== "weights")),
  );
  return `
    ${await importOfStrategy(plan)}
    import { adapt } from "./export/runtime/adaptive.js";
    import { levelsByName } from "./export/runtime/shipment.js";
    const shipment = { ...${text({ levels, params, curve })}, bot: { ...${text({ identity, weights })}, strategy } };
    export const levels = levelsByName(shipment);
    export const createAdaptive = (options) => adapt(shipment, options);
    ${game.game.seats === 1 ? SCOUNDREL_CODE : duelCode(game.spec.name)}`;
}

function linker({ bots: [{ source }] }: ExportPlan): Plugin {
  return {
    name: "cardlab",
    setup(bundler) {
      bundler.onResolve({ filter: /^cardlab(\/bot)?$/ }, () => ({
        path: packagePath("dist/src/bot-entry.js"),
        sideEffects: false,
      }));
      bundler.onResolve({ filter: new RegExp(`^${USERS_STRATEGY}$`) }, ({ path }) => ({
        path,
        namespace: "user",
      }));
      bundler.onLoad({ filter: /./, namespace: "user" }, () => ({
        contents: source.kind === "file" ? source.bundle?.code : "",
      }));
    },
  };
}

/** The module holds seedrandom's generator, whose licence must go with it. */
function banner({ game }: ExportPlan): string {
  const seedrandom = readFileSync(createRequire(import.meta.url).resolve("seedrandom/seedrandom.js"), "utf8");
  const licence = seedrandom.slice(seedrandom.indexOf("/*") + 2, seedrandom.indexOf("*/")).trim();
  return `/*! ${game.game.title} levels, exported by cardlab ${VERSION}. See README.md.\n\nIncludes code from seedrandom:\n\n${licence}\n*/`;
}

export async function bundleModule(plan: ExportPlan): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: await entryOf(plan), resolveDir: packagePath("dist/src") },
    bundle: true,
    write: false,
    format: "esm",
    platform: "browser",
    target: "es2022",
    minify: true,
    banner: { js: banner(plan) },
    logLevel: "silent",
    tsconfigRaw: {},
    plugins: [linker(plan)],
  }).catch((failure: BuildFailure) => {
    throw new InputError(
      `${plan.bots[0].label} cannot run in a browser, so it cannot be exported: ${failure.errors?.[0].text}.`,
    );
  });
  return outputFiles[0].text;
}
