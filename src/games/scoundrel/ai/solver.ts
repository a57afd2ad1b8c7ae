// The exact solver. It sees every card, so it is no player: it says what could be done, not what anyone would do.
import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Move } from "../../../core/game.js";
import type { ScoundrelRules } from "../rules/rules.js";
import { ScoundrelState } from "../rules/state.js";
import { DepthFirstSearch } from "./depth-first-search.js";

export interface SolveOptions {
  /** Finds the highest finishing health, not just a win. */
  readonly best?: boolean;
  /** The most rooms to search. There is no limit by default. */
  readonly budget?: number;
}

export interface Solution {
  /** `undecided` if the budget ran out before a win was found or ruled out. */
  readonly winnable: boolean | "undecided";
  /** A winning line, or no moves. */
  readonly moves: Move[];
  /** The health that `moves` finish with, or 0. */
  readonly health: number;
  /** Whether it is proved that no line finishes with more health. */
  readonly isBest: boolean;
  /** How many rooms were searched. */
  readonly nodes: number;
}

/** Make one and reuse it. It holds up to 16 MB, and no answer depends on what it solved before. */
export class Solver {
  private readonly search: DepthFirstSearch;
  private readonly opening: ScoundrelState;

  constructor(rules: ScoundrelRules) {
    if (rules.fleeOrder === "shuffled") {
      throw new InputError(
        "the solver needs a fixed future, and fleeOrder=shuffled leaves it to chance. Use fleeOrder=drawn or reversed.",
      );
    }
    this.search = new DepthFirstSearch(rules);
    this.opening = new ScoundrelState(rules);
  }

  /** `deal` is any distinct cards of the deck, from the top down. */
  solve(deal: readonly Card[], options?: SolveOptions): Solution {
    this.opening.startFrom(deal, 0);
    return this.solveFrom(this.opening, options);
  }

  /** Solves the rest of a game, from any move. The state is left as it is. */
  solveFrom(
    state: ScoundrelState,
    { best = false, budget = Number.POSITIVE_INFINITY }: SolveOptions = {},
  ): Solution {
    const { search } = this;
    const view = state.view();
    if (state.over) {
      return {
        winnable: view.health > 0,
        moves: [],
        health: Math.max(0, view.health),
        isBest: true,
        nodes: 0,
      };
    }
    search.cards.set(view.room);
    search.cards.set(state.deck.remaining(), view.room.length);
    search.reset(budget);

    let moves: Move[] = [];
    let health = 0;
    let isBest = false;
    do {
      search.raiseTarget(health + 1);
      if (!search.fromView(view)) {
        isBest = !search.spent;
        break;
      }
      moves = search.moves();
      health = search.finalHealth;
      isBest = health === state.hero.fullHealth;
    } while (best && !isBest);
    const winnable = health > 0 || (search.spent ? "undecided" : false);
    return { winnable, moves, health, isBest, nodes: search.nodes };
  }
}
