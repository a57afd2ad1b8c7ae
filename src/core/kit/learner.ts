// The Learner contract: all that `train` knows about a value function. Workers, checkpoints, the optimiser between
// lessons and the learning curve are the same for every game.
import type { AnyGame, Outcome, RulesOf } from "../game.js";
import type { Random } from "../random.js";
import type { RuleRange } from "../rule-range.js";
import type { Bot } from "../strategy.js";
import type { Weights, WeightsHeader } from "../weights.js";

/** A range of a run's training games, numbered from 0. */
export interface Lesson {
  /** Game `n` takes all its chance from `deriveSeed(seed, n)`. */
  readonly seed: number;
  readonly from: number;
  /** One past the last game. */
  readonly to: number;
  /** If these games are those of one mix of rules: all of the lesson. */
  readonly whole?: Pick<Lesson, "from" | "to">;
  /** The length of the whole run. */
  readonly total: number;
  /** How many lessons start from these parameters. Their changes are averaged, so each may take larger steps. */
  readonly lessons: number;
  /** What to multiply the learning rate by: at most 1, and falling towards 0 along the run. */
  readonly pace: number;
  /** Whether the run went on from weights that could already play. */
  readonly continues?: boolean;
}

/** How a lesson's games went, for the learning curve. Games that say nothing about strength are left out. */
export interface Results {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
}

/** Between lessons it keeps nothing but the parameters, so that any worker can take any lesson. */
export interface Trainer {
  /** Set before each lesson, and read after it. */
  readonly parameters: Float32Array;
  /** Plays a lesson's games, and moves the parameters by gradient descent. */
  teach(lesson: Lesson): Results;
}

/** In a list of opponents: the network that is learning. */
export const SELF = "self";

/** Deals training game number `game`, plays it against `bot`, and returns that bot's outcome. */
export type Opponent = (bot: Bot, game: number) => Outcome;

export interface Learner<Played extends AnyGame = AnyGame> {
  /** The `network` of the weights' header. */
  readonly network: string;
  /** Networks before it, whose weights it takes too. */
  readonly earlier?: readonly string[];
  /** The bundled bot that loads the weights. */
  readonly bot: string;
  /** What the learning curve's win rate is of, such as `Win rate against greedy`. */
  readonly measure: string;
  readonly defaultGames: number;
  /** The most games in a lesson: about a tenth of a second's work. It sets the size of `--adapt`. */
  readonly lessonGames: number;
  /** How many such lessons `--adapt` trains for, if they take longer than that. */
  readonly adaptLessons?: number;
  /** How many positions can be calibrated in that time, if the evaluator is quick. */
  readonly lessonPositions?: number;
  /** Each is a BOT, which fills the other seats, or `SELF`. Game `n` meets number `n % length`. `--vs` replaces them. */
  readonly opponents?: readonly string[];
  /** A BOT that plays well and quickly by these weights, if `bot` searches. It tries out adapted weights. */
  readonly quickBot?: string;
  /** The rules that the network is told, and that `train --mixes` varies. */
  readonly range?: RuleRange;
  /** How many games in a row are played under one mix. By default, a tenth of `lessonGames`. */
  readonly mixGames?: number;
  /** The share of the mixes that are the usual rules, if not 30%. */
  readonly usualShare?: number;

  /** The switches that a mix changes, within `range`. By default each is as likely to, and to any of its values. */
  drawRules?(random: Random): Partial<RulesOf<Played>>;
  /** How much work a training game is under `rules`, where it is 1 under the default rules. */
  costOf?(rules: RulesOf<Played>): number;
  initialize(rules: RulesOf<Played>, random: Random): Float32Array;
  /** The parameters to go on from. Throws an `InputError` if it cannot use these weights. */
  import(rules: RulesOf<Played>, weights: Weights): Float32Array;
  /** Today's parameters for those of this network or an earlier one. Undefined if they are of neither. */
  widen(parameters: Float32Array): Float32Array | undefined;
  /** Is called for each mix of rules. The trainer before it is not used again. */
  create(rules: RulesOf<Played>, opponents: readonly (Opponent | typeof SELF)[]): Trainer;
  /** The bytes of the weights file, and the details for its header. */
  export(
    rules: RulesOf<Played>,
    parameters: Float32Array,
  ): { readonly data: Uint8Array; readonly details: WeightsHeader["details"] };
}
