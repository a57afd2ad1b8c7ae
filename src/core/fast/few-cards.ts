// A room or a hand is read at every move, so its cards are the bytes of one integer and are worked on together,
// without loops. The first card is the low byte.
import type { Card } from "../cards.js";

export const CARD_BITS = 8;
export const CARD_MASK = 0xff;
export const LOW_BIT_OF_EACH = 0x01010101;
export const HIGH_BIT_OF_EACH = 0x80808080 | 0;

/** Up to four cards, in an order. */
export class FewCards {
  size = 0;
  protected cards = 0;

  at(place: number): Card {
    return (this.cards >> (place * CARD_BITS)) & CARD_MASK;
  }

  has(card: Card): boolean {
    return this.placeOf(card) < this.size;
  }

  add(card: Card): void {
    this.cards |= card << (this.size++ * CARD_BITS);
  }

  /** Closes the gap that the card leaves. */
  remove(card: Card): void {
    this.cards = this.without(card);
    this.size--;
  }

  clear(): void {
    this.cards = this.size = 0;
  }

  list(): Card[] {
    return Array.from({ length: this.size }, (_, place) => this.at(place));
  }

  copyFrom(other: FewCards): void {
    this.cards = other.cards;
    this.size = other.size;
  }

  protected without(card: Card): number {
    const earlier = ~(-1 << (this.placeOf(card) * CARD_BITS));
    return (this.cards & earlier) | ((this.cards >> CARD_BITS) & ~earlier);
  }

  /** `size` or more if the card is not here. */
  placeOf(card: Card): number {
    // The card's own byte is the only one to become 0, and so the first to borrow.
    const borrows = ((this.cards ^ Math.imul(card, LOW_BIT_OF_EACH)) - LOW_BIT_OF_EACH) & HIGH_BIT_OF_EACH;
    const bitsBelow = 32 - Math.clz32((borrows - 1) & ~borrows);
    return bitsBelow >> 3;
  }
}
