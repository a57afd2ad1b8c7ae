// Work on weights that belongs to no stored run.

import { loadEvaluator } from "../../run/load/evaluator.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { Hooks, RunOptions } from "../../run/options.js";
import type { Run } from "../../run/run.js";
import type { WeightsSpec } from "../../run/spec.js";
import { simulate } from "../shared/simulate.js";

const NOTHING = { finding: "", text: "", tables: [], charts: [] };

/** Lends `work` a run that has workers and no folder. */
export async function withRun<Found>(
  game: ResolvedGame,
  options: Omit<RunOptions, "out">,
  work: (run: Run) => Promise<Found>,
): Promise<Found> {
  const execute = async (run: Run): Promise<{ found: Found }> => ({ found: await work(run) });
  const analysis = { command: "train", game, bots: [], settings: {}, files: [], execute };
  return (await simulate(analysis, () => NOTHING, options)).result.found;
}

/** The evaluator's weights, or those that `given` names, adapted to the game's rules. */
export async function adaptedEvaluatorWeights(
  game: ResolvedGame,
  given: string | undefined,
  hooks: Hooks,
): Promise<WeightsSpec | undefined> {
  const { weights } = await loadEvaluator(game.spec, given);
  return (
    weights &&
    withRun(game, { ...hooks, adapt: true }, async (run) => run.adapter?.weights(weights, game.spec))
  );
}
