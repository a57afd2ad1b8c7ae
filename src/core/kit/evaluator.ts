// The Evaluator contract. Hints, advice, reviews and the luck in a result all come from a game's one evaluator.
import type { AnyGame, Move } from "../game.js";
import type { Setup } from "../strategy.js";

export interface MoveChance {
  readonly move: Move;
  /** Of winning the whole game after this move, with expert play by every seat. A draw counts half. */
  readonly chance: number;
  /** Whether `chance` was worked out over every possibility, and not estimated. */
  readonly exact: boolean;
  /** How many playouts `chance` is the mean of, if it is one. */
  readonly samples?: number;
}

/** Its answers depend on the position alone, so it can see no hidden card. */
export interface Evaluator<Position = unknown> {
  /** An entry for each legal move, in the game's order. It may search, for up to about a tenth of a second. */
  evaluate(position: Position): MoveChance[];
  /** As `evaluate`, without search: for work on many positions. */
  estimate(position: Position): MoveChance[];
  /** One plain sentence on what `better` does that `worse` does not, from measured quantities. */
  explain?(position: Position, better: Move, worse: Move): string;
  /** A small whole number, from 0. Each stage of a game has a calibration of its own. */
  stage?(position: Position): number;
}

export interface EvaluatorPart<Played extends AnyGame = AnyGame, Position = unknown> {
  /** The shipped weights that `create` gets, unless the user names others. */
  readonly weights?: string;
  /** A quick bot that plays by the same weights, for rollouts. By default they follow `estimate`, which is slower. */
  readonly bot?: string;
  /** A fast bot that plays from its view alone. Its playouts help `review` to measure luck. */
  readonly luckBot?: string;
  create(setup: Setup<Played>): Evaluator<Position>;
}
