// `train`: what is asked for, and what comes of it.
import { at, InputError } from "../../core/errors.js";
import { decodeWeights, encodeWeights, type Weights } from "../../core/weights.js";
import { Interrupted } from "../../run/batch.js";
import { readPlayTally } from "../../run/jobs/play-tally.js";
import { resolveBot, resolveOpponent } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { findWeights, holdWeights, loadWeights, readWeightsBytes } from "../../run/load/weights.js";
import { checkSeed } from "../../run/options.js";
import type { Run } from "../../run/run.js";
import type { WeightsSpec } from "../../run/spec.js";
import { holdsRun, readRunFile } from "../../run/store/run-file.js";
import { playBatch, seededSchedule, winRateOf } from "../experiment/play-batch.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import type { Opening, Tenth } from "./calibration/forecasts.js";
import { calibrateWeights, checkChances, checkOpenings, isEvaluated } from "./calibration/measure.js";
import { type Course, rangeOf, weightsOf } from "./course.js";
import { findLearner } from "./learners.js";
import { DEFAULT_LESSONS, DEFAULT_POSITIONS, type TrainRequest } from "./options.js";
import { CHANCES_FILE, CURVE_FILE, OPENINGS_FILE } from "./present.js";
import { type CurvePoint, curveOf, type TrainingState } from "./progress.js";
import { readTraining, TRAINING_FILE } from "./released-checkpoint.js";
import { startingState, trainInRounds } from "./rounds.js";

const WEIGHTS_FILE = "weights.bin";
/** Fresh games that measure a reply, unless its training had fewer. */
const REPLY_GAMES = 20_000;
/** A run that would calibrate on fewer positions does not calibrate, unless it is asked to. */
const FEWEST_POSITIONS = 500;

/** What the finished weights win against the bot of `--vs`, on games that they did not learn from. */
export interface Reply {
  readonly opponent: string;
  readonly games: number;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
}

export interface TrainFindings {
  readonly bot: string;
  readonly network: string;
  readonly games: number;
  /** What the curve's win rate is of. Its games were played while the weights changed. */
  readonly measure: string;
  readonly curve: readonly CurvePoint[];
  readonly reply?: Reply;
  /** The check of the calibration, on fresh positions. Weights that give no advice have none. */
  readonly chances?: readonly Tenth[];
  /** After training on mixes of rules: the check of the first move's chance, in each of some fresh mixes. */
  readonly openings?: readonly Opening[];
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
  if (options.mixes && learner.range === undefined)
    throw new InputError(`the network ${learner.network} is not told the rules. Leave out --mixes.`);
  if (options.games === 0 && from === undefined)
    throw new InputError("--games 0 only calibrates, so it needs the weights of --from.");
  const course = {
    game,
    learner,
    games: options.games ?? learner.defaultGames,
    seed: checkSeed(options.seed),
    lessons: options.lessons ?? DEFAULT_LESSONS,
    positions: options.positions,
    from,
    range: options.mixes ? learner.range : undefined,
    vs:
      options.vs === undefined ? undefined : await resolveOpponent(options.vs, game.spec, options.allowCode),
  };
  if (from !== undefined) at(from.given, () => startingState(course));
  return course;
}

async function measureReply(
  run: Run,
  { game, learner, games, seed, vs }: Course,
  weights: Weights,
): Promise<Reply | undefined> {
  if (vs === undefined) return undefined;
  const bot = { ...(await resolveBot(learner.bot, game.spec)), weights: holdWeights(weights) };
  const schedule = seededSchedule(game, Math.min(REPLY_GAMES, games));
  const batch = playBatch({ game: game.spec, seed, bots: [bot], opponent: vs }, schedule);
  const { tally } = await run.batch({ ...batch, label: "measuring the reply", backstage: true });
  const { value, low, high } = winRateOf(readPlayTally(tally, 0), schedule.unit);
  return { opponent: vs.label, games: schedule.games, winRate: value, winRateLow: low, winRateHigh: high };
}

type Measured = Pick<TrainFindings, "reply" | "chances" | "openings">;

/** The steps after the last round. Each is kept as it ends, so an interruption loses no earlier one. */
async function finish(
  run: Run,
  course: Course,
  trained: Weights,
  keep: (bytes: Uint8Array) => void,
): Promise<Measured> {
  const { game, learner, games, seed, vs } = course;
  const share = Math.ceil(DEFAULT_POSITIONS * Math.min(1, games / learner.defaultGames || 1));
  // A reply's chances would be for play against itself, which it was not made for.
  const positions = course.positions ?? (share < FEWEST_POSITIONS || vs !== undefined ? 0 : share);
  const measured: { -readonly [Key in keyof Measured]: Measured[Key] } = {};
  try {
    measured.reply = await measureReply(run, course, trained);
    if (!(await isEvaluated(game.spec, trained))) return measured;
    if (positions === 0) {
      if (vs === undefined && course.positions === undefined)
        run.warn("this run is too short to calibrate its chances. --positions 10k would.");
      return measured;
    }
    const sample = { game, learner, seed, positions, range: course.range };
    const calibrated = await calibrateWeights(run, sample, trained);
    keep(encodeWeights(calibrated));
    measured.chances = await checkChances(run, sample, calibrated);
    if (course.range !== undefined) measured.openings = await checkOpenings(run, sample, calibrated);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    run.partial = true;
  }
  return measured;
}

/** The weights of `--from` as they are, to be calibrated for the course's rules. */
function untaught(course: Course): Weights {
  const { header, data } = loadWeights(course.from as WeightsSpec);
  const { released: _, ...details } = header.details;
  return { header: { ...header, range: rangeOf(course), calibration: undefined, details }, data };
}

async function train(run: Run, course: Course, keep: (bytes: Uint8Array) => void): Promise<TrainFindings> {
  const { folder } = run;
  const { game, learner, games, vs } = course;
  const isReleased = folder?.resumed === true && folder.has(TRAINING_FILE);
  const start = (): TrainingState =>
    isReleased ? readTraining(folder.pathOf(TRAINING_FILE), games, game.game.seats) : startingState(course);
  const state = await trainInRounds(run, course, { key: "train", label: "training", start });
  const found = {
    bot: learner.bot,
    network: learner.network,
    games: state.done,
    measure: vs === undefined ? learner.measure : `Win rate against ${vs.label}`,
    curve: curveOf(state),
    weightsFile: folder?.pathOf(WEIGHTS_FILE),
  };
  // Other runs know weights by their hash, so the file of a training that 0.1.0 finished stays as it is.
  if (isReleased && run.carried("train") === undefined && state.done === games && folder.has(WEIGHTS_FILE)) {
    const bytes = readWeightsBytes(folder.pathOf(WEIGHTS_FILE));
    if (decodeWeights(bytes).header.details.games === games) {
      keep(bytes);
      return found;
    }
  }
  const trained = games === 0 ? untaught(course) : weightsOf(course, state.average, state.done);
  keep(encodeWeights(trained));
  return run.partial ? found : { ...found, ...(await finish(run, course, trained, keep)) };
}

export async function planTraining(options: TrainRequest): Promise<Training> {
  const course = await courseOf(options);
  const { game, learner, games, lessons, from, vs } = course;
  const training: Training = {
    command: "train",
    game,
    bots: [],
    opponent: vs,
    // The learning rate falls over the whole run, so unlike other runs this one cannot be lengthened.
    settings: {
      bot: learner.bot,
      network: learner.network,
      games,
      lessons,
      from: from?.hash ?? null,
      ...(course.range && { mixes: true }),
    },
    files: [WEIGHTS_FILE, CURVE_FILE, CHANCES_FILE, OPENINGS_FILE],
    execute: (run) =>
      train(run, course, (bytes) => {
        training.weights = bytes;
        run.keepFile(WEIGHTS_FILE, bytes);
      }),
  };
  return training;
}
