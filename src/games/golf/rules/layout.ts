import { type Card, HIDDEN, JOKER } from "../../../core/cards.js";
import { oneIfLess } from "../../../core/fast/branchless.js";
import type { Seat } from "../../../core/game.js";

/** A slot's history has a bit for each seat that has seen its card, and above them a count of refills. */
const SEAT_BITS = 8;
const SEEN_BY_ALL = (1 << SEAT_BITS) - 1;

function allFaceDown(slots: number): Card[] {
  return slots === 4 ? [HIDDEN, HIDDEN, HIDDEN, HIDDEN] : [HIDDEN, HIDDEN, HIDDEN, HIDDEN, HIDDEN, HIDDEN];
}

/** One player's cards in Golf, and who has seen each. */
export class Layout {
  readonly cards: Uint8Array;
  /** What lies face up: the card, or `HIDDEN`. */
  readonly faces: Uint8Array;
  faceDown: number;
  /**
   * By seat, a copy of `faces` for its view. They are kept in step, and the rules never read them. A bot that has
   * frozen its copy stops seeing the table, and the other seats must not notice.
   */
  private readonly shown: Card[][];
  /** Who has seen each card, and how many times the stock had been refilled when the card left it. */
  private readonly history: Int32Array;

  constructor(
    private readonly owner: Seat,
    slots: number,
    players: number,
  ) {
    this.cards = new Uint8Array(slots);
    this.faces = new Uint8Array(slots).fill(HIDDEN);
    this.faceDown = slots;
    this.history = new Int32Array(slots);
    this.shown = Array.from({ length: players }, () => allFaceDown(slots));
  }

  /** Lays a card of the deal, unseen. */
  deal(slot: number, card: Card): void {
    this.cards[slot] = card;
    this.history[slot] = 0;
  }

  turnAllDown(): void {
    const { length } = this.cards;
    if (this.faceDown === length) return;
    this.faceDown = length;
    for (let slot = 0; slot < length; slot++) this.faces[slot] = HIDDEN;
    this.showAll();
  }

  peek(slot: number): Card {
    this.history[slot] = 1 << this.owner;
    return this.cards[slot];
  }

  /** Puts in a card that the owner has seen, and returns the one that was there. */
  replace(slot: number, card: Card, refills: number, seenByAll: boolean): Card {
    const replaced = this.cards[slot];
    this.cards[slot] = card;
    this.history[slot] = (refills << SEAT_BITS) | (seenByAll ? SEEN_BY_ALL : 1 << this.owner);
    return replaced;
  }

  turnUp(slot: number): void {
    this.faceDown -= oneIfLess(JOKER, this.faces[slot]);
    const { shown } = this;
    const card = this.cards[slot];
    this.faces[slot] = card;
    for (let seat = 0; seat < shown.length; seat++) {
      try {
        shown[seat][slot] = card;
      } catch {}
    }
  }

  /** If `seat` has not seen this card, the filling of the stock that it came from. */
  unseenFrom(seat: Seat, slot: number): number | undefined {
    const seen = this.faces[slot] !== HIDDEN || (this.history[slot] & (1 << seat)) !== 0;
    return seen ? undefined : this.history[slot] >> SEAT_BITS;
  }

  isSeenByNobody(slot: number): boolean {
    return this.faces[slot] === HIDDEN && (this.history[slot] & SEEN_BY_ALL) === 0;
  }

  copyFrom(other: Layout): void {
    for (let slot = 0; slot < this.cards.length; slot++) {
      this.cards[slot] = other.cards[slot];
      this.history[slot] = other.history[slot];
      this.faces[slot] = other.faces[slot];
    }
    this.showAll();
    this.faceDown = other.faceDown;
  }

  /** A new copy of `faces`, which takes the place of the one that `seat` had. */
  showTo(seat: Seat): readonly Card[] {
    const copy = allFaceDown(this.faces.length);
    for (let slot = 0; slot < copy.length; slot++) copy[slot] = this.faces[slot];
    this.shown[seat] = copy;
    return copy;
  }

  private showAll(): void {
    const { shown, faces } = this;
    for (let seat = 0; seat < shown.length; seat++) {
      const copy = shown[seat];
      try {
        for (let slot = 0; slot < faces.length; slot++) copy[slot] = faces[slot];
      } catch {}
    }
  }
}
