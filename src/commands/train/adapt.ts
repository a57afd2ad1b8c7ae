// `--adapt`: trains weights on under the rules in force, and keeps the result only if it plays better.
import { isAbsolute } from "node:path";
import { WIN } from "../../core/game.js";
import { findPart } from "../../core/kit/kit.js";
import type { Learner } from "../../core/kit/learner.js";
import type { RuleRange } from "../../core/rule-range.js";
import { encodeWeights, type Weights } from "../../core/weights.js";
import { Adapter } from "../../run/adapter.js";
import { Interrupted } from "../../run/batch.js";
import { sha256 } from "../../run/hash.js";
import { readPlayTally } from "../../run/jobs/play-tally.js";
import { loadGame, loadKit } from "../../run/load/load.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { holdWeights, loadWeights, misfitSwitches } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import { type GameSpec, gameKey, type WeightsSpec } from "../../run/spec.js";
import { type Estimate, rateInterval } from "../../stats/intervals.js";
import { playBatch, seededSchedule } from "../experiment/play-batch.js";
import { findAdapted, keepAdapted } from "./adapted-files.js";
import { calibrateWeights, isEvaluated } from "./calibration/measure.js";
import { type Course, longestLesson, rangeOf, weightsOf } from "./course.js";
import { DEFAULT_LESSONS } from "./options.js";
import { startingState, trainInRounds } from "./rounds.js";

/** The work at a budget of 1, in the learner's longest lessons. */
const TRAINING_LESSONS = 500;
const TRIAL_LESSONS = 30;
/** For a trial that the first games leave in doubt. */
const LONG_TRIAL_LESSONS = 150;
const CALIBRATION_LESSONS = 200;
/** For an evaluator that searches. */
const USUAL_LESSON_POSITIONS = 8;
/** Not the run's seed, so that every run with these rules gets the same weights. */
const SEED = "adapt";

/** How much more often the bot wins with `after` than with `before`: on the same deals, or face to face. */
export async function gainOf(
  run: Run,
  { game, learner, games, seed }: { game: ResolvedGame; learner: Learner; games: number; seed: string },
  after: WeightsSpec,
  before: WeightsSpec,
): Promise<Estimate & { readonly games: number }> {
  const bot = await resolveBot(learner.quickBot ?? learner.bot, game.spec);
  const [old, adapted] = [before, after].map((weights) => ({ ...bot, weights }));
  const schedule = seededSchedule(game, games);
  const alone = game.game.seats === 1;
  const cast = alone ? { bots: [old, adapted] } : { bots: [adapted], opponent: old };
  const batch = playBatch({ game: game.spec, seed, ...cast }, schedule);
  const { tally } = await run.batch({ ...batch, label: "trying the adapted weights", backstage: true });
  if (!alone) {
    const { value, low, high } = rateInterval(readPlayTally(tally, 0).points, schedule.unit * WIN);
    return { value: value - 0.5, low: low - 0.5, high: high - 0.5, games: schedule.games };
  }
  const lead = Object.entries(readPlayTally(tally, 1).lead).map(([points, count]) => [
    Number(points) + WIN,
    count,
  ]);
  const { value, low, high } = rateInterval(Object.fromEntries(lead), 2 * WIN);
  return { value: 2 * value - 1, low: 2 * low - 1, high: 2 * high - 1, games: schedule.games };
}

/** Under a rule that changes little, training may leave weights a little worse, and a short trial would miss that. */
export async function playsBetter(trial: (lessons: number) => Promise<Estimate>): Promise<boolean> {
  const short = await trial(TRIAL_LESSONS);
  const isInDoubt = short.low <= 0 && short.high >= 0;
  return (isInDoubt ? await trial(LONG_TRIAL_LESSONS) : short).value > 0;
}

function withRange({ header, data }: Weights, range: RuleRange): Weights {
  return { header: { ...header, range }, data };
}

async function retrain(run: Run, course: Course, key: string, budget: number): Promise<Weights> {
  const { game, learner } = course;
  const from = course.from as WeightsSpec;
  const label = `adapting ${learner.bot}`;
  const state = await trainInRounds(run, course, { key, label, start: () => startingState(course) });
  if (state.done < course.games) throw new Interrupted();
  const trained = weightsOf(course, state.average, state.done);
  const trial = (lessons: number): Promise<Estimate> => {
    const games = Math.ceil(budget * lessons * longestLesson(learner, game.spec));
    return gainOf(run, { game, learner, seed: SEED, games }, holdWeights(trained), from);
  };
  const better = (await playsBetter(trial)) ? trained : withRange(loadWeights(from), rangeOf(course));
  if (!(await isEvaluated(game.spec, better))) return better;
  const positions = Math.ceil(
    budget * CALIBRATION_LESSONS * (learner.lessonPositions ?? USUAL_LESSON_POSITIONS),
  );
  return calibrateWeights(run, { game, learner, seed: SEED, positions }, better);
}

async function adapt(run: Run, from: WeightsSpec, spec: GameSpec, budget: number): Promise<WeightsSpec> {
  const given = loadWeights(from);
  const changed = misfitSwitches(given, spec);
  const learners = await findPart(await loadKit(spec), "learner");
  // A user's bot may have a network of its own, which only they can train.
  const learner = learners?.find(({ network, earlier = [] }) =>
    [network, ...earlier].includes(given.header.network),
  );
  if (changed.length === 0 || learner === undefined) return from;
  const name = `adapted-${sha256(JSON.stringify([from.hash, gameKey(spec), budget])).slice(0, 16)}.bin`;
  let bytes = findAdapted(run, name, spec);
  if (bytes === undefined) {
    const course: Course = {
      game: { game: await loadGame(spec), spec },
      learner,
      games: Math.ceil(budget * (learner.adaptLessons ?? TRAINING_LESSONS) * longestLesson(learner, spec)),
      seed: SEED,
      lessons: DEFAULT_LESSONS,
      // The same weights have other paths on other machines, and the header must not differ.
      from: { ...from, given: isAbsolute(from.name) ? from.hash : from.name },
    };
    const { header, data } = await retrain(run, course, name, budget);
    const details = { ...header.details, adaptedFrom: from.hash };
    bytes = encodeWeights({ header: { ...header, details }, data });
  }
  const kept = keepAdapted(run, name, bytes);
  run.note(
    `the ${learner.network} weights were adapted to ${changed.map((key) => `${key}=${spec.rules[key]}`).join(",")}.`,
  );
  run.drop(name);
  return kept;
}

/**
 * From now on every bot that `run` plays, and any weights given to `run.adapter`, are first adapted to the rules
 * that they play under. A `budget` of 1 is about two core-minutes for each network and set of rules.
 */
export function adaptDuring(run: Run, budget = 1): Adapter {
  run.adapter = new Adapter((weights, game) => adapt(run, weights, game, budget));
  return run.adapter;
}
