// What a Scoundrel player can know of the deck from events alone.
import { type Card, NO_CARD } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Observer } from "../../../core/strategy.js";
import { ROOM_SIZE } from "../rules/rules.js";
import type { ScoundrelView } from "../rules/view.js";

/** Perfect recall for one game. */
export class DungeonMemory implements Observer {
  /** The cards never yet shown, in no order. A short deal holds only some of them. */
  readonly unseen: Card[];
  /** Every card fled, in the order that it went under, unless the rules shuffle each four. */
  readonly fled: Card[] = [];
  /** How many of `fled` have come round again. */
  returned = 0;
  /** How many moves have been made, and the card of the last (`NO_CARD` for a flight). */
  moves = 0;
  lastPlayed = NO_CARD;
  private readonly room: Card[] = [];

  constructor(deck: readonly Card[]) {
    this.unseen = deck.slice();
  }

  /** How many cards lie above the fled ones. */
  unseenInDeck(view: ScoundrelView): number {
    return view.deckSize - (this.fled.length - this.returned);
  }

  observe({ kind, card }: GameEvent): void {
    const { room } = this;
    if (kind === "reveal") {
      room.push(card);
      this.reveal(card);
      return;
    }
    this.moves++;
    this.lastPlayed = card;
    if (kind === "play") {
      takeOut(room, card);
      return;
    }
    for (let place = 0; place < ROOM_SIZE; place++) this.fled.push(room[place]);
    for (let place = 0; place < ROOM_SIZE; place++) room.pop();
  }

  private reveal(card: Card): void {
    const { fled } = this;
    const place = fled.indexOf(card, this.returned);
    if (place < 0) {
      takeOut(this.unseen, card);
      return;
    }
    fled[place] = fled[this.returned];
    fled[this.returned++] = card;
  }
}

function takeOut(cards: Card[], card: Card): void {
  cards[cards.indexOf(card)] = cards[cards.length - 1];
  cards.pop();
}
