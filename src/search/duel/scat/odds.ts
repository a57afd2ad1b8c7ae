// Card counting for Scat: how much the next card from the stock is likely to add to a hand.
import { type Card, JOKER, NO_CARD, rankOf, SUITS, suitOf } from "../../../core/cards.js";
import { type ScatRules, scatPoints, valueOfThree } from "../../../games/scat/rules.js";
import type { Belief } from "../belief.js";

export const MOST_POINTS = 11;
const BARS = MOST_POINTS + 1;

export class ScatOdds {
  /** The first `total` are the unseen cards. */
  readonly cards = new Uint8Array(JOKER);
  total = 0;
  /** By suit and bar: the points by which the suit's unseen cards pass that bar, in all. */
  private readonly excess = new Int16Array(SUITS * BARS);
  private unseen: ArrayLike<number> = new Uint8Array(JOKER);
  private readonly tripsValue: number;

  constructor(private readonly rules: ScatRules) {
    this.tripsValue = rules.trips === "none" ? 0 : rules.trips;
  }

  count(belief: Belief): void {
    const { excess, cards } = this;
    const unseen = belief.unseen();
    this.unseen = unseen;
    excess.fill(0);
    let total = 0;
    // First `excess` counts the cards of one point more than each bar. Two running sums then give the rest.
    for (let card = 0; card < JOKER; card++) {
      cards[total] = card;
      total += unseen[card];
      excess[suitOf(card) * BARS + scatPoints(card) - 1] += unseen[card];
    }
    this.total = total;
    for (let suit = 0; suit < SUITS; suit++) {
      for (let bar = MOST_POINTS, above = 0, points = 0; bar >= 0; bar--) {
        above += excess[suit * BARS + bar];
        points += above;
        excess[suit * BARS + bar] = points;
      }
    }
  }

  value(a: Card, b: Card, c: Card): number {
    return valueOfThree(a, b, c, this.rules);
  }

  /** The points by which the unseen cards of `suit` pass `bar`, in all. */
  above(suit: number, bar: number): number {
    return this.excess[suit * BARS + Math.min(MOST_POINTS, bar | 0)];
  }

  /** The mean gain of one draw to a hand worth `value`. `drawn` was counted as unseen, but is supposed drawn. */
  prospects(a: Card, b: Card, c: Card, value: number, drawn = NO_CARD): number {
    let gain = this.suitGain(a, b, c, value, drawn);
    if (suitOf(b) !== suitOf(a)) gain += this.suitGain(b, a, c, value, drawn);
    if (suitOf(c) !== suitOf(a) && suitOf(c) !== suitOf(b)) gain += this.suitGain(c, a, b, value, drawn);
    if (value < this.tripsValue && hasPair(a, b, c)) {
      const paired = rankOf(a) === rankOf(b) ? a : c;
      let copies = rankOf(drawn) === rankOf(paired) ? -1 : 0;
      for (let suit = 0; suit < SUITS; suit++) copies += this.unseen[paired - suitOf(paired) + suit];
      gain += copies * (this.tripsValue - value);
    }
    return gain / Math.max(1, this.total);
  }

  /** What all the unseen cards of `card`'s suit would gain, each joining the best two held in that suit. */
  private suitGain(card: Card, one: Card, other: Card, value: number, drawn: Card): number {
    const suit = suitOf(card);
    const points = scatPoints(card);
    const second = scatPoints(one) * +(suitOf(one) === suit);
    const third = scatPoints(other) * +(suitOf(other) === suit);
    const bar = (value | 0) - (points + second + third - Math.min(points, second, third));
    if (bar >= MOST_POINTS) return 0;
    const supposed = drawn !== NO_CARD && suitOf(drawn) === suit ? Math.max(0, scatPoints(drawn) - bar) : 0;
    return this.excess[suit * BARS + bar] - supposed;
  }
}

export function hasPair(a: Card, b: Card, c: Card): boolean {
  return rankOf(a) === rankOf(b) || rankOf(a) === rankOf(c) || rankOf(b) === rankOf(c);
}
