import type { Card } from "../../core/cards.js";
import { HAND_SIZE, type ScatRules, valueOfThree } from "./rules.js";

/** One player's cards in Scat, kept by rank and then by suit. */
export class Hand {
  readonly cards = new Uint8Array(HAND_SIZE + 1);
  size = 0;

  add(card: Card): void {
    const { cards } = this;
    let place = this.size++;
    for (; place > 0 && cards[place - 1] > card; place--) cards[place] = cards[place - 1];
    cards[place] = card;
  }

  remove(card: Card): void {
    const { cards } = this;
    const last = --this.size;
    for (let place = 0; place < last; place++) cards[place] = cards[place + +(cards[place] >= card)];
  }

  value(rules: ScatRules): number {
    return valueOfThree(this.cards[0], this.cards[1], this.cards[2], rules);
  }

  list(): Card[] {
    return Array.from(this.cards.subarray(0, this.size));
  }

  copyFrom(other: Hand): void {
    this.cards.set(other.cards);
    this.size = other.size;
  }
}
