// What the Scat network is shown. Suits appear only by how they relate to the hands. "Their" inputs are of the next
// player, who gets the discard. Stored weights fix the order of the inputs, so new ones go last.
import { SUITS } from "../../../core/cards.js";
import { duelNetwork, FIRST_FEATURE } from "../../duel/ai/network.js";
import { CROWDS, countTableInputs, type RuleMarks } from "../../duel/ai/table-inputs.js";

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
/** The next player's turns are told apart this far back. Earlier ones share the last step. */
export const RECENT = 3;
/** A suit is that of the last card that they took, or another, or they have taken none. */
export const RELATIONS = 3;
/** Of a suit: their known cards in it (none, one, more), by the highest card that they have let go. */
const SUIT_STATES = 3 * POINT_BANDS;
/** The points by which a suit's unseen cards pass a middling card. */
export const RICHNESS_STEPS = 6;
export const GOOD_VALUE_STEPS = 20;
export const LAP_STEPS = 10;
export const LEAD_STEPS = 24;
export const RIVAL_VALUE_STEPS = 11;

// Each group of features starts where the one before it ends.
export const TURN = FIRST_FEATURE;
/** Mine, by the most that an opponent has. */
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

const FIRST_VERSION = DISCARD_THREAT + THREATS;

export const TURN_DISCARD = FIRST_VERSION;
export const TURN_TOP = TURN_DISCARD + RECENT * 2 * RELATIONS * POINT_STEPS;
export const SUIT = TURN_TOP + RECENT * 2 * RELATIONS * POINT_STEPS;
export const MY_SUIT_STATE = SUIT + SUIT_STATES * RICHNESS_STEPS;
export const DISCARD_SUIT = MY_SUIT_STATE + SUIT_STATES * RICHNESS_STEPS;
export const DISCARD_RICHNESS = DISCARD_SUIT + SUIT_STATES * POINT_BANDS;
export const MY_PACE = DISCARD_RICHNESS + RICHNESS_STEPS * POINT_BANDS;
/** My hand less their known cards, by how many those are. */
export const MY_LEAD = MY_PACE + LAP_STEPS * GOOD_VALUE_STEPS;
/** How many cards the others have seen me take into my suit, by the best two of that suit. */
export const MY_SHOWN = MY_LEAD + SMALL_STEPS * LEAD_STEPS;
export const MY_TAKE = MY_SHOWN + SMALL_STEPS * VALUE_STEPS;
const SECOND_VERSION = MY_TAKE + POINT_STEPS;

// For each opponent of several, the first three by whether they knocked.
export const RIVAL_KNOWN = SECOND_VERSION;
export const RIVAL_TAKES = RIVAL_KNOWN + 2 * SMALL_STEPS * RIVAL_VALUE_STEPS;
export const RIVAL_LIVES = RIVAL_TAKES + 2 * SMALL_STEPS * SMALL_STEPS;
export const RIVAL_DISCARD = RIVAL_LIVES + 2 * LIFE_STEPS;
/** They had their last turn, and stood. */
export const RIVAL_STOOD = RIVAL_DISCARD + 4 * POINT_STEPS;
/** My hand, by the size of the table. */
export const MY_VALUE_IN_CROWD = RIVAL_STOOD + 1;
/** The opponents who are known to collect my suit, by whether the one before me does. */
export const MY_SUIT_IN_CROWD = MY_VALUE_IN_CROWD + CROWDS * GOOD_VALUE_STEPS;
export const TABLE_INPUTS = MY_SUIT_IN_CROWD + 2 * SMALL_STEPS;

/** `lives` and `players` show in the position, and `starter` in the chances. */
export const RULE_MARKS: RuleMarks = { trips: [30, 30.5, "none"], knockTie: ["knocker", "draw"] };

export const SCAT_NETWORK = /* @__PURE__ */ duelNetwork(
  "scat",
  [FIRST_VERSION, SECOND_VERSION, TABLE_INPUTS + /* @__PURE__ */ countTableInputs(RULE_MARKS)],
  [
    [0, THEIR_KNOWN],
    [THEIR_LOWEST_KNOCK, MY_SPARE - THEIR_LOWEST_KNOCK],
    [MY_PROSPECTS, FIRST_VERSION - MY_PROSPECTS],
    [MY_PACE, MY_SHOWN - MY_PACE],
  ],
);

/** How many inputs may differ between the moves that share a sum: those of the hand, and those of the discard. */
export const HAND_EXTRAS = 11;
export const EXTRAS = HAND_EXTRAS + 4;
/** Discards of one class have the same inputs. */
export const DISCARD_CLASSES = POINT_BANDS * THREATS * SUITS;
