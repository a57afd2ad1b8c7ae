// What a Scat hand is worth.

import { ACE, type Card, JOKER, NO_CARD, rankOf, suitOf } from "../../../core/cards.js";
import { larger, oneIfLess } from "../../../core/fast/branchless.js";
import { type ScatRules, scatSwitches } from "./switches.js";

export const HAND_SIZE = 3;
/** A hand of this worth ends the round at once. */
export const THIRTY_ONE = 31;
export const FAILED_KNOCK_LOSSES = 2;

type Trips = Pick<ScatRules, "trips">;

const DEFAULT_TRIPS: Trips = { trips: scatSwitches.trips.default };
const POINTS = Uint8Array.from({ length: JOKER }, (_, card) =>
  rankOf(card) === ACE ? 11 : Math.min(10, rankOf(card)),
);

/** Ace 11, court cards 10, and the others their number. */
export function scatPoints(card: Card): number {
  return POINTS[card];
}

/** Three cards of a suit total at most 31, so the four suits' totals fit side by side in one integer. */
const SUIT_BITS = 5;
const TWO_SUITS_BITS = 10;
const TWO_SUITS_MASK = 0x3ff;
const POINTS_IN_SUIT = Int32Array.from(POINTS, (points, card) => points << (SUIT_BITS * suitOf(card)));
const BETTER_OF_TWO_SUITS = Uint8Array.from({ length: TWO_SUITS_MASK + 1 }, (_, totals) =>
  Math.max(totals >> SUIT_BITS, totals % (1 << SUIT_BITS)),
);

function bestSuit(totals: number): number {
  const better = BETTER_OF_TWO_SUITS;
  return larger(better[totals & TWO_SUITS_MASK], better[totals >> TWO_SUITS_BITS]);
}

/** Three cards are worth their highest total in one suit, unless they are three of a kind. */
export function valueOfThree(a: Card, b: Card, c: Card, rules: Trips): number {
  const sameRank = ((a ^ b) | (b ^ c)) >> 2 === 0;
  if (sameRank && rules.trips !== "none") return rules.trips;
  const inSuit = POINTS_IN_SUIT;
  return bestSuit(inSuit[a] + inSuit[b] + inSuit[c]);
}

/** Laid in a square, three cards of a rank make a pair in a row and a pair in a column. */
function hasThreeAlike(a: Card, b: Card, c: Card, d: Card): boolean {
  return ((((a ^ b) >> 2) * ((c ^ d) >> 2)) | (((a ^ c) >> 2) * ((b ^ d) >> 2))) === 0;
}

/** The most that three cards are worth with `card` in place of one of them. */
export function valueAfterSwap(hand: ArrayLike<Card>, card: Card, rules: Trips): number {
  const a = hand[0];
  const b = hand[1];
  const c = hand[2];
  if (hasThreeAlike(a, b, c, card)) return bestOfSwaps(a, b, c, card, rules);
  const inSuit = POINTS_IN_SUIT;
  const totals = inSuit[a] + inSuit[b] + inSuit[c] + inSuit[card];
  return larger(
    larger(bestSuit(totals - inSuit[a]), bestSuit(totals - inSuit[b])),
    bestSuit(totals - inSuit[c]),
  );
}

function bestOfSwaps(a: Card, b: Card, c: Card, card: Card, rules: Trips): number {
  return Math.max(
    valueOfThree(card, b, c, rules),
    valueOfThree(a, card, c, rules),
    valueOfThree(a, b, card, rules),
  );
}

/** What four cards are worth once the one at `place` is discarded. */
function valueWithout(hand: ArrayLike<Card>, place: number, rules: Trips): number {
  return valueOfThree(hand[place < 1 ? 1 : 0], hand[place < 2 ? 2 : 1], hand[place < 3 ? 3 : 2], rules);
}

/** What three cards are worth, or the best three of four. */
export function handValue(hand: ArrayLike<Card>, rules: Trips = DEFAULT_TRIPS): number {
  const value = valueOfThree(hand[0], hand[1], hand[2], rules);
  return hand.length === HAND_SIZE ? value : Math.max(value, valueAfterSwap(hand, hand[HAND_SIZE], rules));
}

const CARD_MASK = 63;
/** Even half a point of value outweighs any card. */
const VALUE_STEP = 128;

/**
 * Of four cards in order, the one whose discard leaves the best hand. Of equals it is the one of fewest
 * points, and then the first. `keep` is never chosen: pass the card just taken.
 */
export function leastUseful(hand: ArrayLike<Card>, rules: Trips = DEFAULT_TRIPS, keep = NO_CARD): Card {
  const a = hand[0];
  const b = hand[1];
  const c = hand[2];
  const d = hand[3];
  // Points never fall along a hand that is in order, so the first of equals has the fewest.
  if (hasThreeAlike(a, b, c, d)) return leastUsefulOfTrips(hand, rules, keep);
  const inSuit = POINTS_IN_SUIT;
  const totals = inSuit[a] + inSuit[b] + inSuit[c] + inSuit[d];
  const best = larger(
    larger(merit(a, bestSuit(totals - inSuit[a]), keep), merit(b, bestSuit(totals - inSuit[b]), keep)),
    larger(merit(c, bestSuit(totals - inSuit[c]), keep), merit(d, bestSuit(totals - inSuit[d]), keep)),
  );
  return -best & CARD_MASK;
}

function leastUsefulOfTrips(hand: ArrayLike<Card>, rules: Trips, keep: Card): Card {
  let best = 0;
  for (let place = 0; place <= HAND_SIZE; place++)
    best = larger(best, merit(hand[place], valueWithout(hand, place, rules), keep));
  return -best & CARD_MASK;
}

/** A discard as one number. The larger of two leaves the better hand, or else is the earlier card. */
function merit(card: Card, valueLeft: number, keep: Card): number {
  const allowed = oneIfLess(0, (card ^ keep) & CARD_MASK);
  return (((valueLeft * VALUE_STEP) | 0) - card) & -allowed;
}
