// `train`: what is asked for, and what comes of it.

import { quote } from "shell-quote";
import { InputError } from "../../core/errors.js";
import type { Learner } from "../../core/kit/learner.js";
import { defaultsOf } from "../../core/settings.js";
import { encodeWeights } from "../../core/weights.js";
import { RunError } from "../../run/fault.js";
import { parseCount } from "../../run/input/numbers.js";
import { formatChanges } from "../../run/input/settings.js";
import { type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import { checkRunOptions } from "../../run/options.js";
import { wilson } from "../../stats/intervals.js";
import type { RunSummary } from "../shared/analysis.js";
import type { TrainingProgress, TrainingState } from "./checkpoint.js";
import { findLearner } from "./learners.js";
import type { TrainOptions } from "./options.js";

const MOST_CURVE_POINTS = 50;

export type { TrainOptions };

export interface CurvePoint {
  /** Training games played by the end of this stretch. */
  readonly games: number;
  /** How many of the stretch's games the rate is of. */
  readonly sample: number;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
}

export interface TrainResult extends Omit<RunSummary, "notes" | "faults"> {
  readonly bot: string;
  readonly games: number;
  /** What the curve's win rate is of. Its games were played while the weights changed. */
  readonly measure: string;
  readonly curve: readonly CurvePoint[];
  /** The weights file, if the run has a folder. */
  readonly weightsFile?: string;
}

export interface TrainingPlan {
  readonly game: ResolvedGame;
  readonly learner: Learner;
  readonly games: number;
  /** Games behind each point of the learning curve: a whole number of lessons. */
  readonly stretchGames: number;
  readonly seed: string;
  readonly workers: number;
}

export async function planTraining(options: TrainOptions): Promise<TrainingPlan> {
  const game = await resolveGame(options.game, options.rules);
  if (game.spec.source.kind !== "bundled") {
    throw new InputError("train knows only the bundled games, since each needs a network of its own.");
  }
  const learner = findLearner(game.spec.name, options.bot);
  const games = parseCount("--games", options.games ?? learner.defaultGames);
  const { seed, workers } = checkRunOptions(options);
  const lessons = Math.ceil(games / learner.lessonGames);
  const stretchGames = learner.lessonGames * Math.ceil(lessons / MOST_CURVE_POINTS);
  return { game, learner, games, stretchGames, seed, workers: Math.min(workers, lessons) };
}

export function curveOf({ stretchGames }: TrainingPlan, { stretches, done }: TrainingProgress): CurvePoint[] {
  return stretches.flatMap(({ games: sample, wins, draws }, index) => {
    if (sample === 0) return [];
    const { value, low, high } = wilson(wins + draws / 2, sample);
    const games = Math.min(done, (index + 1) * stretchGames);
    return [{ games, sample, winRate: value, winRateLow: low, winRateHigh: high }];
  });
}

/** The `--rules` flag for a game, with a space before it, or nothing for the default rules. */
export function rulesFlagOf({ game, spec }: ResolvedGame): string {
  const changes = formatChanges(spec.rules, defaultsOf(game.switches));
  return changes === "" ? "" : ` --rules ${changes}`;
}

/** Spells out every default, so that it makes the same weights after a default has changed. */
function commandOf({ game, learner, games, seed }: TrainingPlan, workers: number): string {
  const flags = `--bot ${learner.bot} --games ${games} --seed ${quote([seed])} --workers ${workers}`;
  return `cardlab train ${game.spec.name} ${flags}${rulesFlagOf(game)}`;
}

/** The bytes of the weights file. They hold no times, so an exact repeat gives the same file. */
export function weightsOf(plan: TrainingPlan, { parameters, progress }: TrainingState): Uint8Array {
  if (!parameters.every(Number.isFinite)) {
    throw new RunError("the weights grew without bound. Train again with another --seed or fewer --workers.");
  }
  const { name, rules } = plan.game.spec;
  const { data, details } = plan.learner.export(rules, parameters);
  const command = commandOf(plan, progress.workers);
  const header = {
    game: name,
    rules,
    network: plan.learner.network,
    command,
    details: { ...details, games: progress.done },
  };
  return encodeWeights({ header, data });
}
