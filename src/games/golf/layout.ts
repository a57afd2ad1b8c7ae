import { type Card, HIDDEN } from "../../core/cards.js";
import type { Seat } from "../../core/game.js";

/** One player's cards in Golf, and who has seen each. */
export class Layout {
  readonly cards: Uint8Array;
  /** What lies face up: the card, or `HIDDEN`. */
  readonly faces: Uint8Array;
  faceDown = 0;
  /** A bit for each seat that has seen the card. */
  private readonly seenBy: Uint8Array;
  /** How many times the stock had been refilled when the card left it. */
  private readonly refill: Uint16Array;

  constructor(slots: number) {
    this.cards = new Uint8Array(slots);
    this.faces = new Uint8Array(slots);
    this.seenBy = new Uint8Array(slots);
    this.refill = new Uint16Array(slots);
  }

  /** Lays a card of the deal face down, unseen. */
  deal(slot: number, card: Card): void {
    this.faces[slot] = HIDDEN;
    this.replace(slot, card, 0);
    this.faceDown = slot + 1;
  }

  /** Puts an unseen card in a slot. */
  replace(slot: number, card: Card, refill: number): void {
    this.cards[slot] = card;
    this.seenBy[slot] = 0;
    this.refill[slot] = refill;
  }

  showTo(seat: Seat, slot: number): void {
    this.seenBy[slot] |= 1 << seat;
  }

  turnUp(slot: number): void {
    if (this.faces[slot] === HIDDEN) this.faceDown--;
    this.faces[slot] = this.cards[slot];
  }

  /** If `seat` has not seen this card, the filling of the stock that it came from. */
  unseenFrom(seat: Seat, slot: number): number | undefined {
    const seen = this.faces[slot] !== HIDDEN || (this.seenBy[slot] & (1 << seat)) !== 0;
    return seen ? undefined : this.refill[slot];
  }

  copyFrom(other: Layout): void {
    this.cards.set(other.cards);
    this.faces.set(other.faces);
    this.seenBy.set(other.seenBy);
    this.refill.set(other.refill);
    this.faceDown = other.faceDown;
  }
}
