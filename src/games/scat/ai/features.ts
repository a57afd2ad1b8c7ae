// What the Scat network is shown. Suits appear only by how they relate to the two hands. Any change here needs
// a new network name.
import { FIRST_FEATURE } from "../../duel/ai/network.js";

export const TURN_STEPS = 24;
export const LIFE_STEPS = 4;
export const VALUE_STEPS = 32;
export const POINT_STEPS = 12;
export const SMALL_STEPS = 4;
export const HABIT_STEPS = 8;
/** A hand has one, two or three cards in one suit, or is three of a kind. */
const SHAPES = 4;
export const RAINBOW = 0;
export const TWO_SUITED = 1;
export const FLUSH = 2;
export const TRIPS = 3;
/** What a suit is to the opponent: let go twice or once, untouched, held once or twice. */
export const INTERESTS = 5;
export const POINT_BANDS = 6;
export const THREATS = 6;

// Each group of features starts where the one before it ends.
export const TURN = FIRST_FEATURE;
export const LIVES = TURN + TURN_STEPS;
export const STOCK_LEFT = LIVES + LIFE_STEPS * LIFE_STEPS;
/** How many of the opponent's cards are known, by their best total in one suit. */
export const THEIR_KNOWN = STOCK_LEFT + HABIT_STEPS;
/** How many times they took the discard, by the turns since they last did. */
export const THEIR_TAKES = THEIR_KNOWN + SMALL_STEPS * VALUE_STEPS;
/** Their last discard: whether it followed a take, whether it was of their own suit, and its points. */
export const THEIR_DISCARD = THEIR_TAKES + SMALL_STEPS * SMALL_STEPS;
export const THEIR_DISCARD_BEFORE = THEIR_DISCARD + 4 * POINT_STEPS;
export const THEIR_HIGHEST_DISCARD = THEIR_DISCARD_BEFORE + POINT_STEPS;
/** The most points that they have let go in the suit they are known to hold. */
export const THEIR_SUIT_DISCARD = THEIR_HIGHEST_DISCARD + POINT_STEPS;
export const THEIR_SUITS_LET_GO = THEIR_SUIT_DISCARD + POINT_STEPS;
export const THEIR_PASS = THEIR_SUITS_LET_GO + INTERESTS;
export const THEIR_SUIT_LEFT = THEIR_PASS + POINT_STEPS;
export const THEIR_LOWEST_KNOCK = THEIR_SUIT_LEFT + HABIT_STEPS;
export const MY_VALUE = THEIR_LOWEST_KNOCK + HABIT_STEPS + 1;
/** My shape, by whether I hold a pair and by the card that I would give up next. */
export const MY_SPARE = MY_VALUE + SHAPES * VALUE_STEPS;
export const MY_PROSPECTS = MY_SPARE + SHAPES * 2 * POINT_STEPS;
/** The opponent's interest in my suit, by my chances of 31. */
export const MY_SUIT = MY_PROSPECTS + VALUE_STEPS;
export const DISCARD = MY_SUIT + INTERESTS * SMALL_STEPS;
/** What the top discard would make of their known cards. */
export const DISCARD_THREAT = DISCARD + INTERESTS * POINT_BANDS;

export const FEATURES = DISCARD_THREAT + THREATS;
/** How many features may differ between the moves that share a sum. */
export const EXTRAS = 6;
export const DISCARD_CLASSES = INTERESTS * POINT_BANDS * THREATS;
