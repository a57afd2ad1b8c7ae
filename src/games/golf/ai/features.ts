// What the Golf network is shown. A card appears as its points and not its rank, so that weights still make
// sense when a switch changes what a king or a joker is worth. Stored weights fix the order of the inputs, so new ones
// go last, in the encoder of each kind.
import { CARD_CODES, type Card, JOKER } from "../../../core/cards.js";
import { FIRST_FEATURE, step } from "../../duel/ai/network.js";
import type { RuleMarks } from "../../duel/ai/table-inputs.js";
import type { GolfOdds } from "./odds.js";

/** Levels go from 0 for a card below zero, through one for each point, to these. */
const ABOVE_TEN = 12;
export const UNKNOWN = 13;
export const PAIRED = 14;
export const LEVELS = 15;
export const LEVEL_PAIRS = (LEVELS * (LEVELS + 1)) / 2;

export const TURN_STEPS = 24;
export const LEAD_STEPS = 9;
export const ROUND_STEPS = 3;
export const SCORE_STEPS = 32;
export const SMALL_STEPS = 8;
export const DOWN_STEPS = 5;

// Each group of features starts where the one before it ends.
export const TURN = FIRST_FEATURE;
/** Rounds to come, by the lead in the match. */
export const MATCH_SCORE = TURN + TURN_STEPS;
export const UNSEEN_MEAN = MATCH_SCORE + ROUND_STEPS * LEAD_STEPS;
/** The opponents' mean score in earlier rounds. */
export const THEIR_FORM = UNSEEN_MEAN + SMALL_STEPS;
export const THEIR_SCORE = THEIR_FORM + SMALL_STEPS + 1;
/** Two of my slots that can pair, by their levels. */
export const MY_LINE = THEIR_SCORE + SCORE_STEPS;
export const MY_SCORE = MY_LINE + LEVEL_PAIRS;
/** What the unseen cards that would pair mine are worth. */
export const MY_PROSPECTS = MY_SCORE + SCORE_STEPS;
export const DISCARD = MY_PROSPECTS + SCORE_STEPS;
/** What the top discard would gain the next player. */
export const DISCARD_GAIN = DISCARD + 2 * LEVELS;
export const FACE_DOWN = DISCARD_GAIN + SCORE_STEPS;
export const SHARED_END = FACE_DOWN + DOWN_STEPS * DOWN_STEPS;

/** Each kind of Golf has up to this many inputs of its own from `SHARED_END`. These shared ones follow. */
const FIRST_OWN_INPUTS = 193;
export const SHARE_STEPS = 10;
export const OUT_STEPS = 5;
export const MATCH_MARGIN_STEPS = 41;
/** The shares of the unseen cards that are low, and high. */
export const LOW_SHARE = SHARED_END + FIRST_OWN_INPUTS;
export const HIGH_SHARE = LOW_SHARE + SHARE_STEPS;
/** The share of earlier rounds in which an opponent went out, by whether there have been several. */
export const THEIR_OUTS = HIGH_SHARE + SHARE_STEPS;
/** In the last round, my lead in the match if the round ended now. */
export const MATCH_MARGIN = THEIR_OUTS + 2 * OUT_STEPS;
/** The rest of each kind's own inputs start here. */
export const LATER_OWN = MATCH_MARGIN + MATCH_MARGIN_STEPS;

/** How many unseen cards would pair a card: 0 to 3 for each deck. */
export const COPY_STEPS = 4;
/** The levels of a card that is known and not paired. */
export const CARD_LEVELS = UNKNOWN;
/** How much of the threat to win the match comes from one opponent of several. */
export const THREAT_STEPS = 4;

/** How many twists the rules of each kind may have. */
export const RULE_TWISTS = 2;

/** What both kinds of Golf are told of the rules. `rounds` and `players` show in the position, and `starter` in the chances. */
export const RULE_MARKS: RuleMarks = {
  decks: [1, 2],
  jokers: [2, 0, 1, 3, 4],
  jokerValue: [-2, -5, -3, -1, 0],
  kingValue: [0, -1, 1, 5, 9, 12],
  twoValue: [2, 0, -2],
  pairBy: ["rank", "value"],
  jokerPair: ["zero", "keep"],
};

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
