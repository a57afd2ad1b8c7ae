import type { Card } from "./cards.js";
import { Random } from "./random.js";

const NO_SEED = -1;

/**
 * A face-down pile. It is shuffled as cards are drawn, since most rounds use under half the deck. The
 * order is the same as if it had been shuffled whole.
 */
export class Pile {
  /** Drawn cards stay where they were, so the array opens with the deal. */
  readonly cards: Uint8Array;
  /** Where the next card is drawn. */
  top = 0;
  /** One past the last card. */
  bottom = 0;
  /** How many cards the pile started with. */
  dealt = 0;
  /** Cards before this place have their final order. */
  private settled = 0;
  /** The seed from which `shuffleDeck` ordered the cards, or `NO_SEED` if they may have been changed since. */
  private seed = NO_SEED;
  private readonly random = new Random();

  /** `capacity` counts the cards that it starts with and all that may be put under it. */
  constructor(capacity: number) {
    this.cards = new Uint8Array(capacity);
  }

  get size(): number {
    return this.bottom - this.top;
  }

  /** Starts again with the first `count` of `cards`, in the order that `seed` gives. */
  shuffle(cards: ArrayLike<Card>, seed: number, count = cards.length): void {
    this.cards.set(cards);
    this.top = this.settled = 0;
    this.bottom = this.dealt = count;
    this.seed = NO_SEED;
    this.random.reseed(seed);
  }

  /** As `shuffle`, for a caller whose `deck` is always the same. The same deal twice running is shuffled once. */
  shuffleDeck(deck: ArrayLike<Card>, seed: number): void {
    if (seed !== this.seed) this.shuffle(deck, seed);
    this.seed = seed;
    this.top = 0;
    this.bottom = this.dealt;
  }

  /** Starts again with `cards` as they are. */
  stack(cards: ArrayLike<Card>): void {
    this.cards.set(cards);
    this.top = 0;
    this.bottom = this.dealt = this.settled = cards.length;
    this.seed = NO_SEED;
  }

  draw(): Card {
    const place = this.top++;
    return place === this.settled && place < this.dealt ? this.settleNext() : this.cards[place];
  }

  /** Fills `hand` from the top. */
  drawInto(hand: Uint8Array): void {
    const { cards, top } = this;
    const end = Math.min(top + hand.length, this.dealt);
    while (this.settled < end) this.settleNext();
    for (let place = 0; place < hand.length; place++) hand[place] = cards[top + place];
    this.top = top + hand.length;
  }

  putUnder(card: Card): void {
    this.cards[this.bottom++] = card;
  }

  /** Finishes the shuffle, so that `cards` can be read or changed. */
  settle(): void {
    while (this.settled < this.dealt) this.settleNext();
    this.seed = NO_SEED;
  }

  /** The cards still in the pile, from the top down. Changing them changes the pile. */
  get left(): Uint8Array {
    this.settle();
    return this.cards.subarray(this.top, this.bottom);
  }

  /** A copy of `left`. */
  remaining(): Card[] {
    return Array.from(this.left);
  }

  /** The cards that the pile started with, from the top down. */
  deal(): Card[] {
    this.settle();
    return Array.from(this.cards.subarray(0, this.dealt));
  }

  copyFrom(other: Pile): void {
    other.settle();
    this.cards.set(other.cards);
    this.top = other.top;
    this.bottom = other.bottom;
    this.dealt = this.settled = other.dealt;
    this.seed = NO_SEED;
  }

  private settleNext(): Card {
    const { cards } = this;
    const place = this.settled++;
    const other = place + this.random.below(this.dealt - place);
    const card = cards[other];
    cards[other] = cards[place];
    cards[place] = card;
    return card;
  }
}
