// The exact solver. It sees every card, so it is no player. A node of its search is a room.
import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Move } from "../../../core/game.js";
import type { Solution, SolveOptions, Solver, SolverPart } from "../../../core/kit/solver.js";
import type { scoundrel } from "../rules/game.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { ScoundrelState } from "../rules/state.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { DepthFirstSearch } from "./depth-first-search.js";

/** Make one and reuse it. It holds up to 16 MB. */
export class ScoundrelSolver implements Solver<ScoundrelState> {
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

  /** The room of the last card played. Fled rooms are not counted. */
  roomReached(state: ScoundrelState): number {
    const { room, deckSize } = state.view();
    return Math.ceil((state.deck.dealt - deckSize - room.length) / (ROOM_SIZE - 1));
  }

  solve(deal: readonly Card[], options?: SolveOptions): Solution {
    this.opening.startFrom(deal, 0);
    return this.solveFrom(this.opening, options);
  }

  solveFrom(
    state: ScoundrelState,
    { best = false, anyLine = false, budget = Number.POSITIVE_INFINITY }: SolveOptions = {},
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
      if (!(anyLine ? search.withRestarts(view) : search.fromView(view))) {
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

export const scoundrelSolver: SolverPart<typeof scoundrel> = {
  create: (rules) => new ScoundrelSolver(rules),
  dealOf: (state: ScoundrelState) => state.deck.deal(),
};
