// Once every card has been seen, an honest player can search as the solver does. The cards are laid out from a
// belief, never from the real deck.
import { Random } from "../../../core/random.js";
import { Flight } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import type { ScoundrelView } from "../rules/view.js";
import type { Belief } from "./belief.js";
import type { Choices } from "./choices.js";
import { DepthFirstSearch } from "./depth-first-search.js";
import type { Status } from "./status.js";

export class Endgame {
  readonly search: DepthFirstSearch;
  /** False under `fleeOrder=shuffled`, where each search is of one guess at the order. */
  readonly orderKnown: boolean;
  private readonly flight: Flight;
  private readonly guesses = new Random();

  constructor(rules: ScoundrelRules) {
    this.search = new DepthFirstSearch(rules);
    this.flight = new Flight(rules);
    this.orderKnown = !this.flight.shuffles;
    this.reset();
  }

  /** Starts a decision. Its searches share a table, since they have most of their cards in common. */
  reset(): void {
    this.search.reset(Number.POSITIVE_INFINITY);
  }

  /** Choices that are compared after the same seed meet the same guesses. */
  guessFrom(seed: number): void {
    this.guesses.reseed(seed);
  }

  /** Whether the game can be won from here, with at most one card unseen. If so, `search.moves` says how. */
  winsFrom(view: ScoundrelView, belief: Belief): boolean {
    const { room } = view;
    for (let place = 0; place < room.length; place++) this.search.cards[place] = room[place];
    this.search.cards[room.length] = belief.unseen[0];
    this.layFled(room.length + belief.unseenCount, belief);
    return this.search.fromView(view);
  }

  /** Whether the game can be won after `choice`, if the `belief.unseenCount` cards at `drawn[from]` come next. */
  winsAfter(
    choices: Choices,
    choice: number,
    belief: Belief,
    drawn: Uint8Array,
    from: number,
    mayFlee: boolean,
  ): boolean {
    const { cards } = this.search;
    const fledRoom = choices.fledRoom(choice);
    const status: Status = choices.ways.statuses[choice];
    let count = 0;
    if (fledRoom === undefined) cards[count++] = choices.ways.carried[choice];
    for (let place = 0; place < belief.unseenCount; place++) cards[count++] = drawn[from + place];
    count = this.layFled(count, belief);
    if (fledRoom !== undefined) {
      for (let turn = 0; turn < ROOM_SIZE; turn++) cards[count++] = fledRoom[this.flight.placeOf(turn)];
      this.flight.shuffle(cards, count - ROOM_SIZE, count, this.guesses);
    }
    return this.search.fromNewRoom(status, count, mayFlee);
  }

  private layFled(from: number, { fled, fledCount }: Belief): number {
    const { cards } = this.search;
    const end = from + fledCount;
    for (let place = 0; place < fledCount; place++) cards[from + place] = fled[place];
    this.flight.shuffle(cards, from, end, this.guesses);
    return end;
  }
}
