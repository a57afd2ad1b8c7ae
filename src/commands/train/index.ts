import { printable } from "../../report/format.js";
import { commandLine, commandText, resumeCommand } from "../../report/shell.js";
import { newRunFolder, RunFolder } from "../../run/store/folder.js";
import type { Host, Outcome } from "../shared/command.js";
import { closeRunFile, openingRunFile } from "../shared/simulate.js";
import { TRAINING_FILE } from "./checkpoint.js";
import {
  curveOf,
  planTraining,
  rulesFlagOf,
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

export async function trainFor(
  options: TrainOptions,
  host: Host,
): Promise<Outcome<TrainResult & Pick<Trained, "weights">>> {
  const plan = await planTraining(options);
  const { game } = plan;
  const { typed } = host;
  const out = options.out ?? (typed && newRunFolder("train", game.spec.name));
  const { result, weights } = await host.attend((hooks) =>
    carryOutTraining(plan, { ...options, ...hooks, out }, typed && commandLine(typed)),
  );
  if (typed === undefined || out === undefined) return { result: { ...result, weights } };
  const bench = commandText(["bench", game.spec.name, `${result.bot}:weights=${result.weightsFile}`]);
  const lines = [
    presentTraining(result, game).text,
    `\nTrained in ${result.seconds.toFixed(1)} s. Weights, learning curve and chart: ${printable(out)}`,
    `Measure them on fresh deals: ${printable(bench)}${rulesFlagOf(game)}`,
  ];
  return {
    result: { ...result, weights },
    json: result,
    text: lines.join("\n"),
    interrupted: result.partial
      ? `Interrupted, so these weights are not fully trained. Resume with: ${resumeCommand(typed, out)}`
      : undefined,
  };
}
