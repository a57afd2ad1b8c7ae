// The source of each part of a module. It imports the package's own compiled code: what ships is what was measured.

import { InputError } from "../core/errors.js";
import type { Source } from "../core/kit/embed.js";
import { encodeWeights } from "../core/weights.js";
import { findBundled } from "../run/load/bundled-file.js";
import { unmarked } from "../run/load/entries.js";
import { loadWeights } from "../run/load/weights.js";
import type { BotSpec, WeightsSpec } from "../run/spec.js";
import { type ExportPlan, type Part, partsOf } from "./plan.js";

/** The start of the name of a module that is made here. */
export const MADE = "made:";
export const USERS_STRATEGY = `${MADE}users-strategy`;
const text = JSON.stringify;

/** Imports a bundled strategy from its own file, so that the other bots stay out. */
async function strategyModule({ source, name }: BotSpec, game: string): Promise<string> {
  // CommonJS has one export, which may hold the default.
  if (source.kind === "file")
    return `import whole from "${USERS_STRATEGY}"; export default whole.default ?? whole;`;
  const found = await findBundled(name, game);
  if (found === undefined) throw new InputError(`the bot ${name} cannot be exported.`);
  return `export { ${found.key} as default } from ${text(found.path)};`;
}

/**
 * A bundle calls `__require` for what it left out. Anything but cardlab becomes a `require`, which the bundler refuses.
 * cardlab becomes an import, since a required module sets its exports only after its chunk has been copied.
 */
function usersModule({ source }: BotSpec): string {
  const code = source.kind === "file" ? unmarked(source.bundle?.code ?? "") : "";
  const linked = code
    .replace(/\b__require\d*\("cardlab(\/bot)?"\)/g, "__cardlab")
    .replace(/\b__require\d*\((?=")/g, "require(");
  return `${linked}\nimport * as __cardlab from "cardlab/bot";`;
}

function weightsModule(weights: WeightsSpec | undefined): string {
  if (weights === undefined) return "export default undefined;";
  const packed = Buffer.from(encodeWeights(loadWeights(weights))).toString("base64");
  return `import { unpack } from "./export/runtime/weights.js"; export default unpack("${packed}");`;
}

function sourceModule([file, name]: Source): string {
  return `export { ${name} as default } from "./games/${file}.js";`;
}

function partModule({ file, needs }: Part): string {
  const names = ["shipment", ...needs];
  return `
    import { open } from "./export/runtime/${file}.js";
    ${names.map((name) => `import ${name} from "${MADE}${name}";`).join("\n")}
    export default open({ ${names.map((name) => `${name}: typeof ${name} === "function" ? ${name}(game) : ${name}`)} });`;
}

/** By name: `part-FILE` for each part, and what those import. */
export async function madeModules(plan: ExportPlan): Promise<Record<string, string>> {
  const { embed, bot, evaluatorWeights, shipment } = plan;
  const isShared = bot.weights?.hash === evaluatorWeights?.hash;
  const modules = {
    ...Object.fromEntries(
      Object.entries(embed.sources).map(([name, source]) => [name, sourceModule(source)]),
    ),
    ...Object.fromEntries(partsOf(embed).map((part) => [`part-${part.file}`, partModule(part)])),
    shipment: `export default ${text(shipment)};`,
    strategy: await strategyModule(bot, shipment.game),
    evaluatorWeights: weightsModule(evaluatorWeights),
    botWeights: isShared ? `export { default } from "${MADE}evaluatorWeights";` : weightsModule(bot.weights),
  };
  return {
    ...Object.fromEntries(Object.entries(modules).map(([name, code]) => [MADE + name, code])),
    [USERS_STRATEGY]: usersModule(bot),
  };
}
