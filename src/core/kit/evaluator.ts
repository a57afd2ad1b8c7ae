// The Evaluator contract. Hints, advice, reviews and the luck in a result all come from a game's one evaluator.
import type { AnyGame, Move } from "../game.js";
import type { Setup } from "../strategy.js";
import type { Accuracy } from "../weights.js";

export interface MoveChance {
  readonly move: Move;
  /** Of winning the whole game after this move, with expert play by every seat. Players who tie share the win. */
  readonly chance: number;
  /** Whether `chance` was worked out over every possibility, and not estimated. */
  readonly exact: boolean;
  /** The mean final score of the games won after this move, if that is known. It decides between equal chances. */
  readonly score?: number;
  /** How many playouts `chance` is the mean of, if it is one. */
  readonly samples?: number;
  /** With `samples`: the standard error of its gap to the best move, which met the same deals. */
  readonly gapError?: number;
}

/** Its answers depend on the position alone, so it can see no hidden card. */
export interface Evaluator<Position = unknown> {
  /**
   * An entry for each legal move, in the game's order. Every chance and price that a person is shown comes from here.
   * It may search, for up to about a tenth of a second. Given the move that was `played`, it is only asked for that
   * move's price: it may leave out scores, and give 0 to moves that are no better.
   */
  evaluate(position: Position, played?: Move): MoveChance[];
  /** As `evaluate`, without search: for playing on, and for measuring luck. */
  estimate(position: Position): MoveChance[];
  /** One plain sentence on what `better` does that `worse` does not, from measured quantities. */
  explain?(position: Position, better: Move, worse: Move): string;
  /** A small whole number, from 0. Each stage of a game has a calibration of its own. */
  stage?(position: Position): number;
  /** If a typed position leaves out what a player could have known: a fair sample of the positions that it allows. */
  completions?(position: Position): Position[];
  readonly accuracy?: Accuracy;
}

export interface EvaluatorSetup<Played extends AnyGame = AnyGame> extends Setup<Played> {
  /** How hard `evaluate` searches, from 0 to 1, which is the default. */
  readonly effort?: number;
}

export interface EvaluatorPart<Played extends AnyGame = AnyGame, Position = unknown> {
  /** The shipped weights that `create` gets, unless the user names others. */
  readonly weights?: string;
  /** A quick bot that plays by the same weights, for rollouts. By default they follow `estimate`, which is slower. */
  readonly bot?: string;
  /** A fast bot that plays from its view alone. Its playouts help `review` to measure luck. */
  readonly luckBot?: string;
  create(setup: EvaluatorSetup<Played>): Evaluator<Position>;
}
