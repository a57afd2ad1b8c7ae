// The Learner contract: all that `train` knows about a value function. Threads, checkpoints, progress and the
// learning curve are the same for every game.
import type { AnyGame, RulesOf } from "../game.js";
import type { Random } from "../random.js";
import type { WeightsHeader } from "../weights.js";

/** A range of a run's training games, numbered from 0. */
export interface Lesson {
  /** Game `n` takes all its chance from `deriveSeed(seed, n)`. */
  readonly seed: number;
  readonly from: number;
  /** One past the last game. */
  readonly to: number;
  /** The length of the whole run, for a learning rate that falls along it. */
  readonly total: number;
}

/** How a lesson's games went, for the learning curve. Games that say nothing about strength are left out. */
export interface Results {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
}

/**
 * Plays a lesson's games and learns from them. Between lessons it keeps nothing but the parameters, so that a
 * resumed run repeats an unbroken one.
 */
export type Trainee = (lesson: Lesson) => Results;

export interface Learner<Played extends AnyGame = AnyGame> {
  readonly game: Played;
  /** The `network` of the weights' header. A checkpoint of another network is refused. */
  readonly network: string;
  /** The bundled bot that loads the weights. */
  readonly bot: string;
  /** What the learning curve's win rate is of, such as `Win rate against greedy`. */
  readonly measure: string;
  readonly defaultGames: number;
  /** Games in a lesson. About a tenth of a second's work keeps Ctrl-C quick. */
  readonly lessonGames: number;

  /** The untrained parameters. Whatever else must outlast a lesson, such as momentum, belongs in them too. */
  initialize(rules: RulesOf<Played>, random: Random): Float32Array;
  /** Called once on each of `threads` threads, which all change `parameters` at the same time, without locks. */
  create(rules: RulesOf<Played>, parameters: Float32Array, threads?: number): Trainee;
  /** The bytes of the weights file, and the details for its header. */
  export(
    rules: RulesOf<Played>,
    parameters: Float32Array,
  ): { readonly data: Uint8Array; readonly details: WeightsHeader["details"] };
}
