// The exact solver. It sees every card, so it is no player. A node of its search is a room, and the margin
// of a win is the health left.
import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Solution, SolveOptions, Solver, SolverPart } from "../../../core/kit/solver.js";
import { Flight } from "../rules/flight.js";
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
    if (new Flight(rules).shuffles) {
      throw new InputError(
        "the solver needs a fixed future, and fleeOrder=shuffled leaves it to chance. Use fleeOrder=drawn or reversed.",
      );
    }
    this.search = new DepthFirstSearch({ ...rules, potionBonus: false });
    this.opening = new ScoundrelState(rules);
  }

  /** The room of the last card played. Fled rooms are not counted. */
  stageReached(state: ScoundrelState): number {
    const { room, deckSize } = state.view();
    return Math.ceil((state.deck.dealt - deckSize - room.length) / (ROOM_SIZE - 1));
  }

  solve(deal: readonly Card[], options?: SolveOptions): Solution {
    this.opening.startFrom(deal, 0);
    return this.solveFrom(this.opening, options);
  }

  solveFrom(state: ScoundrelState, { best = false, budget }: SolveOptions = {}): Solution {
    const { search } = this;
    const view = state.view();
    if (state.over) {
      return {
        winnable: view.health > 0,
        moves: [],
        margin: Math.max(0, view.health),
        isBest: true,
        nodes: 0,
      };
    }
    search.cards.set(view.room);
    search.cards.set(state.deck.remaining(), view.room.length);
    search.reset(budget);

    if (!search.withRestarts(view)) {
      const { spent, nodes } = search;
      return { winnable: spent && "undecided", moves: [], margin: 0, isBest: !spent, nodes };
    }
    const moves = best ? search.bestMoves(view) : search.moves();
    const isBest = search.score === state.hero.fullHealth || (best && !search.spent);
    return { winnable: true, moves, margin: search.score, isBest, nodes: search.nodes };
  }
}

export const scoundrelSolver: SolverPart<typeof scoundrel> = {
  create: (rules) => new ScoundrelSolver(rules),
  dealOf: (state: ScoundrelState) => state.deck.deal(),
};
