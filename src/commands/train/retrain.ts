// Adapting: trains weights on under the rules in force, keeps the result only if it plays better, and calibrates it.
import { isAbsolute } from "node:path";
import { InputError } from "../../core/errors.js";
import { findPart } from "../../core/kit/kit.js";
import type { Learner } from "../../core/kit/learner.js";
import { uncoveredSwitches, type Weights } from "../../core/weights.js";
import { Interrupted } from "../../run/batch.js";
import { seededSchedule } from "../../run/deals/schedule.js";
import { batchOf, Played } from "../../run/experiment.js";
import { loadGame, loadKit } from "../../run/load/load.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { holdWeights, loadWeights } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import { type GameSpec, gameKey, type WeightsSpec } from "../../run/spec.js";
import { rescaled } from "../../stats/difference.js";
import type { Estimate } from "../../stats/intervals.js";
import { calibrateWeights, isEvaluated } from "./calibration/measure.js";
import { asChecked, type Course, longestLesson, weightsOf } from "./course.js";
import { keptWeights } from "./kept-weights.js";
import { networksOf } from "./learners.js";
import { DEFAULT_LESSONS } from "./options.js";
import { startingState, trainInRounds } from "./rounds.js";

/** The work at a budget of 1, in the learner's longest lessons. It must all fit in a minute on two cores. */
const TRAINING_LESSONS = 300;
const TRIAL_LESSONS = 20;
/** For a trial that the first games leave in doubt. */
const LONG_TRIAL_LESSONS = 80;
const CALIBRATION_LESSONS = 150;
/** For an evaluator that searches. */
const USUAL_LESSON_POSITIONS = 8;
/** Not the run's seed, so that every run with these rules gets the same weights. */
const SEED = "adapt";

/** How much more often the bot wins with `after` than with `before`: on the same deals, or at a table of the old. */
export async function gainOf(
  run: Run,
  { game, learner, games, seed }: { game: ResolvedGame; learner: Learner; games: number; seed: string },
  after: WeightsSpec,
  before: WeightsSpec,
): Promise<Estimate & { readonly games: number }> {
  const bot = await resolveBot(learner.quickBot ?? learner.bot, game.spec);
  const [old, adapted] = [before, after].map((weights) => ({ ...bot, weights }));
  const alone = game.game.seats === 1;
  const lineup = alone ? { bots: [old, adapted] } : { bots: [adapted], opponent: old };
  const arm = {
    game: game.spec,
    ...lineup,
    schedule: seededSchedule(game, games),
    label: "trying the adapted weights",
  };
  const result = await run.batch({ ...batchOf(arm, seed), unlisted: true });
  const played = new Played(arm, result.tally, result.games);
  const gain = alone ? played.lead(1) : rescaled(played.winRate(), (rate) => rate - 1 / played.seats);
  return { ...gain, games: played.games };
}

/** Under a rule that changes little, training may leave weights a little worse, and a short trial would miss that. */
export async function playsBetter(trial: (lessons: number) => Promise<Estimate>): Promise<boolean> {
  const short = await trial(TRIAL_LESSONS);
  const isInDoubt = short.low <= 0 && short.high >= 0;
  return (isInDoubt ? await trial(LONG_TRIAL_LESSONS) : short).value > 0;
}

/** None if the network is a user's own, which only they can train. */
async function learnerOf({ header }: Weights, game: GameSpec): Promise<Learner | undefined> {
  const learners = await findPart(await loadKit(game), "learner");
  return learners?.find((learner) => networksOf(learner).includes(header.network));
}

async function retrain(
  run: Run,
  course: Course,
  from: WeightsSpec,
  key: string,
  budget: number,
): Promise<Weights> {
  const { game, learner } = course;
  const unchanged = asChecked(loadWeights(from), course);
  try {
    startingState(course);
  } catch (error) {
    // A game of your own has changed so much that its network has other inputs.
    if (error instanceof InputError) return unchanged;
    throw error;
  }
  const state = await trainInRounds(run, course, key, `adapting ${learner.bot} to these rules`);
  if (run.partial) throw new Interrupted();
  const trained = weightsOf(course, state.average, state.done);
  const trial = (lessons: number): Promise<Estimate> => {
    const games = Math.ceil(budget * lessons * longestLesson(learner, game.spec));
    return gainOf(run, { game, learner, seed: SEED, games }, holdWeights(trained), from);
  };
  return (await playsBetter(trial)) ? trained : unchanged;
}

/** Weights that play under the rules of `spec`, made from those of `from`. They have no calibration yet. */
export async function adapted(
  run: Run,
  from: WeightsSpec,
  spec: GameSpec,
  budget: number,
): Promise<WeightsSpec> {
  const given = loadWeights(from);
  const learner = await learnerOf(given, spec);
  if (learner === undefined) return from;
  const game = { game: await loadGame(spec), spec };
  const kept = await keptWeights(run, spec, ["adapted", from.hash, gameKey(spec), budget], async (key) => {
    const course: Course = {
      game,
      learner,
      games: Math.ceil(budget * (learner.adaptLessons ?? TRAINING_LESSONS) * longestLesson(learner, spec)),
      seed: SEED,
      lessons: DEFAULT_LESSONS,
      // The same weights have other paths on other machines, and the header must not differ.
      from: { ...from, given: isAbsolute(from.name) ? from.hash : from.name },
    };
    const { header, data } = await retrain(run, course, from, key, budget);
    return { header: { ...header, details: { ...header.details, adaptedFrom: from.hash } }, data };
  });
  const changes = uncoveredSwitches(given, game.game, spec.rules).map((key) => `${key}=${spec.rules[key]}`);
  run.note(`the ${learner.network} weights were adapted to ${changes.join(",") || "these rules"}.`);
  return kept;
}

/** The weights of `from`, which play under the rules of `spec`, with a calibration for those rules. */
export async function withChances(
  run: Run,
  from: WeightsSpec,
  spec: GameSpec,
  budget: number,
): Promise<WeightsSpec> {
  const given = loadWeights(from);
  const learner = await learnerOf(given, spec);
  if (given.header.calibration || learner === undefined || !(await isEvaluated(spec, given))) return from;
  const game = { game: await loadGame(spec), spec };
  const positions = Math.ceil(
    budget * CALIBRATION_LESSONS * (learner.lessonPositions ?? USUAL_LESSON_POSITIONS),
  );
  return keptWeights(run, spec, ["calibrated", from.hash, gameKey(spec), budget], () =>
    calibrateWeights(run, { game, learner, seed: SEED, positions }, asChecked(given, { game, learner })),
  );
}
