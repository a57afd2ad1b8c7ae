import { larger, oneIfLess, smaller } from "../../../core/branchless.js";
import type { Card } from "../../../core/cards.js";
import type { ListPool } from "../../../core/lists.js";
import { HAND_SIZE, valueOfThree } from "./scoring.js";
import type { ScatRules } from "./switches.js";

/** The card at `place` among four that are in order, once `card` is left out. */
function otherThan(card: Card, cards: Uint8Array, place: number): Card {
  return cards[place + 1 - oneIfLess(cards[place], card)];
}

/** One player's cards in Scat, kept by rank and then by suit. */
export class Hand {
  readonly cards = new Uint8Array(HAND_SIZE + 1);
  size = 0;

  deal(a: Card, b: Card, c: Card): void {
    const { cards } = this;
    const lowest = smaller(smaller(a, b), c);
    const highest = larger(larger(a, b), c);
    cards[0] = lowest;
    cards[1] = a + b + c - lowest - highest;
    cards[2] = highest;
    this.size = HAND_SIZE;
  }

  clear(): void {
    this.size = 0;
  }

  /** Adds a fourth card. */
  add(card: Card): void {
    const { cards } = this;
    const first = cards[0];
    const second = cards[1];
    const third = cards[2];
    cards[0] = smaller(first, card);
    cards[1] = smaller(second, larger(first, card));
    cards[2] = smaller(third, larger(second, card));
    cards[3] = larger(third, card);
    this.size = HAND_SIZE + 1;
  }

  /** Whether `card` is one of the four. */
  has(card: Card): boolean {
    const { cards } = this;
    return (
      smaller(smaller(cards[0] ^ card, cards[1] ^ card), smaller(cards[2] ^ card, cards[3] ^ card)) === 0
    );
  }

  /** Removes one of the four. */
  remove(card: Card): void {
    const { cards } = this;
    cards[0] = otherThan(card, cards, 0);
    cards[1] = otherThan(card, cards, 1);
    cards[2] = otherThan(card, cards, 2);
    this.size = HAND_SIZE;
  }

  value(rules: ScatRules): number {
    return valueOfThree(this.cards[0], this.cards[1], this.cards[2], rules);
  }

  /** The cards, in an array from `lists`. */
  lend(lists: ListPool): readonly Card[] {
    const { cards } = this;
    if (this.size === HAND_SIZE) return lists.three(cards[0], cards[1], cards[2]);
    return this.size === 0 ? lists.lend(0) : lists.four(cards[0], cards[1], cards[2], cards[3]);
  }

  /** Three of the four cards, in an array from `lists`. */
  lendWithout(card: Card, lists: ListPool): readonly Card[] {
    const { cards } = this;
    return lists.three(otherThan(card, cards, 0), otherThan(card, cards, 1), otherThan(card, cards, 2));
  }

  list(): Card[] {
    return Array.from(this.cards.subarray(0, this.size));
  }

  copyFrom(other: Hand): void {
    this.cards.set(other.cards);
    this.size = other.size;
  }
}
