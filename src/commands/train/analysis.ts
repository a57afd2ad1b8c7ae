// `train`: what is asked for, and what comes of it.
import { at, InputError } from "../../core/errors.js";
import { encodeWeights } from "../../core/weights.js";
import { MEGABYTE, readBytes } from "../../run/input/files.js";
import { resolveOpponent } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { findWeights, loadWeights } from "../../run/load/weights.js";
import { checkSeed } from "../../run/options.js";
import type { Run } from "../../run/run.js";
import { holdsRun, readRunFile } from "../../run/store/run-file.js";
import type { Analysis, RunSummary } from "../shared/analysis.js";
import { type Course, weightsOf } from "./course.js";
import { findLearner } from "./learners.js";
import { DEFAULT_LESSONS, type TrainRequest } from "./options.js";
import { CURVE_FILE } from "./present.js";
import { type CurvePoint, curveOf, type TrainingState } from "./progress.js";
import { readTraining, TRAINING_FILE } from "./released-checkpoint.js";
import { startingState, trainInRounds } from "./rounds.js";

const WEIGHTS_FILE = "weights.bin";

export interface TrainFindings {
  readonly bot: string;
  readonly network: string;
  readonly games: number;
  /** What the curve's win rate is of. Its games were played while the weights changed. */
  readonly measure: string;
  readonly curve: readonly CurvePoint[];
  /** The weights file, if the run has a folder. */
  readonly weightsFile?: string;
}

export type TrainResult = TrainFindings & RunSummary;

export interface Training extends Analysis<TrainFindings> {
  /** The bytes of the weights file, once it has been executed. */
  weights?: Uint8Array;
}

/** A run goes on with its own network, though the bot may since have a newer one. */
function storedNetwork({ resume, out }: TrainRequest): string | undefined {
  const network =
    resume && out !== undefined && holdsRun(out) ? readRunFile(out).settings.network : undefined;
  return typeof network === "string" ? network : undefined;
}

async function courseOf(options: TrainRequest): Promise<Course> {
  const game = await resolveGame(options.game, options.rules);
  const from = options.from === undefined ? undefined : { ...findWeights(options.from), given: options.from };
  const header = from && loadWeights(from).header;
  if (header !== undefined && header.game !== game.spec.name)
    throw new InputError(`${options.from} holds weights for ${header.game}, not ${game.spec.name}.`);
  const network = options.network ?? storedNetwork(options) ?? header?.network;
  const learner = await findLearner(game.spec, network, options.bot);
  const course = {
    game,
    learner,
    games: options.games ?? learner.defaultGames,
    seed: checkSeed(options.seed),
    lessons: options.lessons ?? DEFAULT_LESSONS,
    from,
    vs:
      options.vs === undefined ? undefined : await resolveOpponent(options.vs, game.spec, options.allowCode),
  };
  if (from !== undefined) at(from.given, () => startingState(course));
  return course;
}

async function train(run: Run, course: Course): Promise<{ state: TrainingState; weights: Uint8Array }> {
  const { folder } = run;
  const released =
    folder?.stored?.files.includes(TRAINING_FILE) &&
    folder.has(TRAINING_FILE) &&
    run.carried("train") === undefined
      ? readTraining(folder.pathOf(TRAINING_FILE), course.games, course.game.game.seats)
      : undefined;
  const start = (): TrainingState => released ?? startingState(course);
  const state = await trainInRounds(run, course, { key: "train", label: "training", start });
  // Other runs know these weights by their hash, so the file of a training that 0.1.0 finished stays as it is.
  if (released !== undefined && folder?.stored?.status === "finished" && folder.has(WEIGHTS_FILE))
    return { state, weights: readBytes(folder.pathOf(WEIGHTS_FILE), 64 * MEGABYTE) };
  return { state, weights: encodeWeights(weightsOf(course, state.average, state.done)) };
}

export async function planTraining(options: TrainRequest): Promise<Training> {
  const course = await courseOf(options);
  const { game, learner, games, lessons, from, vs } = course;
  const { bot, network } = learner;
  const training: Training = {
    command: "train",
    game,
    bots: [],
    opponent: vs,
    // The learning rate falls over the whole run, so unlike other runs this one cannot be lengthened.
    settings: { bot, network, games, lessons, from: from?.hash ?? null },
    files: [WEIGHTS_FILE, CURVE_FILE],
    async execute(run) {
      const { state, weights } = await train(run, course);
      training.weights = weights;
      run.folder?.write(WEIGHTS_FILE, weights);
      const measure = vs === undefined ? learner.measure : `Win rate against ${vs.label}`;
      const weightsFile = run.folder?.pathOf(WEIGHTS_FILE);
      return { bot, network, games: state.done, measure, curve: curveOf(state), weightsFile };
    },
  };
  return training;
}
