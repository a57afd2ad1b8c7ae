// An ending with too many possibilities to try them all: shuffled rooms, or the last cards of a short deal. Each guess
// at the deck is searched as the solver would, so the chances assume a player who comes to know it.
import { NO_CARD } from "../../../core/cards.js";
import type { Random } from "../../../core/random.js";
import { Flight } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { type DepthFirstSearch, MOST_PLACES } from "./depth-first-search.js";
import type { Ending } from "./exact-search.js";
import { type Status, statusOf } from "./status.js";
import { FLED, type RoomEnd } from "./ways.js";

export class Guesses implements Ending {
  private readonly flight: Flight;
  /** Each is the deck, and then the room as a flight would put it under. */
  private readonly decks: Uint8Array[];
  private deckSize = 0;
  private status: Status = 0;

  constructor(
    rules: ScoundrelRules,
    private readonly search: DepthFirstSearch,
    count: number,
  ) {
    this.flight = new Flight(rules);
    this.decks = Array.from({ length: count }, () => new Uint8Array(MOST_PLACES));
  }

  /** Makes the guesses that all the choices will meet. */
  begin(position: ScoundrelPosition, random: Random): this {
    const { unseen, fled, deckSize } = position;
    const hidden = unseenInDeck(position);
    const room = this.flight.order(position.room);
    for (const deck of this.decks) {
      deck.set(unseen);
      if (hidden > 0) random.shuffle(deck, 0, unseen.length);
      deck.set(fled, hidden);
      deck.set(room, deckSize);
      this.flight.shuffle(deck, hidden, deckSize, random);
      this.flight.shuffle(deck, deckSize, deckSize + ROOM_SIZE, random);
    }
    this.deckSize = deckSize;
    this.status = statusOf(position);
    this.search.reset();
    return this;
  }

  chance(end: RoomEnd, toBeat = 0): number {
    const { length } = this.decks;
    let possible = length;
    for (const deck of this.decks) if (!this.wins(end, deck) && --possible / length <= toBeat) return 0;
    return possible / length;
  }

  private wins(end: RoomEnd, deck: Uint8Array): boolean {
    const { search, deckSize } = this;
    if (end !== FLED && end.carried === NO_CARD) return true;
    const carried = end === FLED ? 0 : 1;
    const count = end === FLED ? deckSize + ROOM_SIZE : deckSize + 1;
    search.cards[0] = end.carried;
    for (let place = carried; place < count; place++) search.cards[place] = deck[place - carried];
    return search.fromNewRoom(
      end === FLED ? this.status : end.status,
      count,
      end !== FLED && this.flight.isAllowed,
    );
  }
}
