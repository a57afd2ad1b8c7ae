// Uses a module before it is written, in a spare thread that lacks what a browser lacks.
import { InputError } from "../core/errors.js";
import { trial } from "../run/isolation/remote.js";
import type { ExportPlan } from "./plan.js";

const PATIENCE_SECONDS = 120;

/** `usage` is code that imports the module as `./ai.mjs`. */
export async function tryModule({ bot }: ExportPlan, module: string, usage: string): Promise<void> {
  const isolated = bot.source.kind !== "bundled";
  const trouble = await trial("export/trial-worker", { module, usage }, PATIENCE_SECONDS, isolated);
  if (trouble === undefined) return;
  throw new InputError(
    `nothing was written: without Node, as in a browser, the module with ${bot.label} ${trouble}. A bot for export can use no files, \`process\` or \`Buffer\`.`,
  );
}
