// What goes into a module, and the calls that it has.
import type { EmbedPart } from "../core/kit/embed.js";
import type { ResolvedGame } from "../run/load/resolve-game.js";
import type { BotSpec, WeightsSpec } from "../run/spec.js";
import type { TunedLevel } from "./runtime/api.js";
import type { Manifest } from "./runtime/manifest.js";

export interface ExportPlan {
  readonly game: ResolvedGame;
  readonly embed: EmbedPart;
  readonly manifest: Manifest;
  /** Each with the bot whose win rate it gives. */
  readonly levels: readonly (TunedLevel & { readonly player: string })[];
  /** The opponent, if the game has one. Levels differ in its parameters alone. */
  readonly bot?: BotSpec;
  readonly evaluatorWeights: readonly WeightsSpec[];
  /** What whoever ships the module should know. */
  readonly notes: readonly string[];
}

/** The files of `runtime/` whose exports are the module's calls. */
export function callFilesOf({ embed: { sources }, bot }: ExportPlan): string[] {
  const { logs, evaluator, moveKinds, solver, recording } = sources;
  const wanted = {
    opponent: bot && logs,
    choose: bot && !logs,
    // Where there is an opponent, a hint is `advise` of the player's position.
    hint: evaluator && logs && !bot,
    advise: evaluator,
    review: evaluator && logs && moveKinds,
    solver,
    recorder: recording,
    levels: true,
  };
  return Object.entries(wanted).flatMap(([file, isWanted]) => (isWanted ? `export/runtime/${file}` : []));
}
