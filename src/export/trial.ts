// Asks the plain script for a move before anything is written.
import { InputError } from "../core/errors.js";
import { trial } from "../run/workers/remote.js";
import type { ExportPlan } from "./plan.js";

const PATIENCE_SECONDS = 120;

export async function tryScript(
  { game, bot, embed, levels: [{ name, rules }] }: ExportPlan,
  script: string,
): Promise<void> {
  const isUsers = [game.spec, bot].some((spec) => spec?.source.kind === "file");
  const question = { script, request: embed.request(name, rules) };
  const trouble = await trial("export/trial-worker", question, PATIENCE_SECONDS, isUsers);
  if (trouble === undefined) return;
  throw new InputError(
    `nothing was written: in a plain engine, ${bot?.label ?? game.spec.name} ${trouble}. Code for export can use ES2020 alone: no files, \`process\` or \`Buffer\`.`,
  );
}
