import { RunFolder } from "../../run/store/folder.js";
import { closeRunFile, openingRunFile } from "../shared/simulate.js";
import { TRAINING_FILE } from "./checkpoint.js";
import {
  curveOf,
  planTraining,
  type TrainingPlan,
  type TrainOptions,
  type TrainResult,
  weightsOf,
} from "./plan.js";
import { CURVE_FILE, presentTraining } from "./present.js";
import { runTraining } from "./training.js";

const WEIGHTS_FILE = "weights.bin";

export interface Trained {
  readonly result: TrainResult;
  /** The bytes of a weights file. */
  readonly weights: Uint8Array;
}

export async function carryOutTraining(
  plan: TrainingPlan,
  options: TrainOptions,
  commandLine?: string,
): Promise<Trained> {
  const { game, learner, games, seed } = plan;
  // The learning rate falls over the whole run, so unlike other runs this one cannot be lengthened.
  const settings = { bot: learner.bot, network: learner.network, games };
  const files = [WEIGHTS_FILE, TRAINING_FILE, CURVE_FILE];
  const opening = openingRunFile({ command: "train", game, bots: [], settings, files }, seed, commandLine);
  const folder = options.out === undefined ? undefined : await RunFolder.open(options.out, opening, options);
  try {
    const state = await runTraining(plan, folder, options);
    const { done, seconds } = state.progress;
    const weights = weightsOf(plan, state);
    const partial = done < games;
    const { name, rules } = game.spec;
    const curve = curveOf(plan, state.progress);
    const results = {
      game: name,
      rules,
      seed,
      bot: learner.bot,
      games: done,
      measure: learner.measure,
      curve,
      partial,
      seconds,
    };
    if (folder !== undefined) {
      const presentation = { ...presentTraining(results, game), files: { [WEIGHTS_FILE]: weights } };
      const run = { ...opening, status: partial ? ("partial" as const) : ("finished" as const) };
      await closeRunFile(folder, run, results, presentation, options.png);
    }
    return {
      result: { ...results, folder: folder?.path, weightsFile: folder?.pathOf(WEIGHTS_FILE) },
      weights,
    };
  } finally {
    folder?.release();
  }
}

/** Learns a value network by self-play. With `out` it writes the weights, checkpoints and the learning curve. */
export async function train(options: TrainOptions): Promise<TrainResult & Pick<Trained, "weights">> {
  const { result, weights } = await carryOutTraining(await planTraining(options), options);
  return { ...result, weights };
}
