// Adapting: trains weights on under the rules in force, keeps the result only if it plays better, and calibrates it.
import { isAbsolute } from "node:path";
import { InputError } from "../../core/errors.js";
import { findPart } from "../../core/kit/kit.js";
import type { Learner } from "../../core/kit/learner.js";
import { rangeOfOne } from "../../core/rule-range.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { uncoveredSwitches, type Weights } from "../../core/weights.js";
import { Interrupted } from "../../run/batch.js";
import { seededSchedule } from "../../run/deals/schedule.js";
import { type Played, playTogether } from "../../run/experiment.js";
import { withLawfulChanges } from "../../run/input/settings.js";
import { loadGame, loadKit } from "../../run/load/load.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { type ResolvedGame, withRules } from "../../run/load/resolve-game.js";
import { holdWeights, loadWeights } from "../../run/load/weights.js";
import type { Run } from "../../run/run.js";
import { type GameSpec, gameKey, type WeightsSpec } from "../../run/spec.js";
import { rescaled } from "../../stats/difference.js";
import type { Estimate } from "../../stats/intervals.js";
import { USUAL_SWITCH } from "../tune/knob.js";
import { calibrateWeights, isEvaluated } from "./calibration/measure.js";
import { asChecked, type Course, weightsOf } from "./course.js";
import { keptWeights } from "./kept-weights.js";
import { networksOf } from "./learners.js";
import { DEFAULT_LESSONS } from "./options.js";
import { trainInRounds } from "./rounds.js";

/** The work at a budget of 1, in the learner's longest lessons under the default rules. It must all fit in a minute on two cores. */
const TRAINING_LESSONS = 300;
const TRIAL_LESSONS = 20;
/** For a trial that the first games leave in doubt. */
const LONG_TRIAL_LESSONS = 80;
const CALIBRATION_LESSONS = 150;
const MOST_PLAYOUTS = 40_000;
/** A lone player's playout is the rest of a whole game, so it costs as much as a training game. */
const PLAYOUT_LESSONS = 100;
/** For an evaluator that searches. */
const USUAL_LESSON_POSITIONS = 8;
/** Not the run's seed, so that every run with these rules gets the same weights. */
const SEED = "adapt";
/** The pilot that shows how long a game is under some rules has this many. */
const PILOT_GAMES = 24;

interface Trial {
  readonly game: ResolvedGame;
  readonly learner: Learner;
  readonly games: number;
  readonly seed: string;
}

/** Plays the learner's bot with each of `weights` if it plays alone, and else with the last at a table of the first. */
async function playWith(run: Run, trial: Trial, label: string, weights: WeightsSpec[]): Promise<Played> {
  const { game, learner, games, seed } = trial;
  const bot = await resolveBot(learner.quickBot ?? learner.bot, game.spec);
  const bots = weights.map((each) => ({ ...bot, weights: each }));
  const lineup = game.game.seats === 1 ? { bots } : { bots: bots.slice(-1), opponent: bots[0] };
  const arm = { game: game.spec, ...lineup, schedule: seededSchedule(game, games), seed, unlisted: true };
  return (await playTogether(run, label, [arm]))[0];
}

/** How much more often the bot wins with `after` than with `before`: on the same deals, or at a table of the old. */
async function gainOf(run: Run, trial: Trial, after: WeightsSpec, before: WeightsSpec): Promise<Estimate> {
  const played = await playWith(run, trial, "trying the adapted weights", [before, after]);
  const { seats } = played;
  return seats === 1 ? played.lead(1) : rescaled(played.winRate(), (rate) => rate - 1 / seats);
}

/**
 * How many games under the default rules one under these costs. The learner cannot know it all: a
 * penalty for knocking makes a round several times as long. Moves are counted, since times would not repeat.
 */
async function costOf(run: Run, game: ResolvedGame, learner: Learner, weights: WeightsSpec): Promise<number> {
  const lengthUnder = async (rules: SettingValues): Promise<number> => {
    const trial = { game: withRules(game, rules), learner, games: PILOT_GAMES, seed: SEED };
    const played = await playWith(run, trial, "sizing the work", [weights]);
    return played.countsOf().moves / played.games;
  };
  const length = (await lengthUnder({})) / (await lengthUnder(defaultsOf(game.game.switches)));
  return Math.max(length || 1, learner.costOf?.(game.spec.rules) ?? 1);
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

/** The weights of `from`, trained on under the rules of `plan` if that makes them play better. */
async function retrain(
  run: Run,
  plan: Pick<Course, "game" | "learner" | "range">,
  from: WeightsSpec,
  key: string,
  budget: number,
): Promise<Weights> {
  const { game, learner } = plan;
  const unchanged = asChecked(loadWeights(from), plan);
  try {
    learner.import(game.spec.rules, loadWeights(from));
  } catch (error) {
    // A game of your own has changed so much that its network has other inputs.
    if (error instanceof InputError) return unchanged;
    throw error;
  }
  const cost = await costOf(run, game, learner, from);
  const gamesOf = (lessons: number): number => Math.ceil((budget * lessons * learner.lessonGames) / cost);
  const course: Course = {
    ...plan,
    games: gamesOf(learner.adaptLessons ?? TRAINING_LESSONS),
    seed: SEED,
    lessons: DEFAULT_LESSONS,
    // The same weights have other paths on other machines, and the header must not differ.
    from: { ...from, given: isAbsolute(from.name) ? from.hash : from.name },
  };
  const state = await trainInRounds(run, course, key, `adapting ${learner.bot} to these rules`);
  if (run.partial) throw new Interrupted();
  const trained = weightsOf(course, state.average, state.done);
  const trial = (lessons: number): Promise<Estimate> =>
    gainOf(run, { game, learner, seed: SEED, games: gamesOf(lessons) }, holdWeights(trained), from);
  return (await playsBetter(trial)) ? trained : unchanged;
}

/**
 * The rules to adapt to. Tuning a level plays at many values of one switch, so weights that are adapted to other switches
 * keep their range of that one, and one training serves all its values.
 */
function rulesToLearn(
  game: ResolvedGame,
  learner: Learner,
  given: Weights,
): Pick<Course, "game" | "learner" | "range"> {
  const { rules } = game.spec;
  const uncovered = uncoveredSwitches(given, game.game, rules);
  const kept = given.header.range[USUAL_SWITCH];
  const isKept = kept !== undefined && "min" in Object(kept) && !uncovered.includes(USUAL_SWITCH);
  if (!isKept || uncovered.length === 0) return { game, learner };
  const usual = game.game.switches[USUAL_SWITCH].default;
  const middle = withLawfulChanges(game.game, rules, { [USUAL_SWITCH]: usual });
  const range = { ...rangeOfOne(middle, learner.range), [USUAL_SWITCH]: kept };
  return { game: withRules(game, middle), learner, range };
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
  const game = await loadGame(spec);
  const plan = rulesToLearn({ game, spec }, learner, given);
  const recipe = [
    "adapted",
    from.hash,
    gameKey(plan.game.spec),
    budget,
    ...(plan.range ? [USUAL_SWITCH] : []),
  ] as const;
  const keep = (): Promise<WeightsSpec> =>
    keptWeights(run, spec, recipe, async (key) => {
      const { header, data } = await retrain(run, plan, from, key, budget);
      return { header: { ...header, details: { ...header.details, adaptedFrom: from.hash } }, data };
    });
  const kept = await (run.adapter?.once(recipe.join(), keep) ?? keep());
  const changes = uncoveredSwitches(given, game, spec.rules).map((key) => `${key}=${spec.rules[key]}`);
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
  return keptWeights(run, spec, ["calibrated", from.hash, gameKey(spec), budget], async () => {
    // A position of a short game costs no less to rate.
    const share = budget / Math.max(1, await costOf(run, game, learner, from));
    const positions = Math.ceil(
      share * CALIBRATION_LESSONS * (learner.lessonPositions ?? USUAL_LESSON_POSITIONS),
    );
    const affordable = game.game.seats === 1 ? PLAYOUT_LESSONS * learner.lessonGames : Infinity;
    const mostPlayouts = share * Math.min(MOST_PLAYOUTS, affordable);
    const sample = { game, learner, seed: SEED, positions, mostPlayouts };
    return calibrateWeights(run, sample, asChecked(given, { game, learner }));
  });
}
