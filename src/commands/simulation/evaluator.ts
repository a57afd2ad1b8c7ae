import { type LoadedEvaluator, loadEvaluator } from "../../run/load/evaluator.js";
import type { Run } from "../../run/run.js";
import type { GameSpec } from "../../run/spec.js";

/** The evaluator that a run is to use: `loaded`, or one whose weights the run has first trained or adapted. */
export async function evaluatorFor(
  run: Run,
  game: GameSpec,
  loaded: LoadedEvaluator,
): Promise<LoadedEvaluator> {
  const adapted = loaded.weights && (await run.adapter?.weights(loaded.weights, game));
  if (adapted === undefined || adapted.hash === loaded.weights?.hash) return loaded;
  return loadEvaluator(game, adapted, loaded.effort);
}
