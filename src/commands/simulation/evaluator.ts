import { type LoadedEvaluator, loadEvaluator } from "../../run/load/evaluator.js";
import type { Run } from "../../run/run.js";
import type { GameSpec } from "../../run/spec.js";

/** The evaluator that a run is to use: `loaded`, or under `--adapt` one that fits the rules. Notes any misfit. */
export async function evaluatorFor(
  run: Run,
  game: GameSpec,
  loaded: LoadedEvaluator,
): Promise<LoadedEvaluator> {
  const adapted = loaded.weights && (await run.adapter?.weights(loaded.weights, game));
  const used = adapted === undefined ? loaded : await loadEvaluator(game, adapted);
  if (used.warning !== undefined) run.note(used.warning);
  return used;
}
