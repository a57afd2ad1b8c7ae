// Scat's switches, and what a hand is worth.
import { ACE, type Card, JOKER, rankOf, suitOf } from "../../core/cards.js";
import { choice, integer, type ValuesOf } from "../../core/settings.js";
import { turnLimit } from "../duel/match.js";

export const HAND_SIZE = 3;
/** A hand of this worth ends the round at once. */
export const THIRTY_ONE = 31;

export const scatSwitches = {
  lives: integer({ min: 1, max: 99, default: 4, about: "losses that lose the match" }),
  trips: choice({ options: [30, 30.5, "none"], default: 30, about: "what three of a kind is worth" }),
  knockTie: choice({
    options: ["knocker", "draw"],
    default: "knocker",
    about: "who wins a tie after a knock",
  }),
  turnLimit,
};

export type ScatRules = ValuesOf<typeof scatSwitches>;
type Trips = Pick<ScatRules, "trips">;

const DEFAULT_TRIPS: Trips = { trips: scatSwitches.trips.default };
const POINTS = Uint8Array.from({ length: JOKER }, (_, card) =>
  rankOf(card) === ACE ? 11 : Math.min(10, rankOf(card)),
);

/** Ace 11, court cards 10, and the others their number. */
export function scatPoints(card: Card): number {
  return POINTS[card];
}

/** Three cards are worth their highest total in one suit, unless they are three of a kind. */
export function valueOfThree(a: Card, b: Card, c: Card, rules: Trips): number {
  if (rankOf(a) === rankOf(b) && rankOf(b) === rankOf(c) && rules.trips !== "none") return rules.trips;
  const pointsB = POINTS[b];
  const pointsC = POINTS[c];
  const suitOfA = POINTS[a] + pointsB * sameSuit(a, b) + pointsC * sameSuit(a, c);
  const suitOfB = pointsB + pointsC * sameSuit(b, c);
  return Math.max(suitOfA, suitOfB, pointsC);
}

/** 1 or 0. Suits match at random, so arithmetic beats a branch here. */
function sameSuit(a: Card, b: Card): number {
  return +(suitOf(a) === suitOf(b));
}

/** What four cards are worth once the one at `place` is discarded. */
export function valueWithout(hand: ArrayLike<Card>, place: number, rules: Trips = DEFAULT_TRIPS): number {
  return valueOfThree(hand[place < 1 ? 1 : 0], hand[place < 2 ? 2 : 1], hand[place < 3 ? 3 : 2], rules);
}

/** What three cards are worth, or the best three of four. */
export function handValue(hand: ArrayLike<Card>, rules: Trips = DEFAULT_TRIPS): number {
  let best = valueOfThree(hand[0], hand[1], hand[2], rules);
  if (hand.length === HAND_SIZE) return best;
  for (let place = 0; place < HAND_SIZE; place++) best = Math.max(best, valueWithout(hand, place, rules));
  return best;
}

/**
 * Of four cards in order, the one whose discard leaves the best hand. Of equals it is the one of fewest
 * points, and then the first. `keep` is never chosen: pass the card just taken.
 */
export function leastUseful(hand: ArrayLike<Card>, rules: Trips = DEFAULT_TRIPS, keep?: Card): Card {
  let least = 0;
  let bestValue = 0;
  for (let place = 0; place < hand.length; place++) {
    if (hand[place] === keep) continue;
    const value = valueWithout(hand, place, rules);
    // Points never fall along a hand that is in order, so the first of equals has the fewest.
    if (value > bestValue) {
      least = place;
      bestValue = value;
    }
  }
  return hand[least];
}
