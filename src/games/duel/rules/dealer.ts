// Deals the cards that a position does not know, with no allocation.
import { type Card, HIDDEN, JOKER, NO_CARD } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import type { Random } from "../../../core/random.js";
import { lastPutBy } from "./history.js";
import { cameFromRefill, type DuelPosition, type SampledCards } from "./position.js";

/** In proportion to the chance that the opponent in `seat`, if they now hold `theirs`, has played as they have. */
export type Likelihood = (theirs: Uint8Array, position: DuelPosition, seat: Seat) => number;

/** Metropolis steps for each hidden card. A step finds the card that makes a pair about one time in fifteen. */
const STEPS_PER_CARD = 24;

/** The chance of a choice that is `margin` widths better than its alternative, from a player who sometimes errs. */
export function chanceOfChoice(margin: number): number {
  return 0.51 + (0.49 * margin) / Math.sqrt(1 + margin * margin);
}

/** A player seldom knocks on a poor hand, but may well play on with a good one. */
export function chanceOfKnocking(knocked: boolean, margin: number): number {
  const chance = chanceOfChoice(margin);
  return knocked ? chance * chance : 1 - 0.7 * chance;
}

export class Dealer implements SampledCards {
  readonly hands: readonly Uint8Array[];
  readonly discards: Uint8Array;
  /** The unseen cards that are not yet dealt. The first `original` of them never were discards. */
  readonly stock: Uint8Array;
  stockSize = 0;
  private original = 0;
  private readonly inDeck = new Int8Array(JOKER + 1);
  private readonly left = new Int8Array(JOKER + 1);

  constructor(deck: readonly Card[], handSize: number, players: number) {
    for (const card of deck) this.inDeck[card]++;
    this.hands = Array.from({ length: players }, () => new Uint8Array(handSize));
    this.discards = new Uint8Array(deck.length);
    this.stock = new Uint8Array(deck.length);
  }

  /** Starts a sample by dealing the opponents' hidden cards evenly. */
  dealTheirs(position: DuelPosition, random: Random): void {
    const { opponents, others, refilled, turns } = position;
    this.gather(position);
    for (let other = 0; other < opponents.length; other++) {
      const theirs = this.hands[opponents[other]];
      for (let slot = 0; slot < theirs.length; slot++) {
        const card = others[other][slot];
        const isNew =
          refilled.length > 0 && cameFromRefill(position, lastPutBy(turns, opponents[other], slot));
        theirs[slot] = card !== HIDDEN ? card : isNew ? this.drawRefilled(random) : this.drawOriginal(random);
      }
    }
  }

  /** Moves each opponent's hidden cards towards those that `likelihood` favours. */
  favour(position: DuelPosition, random: Random, likelihood: Likelihood): void {
    if (position.refilled.length > 0 || this.original === 0) return;
    for (let other = 0; other < position.opponents.length; other++)
      this.favourHand(position, other, random, likelihood);
  }

  /** Finishes the sample. What is left is the stock, still to be shuffled. */
  dealRest(position: DuelPosition, random: Random): this {
    const { mine, discards, seat } = position;
    for (let slot = 0; slot < mine.length; slot++)
      this.hands[seat][slot] = mine[slot] === HIDDEN ? this.drawOriginal(random) : mine[slot];
    for (let depth = 0; depth < discards.length; depth++)
      this.discards[depth] =
        discards[depth] === HIDDEN ? this.draw(random.below(this.stockSize)) : discards[depth];
    // A short deal leaves some of the unseen cards out.
    while (this.stockSize > position.stockSize) this.draw(random.below(this.stockSize));
    return this;
  }

  /** Tries cards of the stock in one hand, by the Metropolis rule. */
  private favourHand(position: DuelPosition, other: number, random: Random, likelihood: Likelihood): void {
    const { stock, original } = this;
    const seat = position.opponents[other];
    const known = position.others[other];
    const theirs = this.hands[seat];
    let weight = likelihood(theirs, position, seat);
    for (let step = 0; step < STEPS_PER_CARD; step++) {
      for (let slot = 0; slot < theirs.length; slot++) {
        if (known[slot] !== HIDDEN) continue;
        const place = random.below(original);
        const held = theirs[slot];
        theirs[slot] = stock[place];
        const proposed = likelihood(theirs, position, seat);
        if (proposed >= weight * random.fraction()) {
          weight = proposed;
          stock[place] = held;
        } else theirs[slot] = held;
      }
    }
  }

  private gather({ mine, others, discards, drawn, refilled }: DuelPosition): void {
    const { left, stock } = this;
    left.set(this.inDeck);
    this.strikeOff(mine);
    for (let other = 0; other < others.length; other++) this.strikeOff(others[other]);
    this.strikeOff(discards);
    if (drawn !== NO_CARD) left[drawn]--;
    let size = 0;
    for (let card = 0; card <= JOKER; card++) if (left[card] > 0) size += left[card];
    this.stockSize = size;
    for (let index = 0; index < refilled.length; index++) {
      const card = refilled[index];
      if (card !== HIDDEN && left[card]-- > 0) stock[--size] = card;
    }
    this.original = size;
    for (let card = 0; card <= JOKER; card++)
      for (let copy = 0; copy < left[card]; copy++) stock[--size] = card;
  }

  private strikeOff(cards: readonly Card[]): void {
    for (let index = 0; index < cards.length; index++) if (cards[index] !== HIDDEN) this.left[cards[index]]--;
  }

  private drawOriginal(random: Random): Card {
    return this.draw(random.below(this.original || this.stockSize));
  }

  private drawRefilled(random: Random): Card {
    const count = this.stockSize - this.original;
    return this.draw(count > 0 ? this.original + random.below(count) : random.below(this.stockSize));
  }

  private draw(place: number): Card {
    const { stock } = this;
    const card = stock[place];
    let gap = place;
    if (gap < this.original) {
      stock[gap] = stock[--this.original];
      gap = this.original;
    }
    stock[gap] = stock[--this.stockSize];
    return card;
  }
}
