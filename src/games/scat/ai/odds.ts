// Card counting for Scat: how much the next card from the stock is likely to add to a hand.
import {
  type Card,
  HIDDEN,
  JOKER,
  NO_CARD,
  rankOf,
  SUITS,
  standardDeck,
  suitOf,
} from "../../../core/cards.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import { scatPoints, valueOfThree } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";

export const MOST_POINTS = 11;
const RANKS = JOKER / SUITS;
/** A set of one suit's cards has a bit for each rank. */
const WHOLE_SUIT = (1 << RANKS) - 1;

function bitOf(card: Card): number {
  return 1 << (card >> 2);
}

export class ScatOdds {
  readonly kinds = standardDeck();
  /** How many cards are unseen. */
  total = 0;
  private readonly unseen = new Int32Array(SUITS);
  /** By set. */
  private readonly sizeOf = new Uint8Array(WHOLE_SUIT + 1);
  private readonly pointsOf = new Uint8Array(WHOLE_SUIT + 1);
  /** By bar, the set of the cards that have more points. */
  private readonly beyond = new Int32Array(MOST_POINTS + 1);
  private readonly tripsValue: number;

  constructor(private readonly rules: ScatRules) {
    this.tripsValue = rules.trips === "none" ? 0 : rules.trips;
    for (let card = 0; card < JOKER; card += SUITS) {
      const bit = bitOf(card);
      for (let bar = 0; bar < scatPoints(card); bar++) this.beyond[bar] |= bit;
      for (let lower = 0; lower < bit; lower++) {
        this.sizeOf[bit | lower] = this.sizeOf[lower] + 1;
        this.pointsOf[bit | lower] = this.pointsOf[lower] + scatPoints(card);
      }
    }
  }

  /** Counts the cards that are in no known place. */
  count(known: KnownCards, drawn = known.drawn): void {
    const { mine, others, discards } = known;
    for (let suit = 0; suit < SUITS; suit++) this.unseen[suit] = WHOLE_SUIT;
    this.total = JOKER;
    this.strikeOffAll(mine);
    for (let index = 0; index < others.length; index++) this.strikeOffAll(others[index]);
    this.strikeOffAll(discards);
    if (drawn !== NO_CARD) this.strikeOff(drawn);
  }

  isUnseen(card: Card): boolean {
    return (this.unseen[suitOf(card)] & bitOf(card)) !== 0;
  }

  copies(card: Card): number {
    return +this.isUnseen(card);
  }

  /** Supposes that an unseen card is drawn. A second call puts it back. */
  suppose(card: Card): void {
    this.total += this.isUnseen(card) ? -1 : 1;
    this.unseen[suitOf(card)] ^= bitOf(card);
  }

  value(a: Card, b: Card, c: Card): number {
    return valueOfThree(a, b, c, this.rules);
  }

  /** The points by which the unseen cards of `suit` pass a whole `bar`, in all. */
  above(suit: number, bar: number): number {
    if (bar >= MOST_POINTS) return 0;
    const cards = this.unseen[suit] & this.beyond[bar];
    return this.pointsOf[cards] - bar * this.sizeOf[cards];
  }

  /** The mean gain of one draw to a hand that is worth `value`. */
  prospects(a: Card, b: Card, c: Card, value: number): number {
    let gain: number;
    if (suitOf(a) === suitOf(b)) gain = this.gainToTwo(a, b, c, value | 0);
    else if (suitOf(a) === suitOf(c)) gain = this.gainToTwo(a, c, b, value | 0);
    else if (suitOf(b) === suitOf(c)) gain = this.gainToTwo(b, c, a, value | 0);
    else gain = this.gainToOne(a, value | 0) + this.gainToOne(b, value | 0) + this.gainToOne(c, value | 0);
    if (hasPair(a, b, c) && value < this.tripsValue) {
      const rank = bitOf(rankOf(a) === rankOf(b) ? a : c);
      for (let suit = 0; suit < SUITS; suit++) if (this.unseen[suit] & rank) gain += this.tripsValue - value;
    }
    return gain / Math.max(1, this.total);
  }

  /** What all the unseen cards would gain a hand whose first two cards are of one suit. */
  private gainToTwo(one: Card, other: Card, third: Card, value: number): number {
    const suit = suitOf(one);
    if (suitOf(third) === suit) return this.above(suit, scatPoints(Math.min(one, other, third)));
    return this.above(suit, value - scatPoints(one) - scatPoints(other)) + this.gainToOne(third, value);
  }

  private gainToOne(card: Card, value: number): number {
    return this.above(suitOf(card), value - scatPoints(card));
  }

  private strikeOffAll(cards: readonly Card[]): void {
    for (let index = 0; index < cards.length; index++) this.strikeOff(cards[index]);
  }

  private strikeOff(card: Card): void {
    if (card === HIDDEN) return;
    this.unseen[suitOf(card)] &= ~bitOf(card);
    this.total--;
  }
}

export function hasPair(a: Card, b: Card, c: Card): boolean {
  return rankOf(a) === rankOf(b) || rankOf(a) === rankOf(c) || rankOf(b) === rankOf(c);
}
