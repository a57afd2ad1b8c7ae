import { type LoadedEvaluator, loadEvaluator } from "../../run/load/evaluator.js";
import type { Run } from "../../run/run.js";
import type { GameSpec } from "../../run/spec.js";

/** The evaluator that a run is to use, once it has trained or adapted the `given` or shipped weights as needed. */
export async function evaluatorFor(run: Run, game: GameSpec, given?: string): Promise<LoadedEvaluator> {
  const { weights } = await loadEvaluator(game, given);
  return loadEvaluator(game, (weights && (await run.adapter?.weights(weights, game))) ?? given);
}
