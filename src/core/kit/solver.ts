// The Solver contract, for a game of one player and one deal. A solver sees every card, so it is no player: it says
// what could be done, not what anyone would do.
import type { Card } from "../cards.js";
import type { AnyGame, GameState, Move, RulesOf } from "../game.js";

export interface SolveOptions {
  /** Finds the best win, not just any. */
  readonly best?: boolean;
  /** The most nodes to search. There is no limit by default. */
  readonly budget?: number;
}

export interface Solution {
  /** `undecided` if the budget ran out before a win was found or ruled out. */
  readonly winnable: boolean | "undecided";
  /** A winning line, or no moves. */
  readonly moves: Move[];
  /** How good that win is, as a whole number above 0. Without one it is 0. */
  readonly margin: number;
  /** Whether it is proved that no line has a greater margin. */
  readonly isBest: boolean;
  /** How many nodes were searched. */
  readonly nodes: number;
}

/** No answer depends on what it solved before. */
export interface Solver<State extends GameState = GameState> {
  /** `deal` is any distinct cards of the deck, from the top down. */
  solve(deal: readonly Card[], options?: SolveOptions): Solution;
  /** Solves the rest of a game, from any move. The state is left as it is. */
  solveFrom(state: State, options?: SolveOptions): Solution;
  /** How far the game in `state` has got, in stages from 1. */
  stageReached(state: State): number;
}

export interface SolverPart<Played extends AnyGame = AnyGame> {
  /** Throws an `InputError` for rules that leave the future to chance. */
  create(rules: RulesOf<Played>): Solver;
  /** The deal that the game in `state` started from. */
  dealOf(state: GameState): Card[];
}
