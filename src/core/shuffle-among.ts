// A shuffle that keeps to what play has revealed, for a game's `redeal`.
import type { Card } from "./cards.js";
import type { Random } from "./random.js";

/** Random swaps for each card, after which the cards that had to be moved are as well mixed as the rest. */
const MIXING_SWAPS = 8;

type MayHold = (pile: number, card: Card) => boolean;

/**
 * Shuffles the cards of `piles` among them, and leaves each pile its size. A card goes only where `mayHold` allows,
 * which is asked with the pile's index.
 */
export function shuffleAmong(
  piles: readonly (Card[] | Uint8Array)[],
  random: Random,
  mayHold?: MayHold,
): void {
  const cards: Card[] = [];
  for (const pile of piles) for (let place = 0; place < pile.length; place++) cards.push(pile[place]);
  if (mayHold === undefined) random.shuffle(cards);
  else {
    const pileAt: number[] = [];
    for (const [index, { length }] of piles.entries())
      for (let left = length; left > 0; left--) pileAt.push(index);
    shuffleWithin(cards, pileAt, random, mayHold);
  }
  let next = 0;
  for (const pile of piles) for (let place = 0; place < pile.length; place++) pile[place] = cards[next++];
}

function shuffleWithin(cards: Card[], pileAt: readonly number[], random: Random, mayHold: MayHold): void {
  const misfit = (place: number, card = cards[place]): number => (mayHold(pileAt[place], card) ? 0 : 1);
  const countMisfits = (): number => cards.reduce((count, _, place) => count + misfit(place), 0);
  /** Swaps two cards unless that leaves more where they may not be, and returns how many fewer there are. */
  const trySwap = (): number => {
    const [a, b] = [random.below(cards.length), random.below(cards.length)];
    const mended = misfit(a) + misfit(b) - misfit(a, cards[b]) - misfit(b, cards[a]);
    if (mended < 0) return 0;
    [cards[a], cards[b]] = [cards[b], cards[a]];
    return mended;
  };

  // The cards as they lie prove that there is a way, so the search below ends.
  if (countMisfits() > 0) throw new Error("`mayHold` forbids a card in the pile that really holds it");
  random.shuffle(cards);
  let misfits = countMisfits();
  const swaps = misfits === 0 ? 0 : MIXING_SWAPS * cards.length;
  while (misfits > 0) misfits -= trySwap();
  for (let swap = 0; swap < swaps; swap++) trySwap();
}
