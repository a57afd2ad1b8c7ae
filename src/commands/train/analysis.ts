// `train`: what is asked for, and what comes of it.
import { at, InputError } from "../../core/errors.js";
import { decodeWeights, encodeWeights, type Weights } from "../../core/weights.js";
import { Interrupted } from "../../run/batch.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import { findWeights, loadWeights, readWeightsBytes } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import { holdsRun, readRunFile } from "../../run/store/run-file.js";
import type { Analysis } from "../simulation/analysis.js";
import { resolveOpponents } from "../simulation/opponents.js";
import { areTrue } from "./calibration/forecasts.js";
import { calibrateWeights, checkChances, checkOpenings, isEvaluated } from "./calibration/measure.js";
import { asChecked, type Course, weightsOf } from "./course.js";
import { CURVE_FILE, type TrainFindings, WEIGHTS_FILE } from "./findings.js";
import { findLearner } from "./learners.js";
import { DEFAULT_LESSONS, DEFAULT_POSITIONS, type TrainRequest } from "./options.js";
import { curveOf, type TrainingState } from "./progress.js";
import { startingState, trainInRounds } from "./rounds.js";
import { strengthIn, withStrength } from "./strength.js";

/** A run that would calibrate on fewer positions leaves that to the first command that needs its chances. */
const FEWEST_POSITIONS = 500;
/** A training that sets its own length has a position for this many of its games. */
const GAMES_A_POSITION = 40;

export interface Training extends Analysis<TrainFindings> {
  /** The bytes of the weights file, once it has been executed. */
  weights?: Uint8Array;
}

/** A run goes on under the name of its own network, though the bot may since have a wider one. */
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
  if (options.games === 0 && from === undefined)
    throw new InputError("--games 0 only calibrates, so it needs the weights of --from.");
  const learner = await findLearner(
    game.spec,
    options.network ?? storedNetwork(options) ?? header?.network,
    options.bot,
  );
  if (options.mixes && learner.range === undefined)
    throw new InputError(`the network ${learner.network} is not told the rules. Leave out --mixes.`);
  // With no rules named, a game of your own is trained as on first use.
  const isOwn = game.spec.source.kind !== "bundled";
  const mixes = options.mixes ?? (isOwn && options.rules === undefined && options.vs === undefined);
  const course = {
    game,
    learner,
    games: options.games ?? learner.defaultGames,
    stopsWhenFlat: isOwn && options.games === undefined,
    seed: options.seed,
    lessons: options.lessons ?? DEFAULT_LESSONS,
    positions: options.positions,
    from,
    range: mixes ? learner.range : undefined,
    vs:
      options.vs === undefined
        ? undefined
        : (await resolveOpponents(options.vs, game, options.allowCode)).opponent,
  };
  if (from !== undefined) at(from.given, () => startingState(course));
  return course;
}

/** How many positions its weights are calibrated on, after `done` games. */
function positionsOf({ learner, games, stopsWhenFlat, positions, vs }: Course, done: number): number {
  if (positions !== undefined) return positions;
  // A reply's chances would be for play against itself, which it was not made for.
  if (vs !== undefined) return 0;
  if (stopsWhenFlat) return Math.min(DEFAULT_POSITIONS, Math.ceil(done / GAMES_A_POSITION));
  const share = Math.ceil(DEFAULT_POSITIONS * Math.min(1, games / learner.defaultGames || 1));
  return share < FEWEST_POSITIONS ? 0 : share;
}

type Measured = Pick<TrainFindings, "strength" | "reply" | "chances" | "openings">;

/** The steps after the last round. Each is kept as it ends, so an interruption loses no earlier one. */
async function finish(
  run: Run,
  course: Course,
  state: TrainingState,
  trained: Weights,
  keep: (weights: Weights) => Weights,
): Promise<Measured> {
  const { game, games, vs } = course;
  const positions = positionsOf(course, state.done);
  const measured: { -readonly [Key in keyof Measured]: Measured[Key] } = {};
  try {
    const played = games === 0 ? trained : keep(await withStrength(run, course, trained, state));
    measured.strength = strengthIn(played);
    measured.reply = vs && measured.strength;
    if (positions === 0 || !(await isEvaluated(game.spec, played))) return measured;
    const sample = { ...course, positions };
    const calibrated = keep(await calibrateWeights(run, sample, played));
    measured.chances = await checkChances(run, sample, calibrated);
    if (course.range === undefined) return measured;
    measured.openings = await checkOpenings(run, sample, calibrated);
    if (!areTrue(measured.openings)) keep(played);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    run.partial = true;
  }
  return measured;
}

/** Other runs know weights by their hash, so the file of a training that an earlier release finished stays as it is. */
function finishedEarlier({ folder }: Run, { learner, games }: Course): Uint8Array | undefined {
  if (!folder?.resumed || !folder.has(WEIGHTS_FILE)) return undefined;
  const bytes = readWeightsBytes(folder.pathOf(WEIGHTS_FILE));
  try {
    const { network, details } = decodeWeights(bytes).header;
    return network !== learner.network && details.games === games ? bytes : undefined;
  } catch {
    // A damaged file is made again from the checkpoint.
    return undefined;
  }
}

async function train(
  run: Run,
  course: Course,
  keepBytes: (bytes: Uint8Array) => void,
): Promise<TrainFindings> {
  const { folder } = run;
  const { learner, games, from, vs, range } = course;
  const keep = (weights: Weights): Weights => {
    keepBytes(encodeWeights(weights));
    return weights;
  };
  const state = await trainInRounds(run, course, "train", "training");
  const found = {
    bot: learner.bot,
    network: learner.network,
    games: state.done,
    mixes: range !== undefined,
    measure: vs === undefined ? learner.measure : `Win rate against ${vs.label}`,
    curve: curveOf(state),
    weightsFile: folder?.pathOf(WEIGHTS_FILE),
  };
  const earlier = finishedEarlier(run, course);
  if (earlier !== undefined) {
    keepBytes(earlier);
    return found;
  }
  const trained = keep(
    games === 0 && from ? asChecked(loadWeights(from), course) : weightsOf(course, state.average, state.done),
  );
  return run.partial ? found : { ...found, ...(await finish(run, course, state, trained, keep)) };
}

export async function planTraining(options: TrainRequest): Promise<Training> {
  const course = await courseOf(options);
  const { game, learner, games, lessons, from, vs, range } = course;
  const stored = storedNetwork(options);
  const network = stored !== undefined && learner.earlier?.includes(stored) ? stored : learner.network;
  const training: Training = {
    command: "train",
    game,
    bots: [],
    opponent: vs,
    // The learning rate falls over the whole run, so unlike other runs this one cannot be lengthened.
    settings: {
      bot: learner.bot,
      network,
      games,
      lessons,
      from: from?.hash ?? null,
      ...(range && { mixes: true }),
    },
    files: [WEIGHTS_FILE, CURVE_FILE],
    execute: (run) =>
      train(run, course, (bytes) => {
        training.weights = bytes;
        run.keepFile(WEIGHTS_FILE, bytes);
      }),
  };
  return training;
}
