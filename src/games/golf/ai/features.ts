// What the Golf network is shown. A card appears as its points and not its rank, so that weights still make
// sense when a switch changes what a king or a joker is worth. Any change here needs a new network name.
import { CARD_CODES, type Card, JOKER } from "../../../core/cards.js";
import { FIRST_FEATURE, step } from "../../duel/ai/network.js";
import type { GolfOdds } from "./odds.js";

/** Levels go from 0 for a card below zero, through one for each point, to these. */
const ABOVE_TEN = 12;
export const UNKNOWN = 13;
export const PAIRED = 14;
export const LEVELS = 15;
const LEVEL_PAIRS = (LEVELS * (LEVELS + 1)) / 2;

export const TURN_STEPS = 24;
export const LEAD_STEPS = 9;
export const ROUND_STEPS = 3;
export const SCORE_STEPS = 32;
export const SMALL_STEPS = 8;
const ORIGINS = 4;
export const DOWN_STEPS = 5;

// Each group of features starts where the one before it ends.
export const TURN = FIRST_FEATURE;
/** Rounds to come, by the lead in the match. */
export const MATCH_SCORE = TURN + TURN_STEPS;
export const UNSEEN_MEAN = MATCH_SCORE + ROUND_STEPS * LEAD_STEPS;
/** The opponent's mean score in earlier rounds. */
export const THEIR_FORM = UNSEEN_MEAN + SMALL_STEPS;
export const THEIR_SCORE = THEIR_FORM + SMALL_STEPS + 1;
/** Two of my slots that can pair, by their levels. */
export const MY_LINE = THEIR_SCORE + SCORE_STEPS;
export const MY_SCORE = MY_LINE + LEVEL_PAIRS;
/** What the unseen cards that would pair mine are worth. */
export const MY_PROSPECTS = MY_SCORE + SCORE_STEPS;
export const DISCARD = MY_PROSPECTS + SCORE_STEPS;
/** What the top discard would gain the opponent. */
export const DISCARD_GAIN = DISCARD + 2 * LEVELS;
export const FACE_DOWN = DISCARD_GAIN + SCORE_STEPS;
const SHARED_END = FACE_DOWN + DOWN_STEPS * DOWN_STEPS;

// Four cards: what the opponent's play says of their face-down cards.
export const THEIR_CARD = SHARED_END;
export const THEIR_CEILING = THEIR_CARD + LEVELS;
export const THEIR_CARD_AGE = THEIR_CEILING + ORIGINS * LEVELS;
export const LOWEST_DROPPED = THEIR_CARD_AGE + ORIGINS * SMALL_STEPS;
export const LOWEST_PASSED = LOWEST_DROPPED + LEVELS;
export const THEIR_KNOCKS = LOWEST_PASSED + LEVELS;

// Six cards: the opponent's layout is in sight.
export const THEIR_LINE = SHARED_END;
export const THEIR_PROSPECTS = THEIR_LINE + LEVEL_PAIRS;
export const MARGIN = THEIR_PROSPECTS + SCORE_STEPS;
export const THEIR_FINISHES = MARGIN + SCORE_STEPS;

export const FOUR_CARD_FEATURES = THEIR_KNOCKS + SMALL_STEPS + 1;
export const SIX_CARD_FEATURES = THEIR_FINISHES + SMALL_STEPS + 1;
/** How many features may differ between the moves that share a sum. */
export const EXTRAS = 6;

/** Each card's level. By default four-card Golf has no card above ten, so its weights know of none. */
export function levelsOf(odds: GolfOdds): Uint8Array {
  const known = odds.scorer.slots === 4 ? ABOVE_TEN : ABOVE_TEN + 1;
  const level = (card: Card): number => (card > JOKER ? UNKNOWN : step(odds.points(card) + 1, known));
  return Uint8Array.from({ length: CARD_CODES }, (_, card) => level(card));
}

/** Two levels in either order. */
export function lineOf(one: number, other: number): number {
  // Which is higher is a coin toss, so arithmetic beats a branch here.
  const gap = one - other;
  const high = one - (gap & (gap >> 31));
  return ((high * (high + 1)) >> 1) + one + other - high;
}
