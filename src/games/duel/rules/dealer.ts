// Deals the cards that a position does not know, with no allocation.
import { type Card, HIDDEN, JOKER, NO_CARD } from "../../../core/cards.js";
import type { Random } from "../../../core/random.js";
import { lastPut } from "./history.js";
import { cameFromRefill, type DuelPosition, type SampledCards } from "./position.js";

/** In proportion to the chance that an opponent who now holds `theirs` has played as this one has. */
export type Likelihood = (theirs: Uint8Array, position: DuelPosition) => number;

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
  readonly mine: Uint8Array;
  readonly theirs: Uint8Array;
  readonly discards: Uint8Array;
  /** The unseen cards that are not yet dealt. The first `original` of them never were discards. */
  readonly stock: Uint8Array;
  stockSize = 0;
  private original = 0;
  private readonly inDeck = new Int8Array(JOKER + 1);
  private readonly left = new Int8Array(JOKER + 1);

  constructor(deck: readonly Card[], handSize: number) {
    for (const card of deck) this.inDeck[card]++;
    this.mine = new Uint8Array(handSize);
    this.theirs = new Uint8Array(handSize);
    this.discards = new Uint8Array(deck.length);
    this.stock = new Uint8Array(deck.length);
  }

  /** Starts a sample by dealing the opponent's hidden cards evenly. */
  dealTheirs(position: DuelPosition, random: Random): void {
    this.gather(position);
    for (let slot = 0; slot < this.theirs.length; slot++) {
      const card = position.theirs[slot];
      const isNew =
        position.refilled.length > 0 && cameFromRefill(position, lastPut(position.turns, false, slot));
      this.theirs[slot] =
        card !== HIDDEN ? card : isNew ? this.drawRefilled(random) : this.drawOriginal(random);
    }
  }

  /** Moves the opponent's hidden cards towards those that `likelihood` favours, by the Metropolis rule. */
  favour(position: DuelPosition, random: Random, likelihood: Likelihood): void {
    const { theirs, stock, original } = this;
    if (position.refilled.length > 0 || original === 0) return;
    let weight = likelihood(theirs, position);
    for (let step = 0; step < STEPS_PER_CARD; step++) {
      for (let slot = 0; slot < theirs.length; slot++) {
        if (position.theirs[slot] !== HIDDEN) continue;
        const place = random.below(original);
        const held = theirs[slot];
        theirs[slot] = stock[place];
        const proposed = likelihood(theirs, position);
        if (proposed >= weight * random.fraction()) {
          weight = proposed;
          stock[place] = held;
        } else theirs[slot] = held;
      }
    }
  }

  /** Finishes the sample. What is left is the stock, still to be shuffled. */
  dealRest(position: DuelPosition, random: Random): this {
    const { mine, discards } = position;
    for (let slot = 0; slot < mine.length; slot++)
      this.mine[slot] = mine[slot] === HIDDEN ? this.drawOriginal(random) : mine[slot];
    for (let depth = 0; depth < discards.length; depth++)
      this.discards[depth] =
        discards[depth] === HIDDEN ? this.draw(random.below(this.stockSize)) : discards[depth];
    // A short deal leaves some of the unseen cards out.
    while (this.stockSize > position.stockSize) this.draw(random.below(this.stockSize));
    return this;
  }

  private gather({ mine, theirs, discards, drawn, refilled }: DuelPosition): void {
    const { left, stock } = this;
    left.set(this.inDeck);
    this.strikeOff(mine);
    this.strikeOff(theirs);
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
