// Where each of the value network's inputs lies. An input is on or off, and each constant here is the first of a
// block. Stored weights are widened with zeros, so a new block goes at the end and no other may change.
import { ACE } from "../../../../core/cards.js";
import { MOST_CARDS } from "../../rules/switches.js";
import { KINDS, USUAL_KINDS } from "../status.js";

// The largest values that the default rules give. The last blocks tell what lies beyond them.
export const USUAL_HEALTH = 20;
export const USUAL_UNSEEN = 40;
export const USUAL_WEAPON = 10;
export const USUAL_POTIONS = 54;

export const LAST_FLIGHT = 5;
export const ARMS_SIDE = 6;
/** No card, then five bands of monsters, four of weapons and three of potions. */
export const BANDS = 13;
export const STRENGTHS = ACE + 1;
/** Most sums are told in this many steps. */
export const STEPS = 24;
/** Stages of the game begin at these counts of unseen cards. */
export const STAGE_STARTS = [0, 4, 7, 13, 21, 29];
const STAGES = STAGE_STARTS.length;
const HEALTH_VALUES = 100;
const ADDED_KINDS = KINDS - USUAL_KINDS;

let count = 0;

function block(size: number): number {
  count += size;
  return count - size;
}

// The facts. Most are given both exactly and roughly: neighbouring values share a rough input, so what is learned of
// one helps the others.
export const HEALTH = block(HEALTH_VALUES);
/** Health in fours and in eights, each twice, half a step apart. */
export const HEALTH_IN_FOURS = block(HEALTH_VALUES / 4);
export const HEALTH_IN_SHIFTED_FOURS = block(HEALTH_VALUES / 4 + 1);
export const HEALTH_IN_EIGHTS = block(Math.ceil(HEALTH_VALUES / 8));
export const HEALTH_IN_SHIFTED_EIGHTS = block(Math.ceil(HEALTH_VALUES / 8));
export const WEAPON = block(USUAL_WEAPON + 1);
export const REACH = block(STRENGTHS);
/** The weapon in twos with its reach in threes. */
export const ARMS = block(ARMS_SIDE * ARMS_SIDE);
/** By kind and by band. 0 is a flight, which carries nothing and forbids the next. */
export const CARRIED = block(USUAL_KINDS);
export const CARRIED_BAND = block(BANDS);
/** By kind: a card that is still to play, whether unseen, fled or carried. The second of unseen twins has its own. */
export const LEFT = block(2 * USUAL_KINDS);
export const UNSEEN_COUNT = block(44);
/** The unseen monsters' sum in eights, and the potions' in fours. */
export const UNSEEN_MONSTERS = block(27);
export const UNSEEN_POTIONS = block(14);
/** A fled card by kind, and by band with the flight that it was in. */
export const FLED = block(USUAL_KINDS);
export const FLED_IN_FLIGHT = block((LAST_FLIGHT + 1) * BANDS);

// Sums that a player would work out. A small network learns such products of its inputs only slowly.
/** The unseen cards and the fled ones: their best two weapons, and how much they hold in monsters and potions. */
export const UNSEEN_WEAPONS = block(2 * STRENGTHS);
export const UNSEEN_MONSTER_MEAN = block(STEPS);
export const UNSEEN_POTION_MEAN = block(STEPS);
export const FLED_WEAPONS = block(2 * STRENGTHS);
export const FLED_MONSTERS = block(STEPS);
export const FLED_POTIONS = block(STEPS);
/** What the fled monsters cost against the fled weapons, less the fled potions. */
export const FLED_COST = block(STEPS);
/** A fled room's monsters in sixes, with its best weapon in fours and its best potion in sixes. */
export const FLED_ROOM = block(10 * 4 * 3);
/** The mean damage of the next three cards, with the weapon held. */
export const THREAT = block(STEPS);
/** Health after the carried card, and that less the threat, for a room that may be fled and one that may not. */
export const HEALTH_AFTER_CARRIED = block(STEPS + USUAL_HEALTH);
export const SAFETY = block(2 * STEPS);
/** A carried monster's damage in reach and out of it, a potion's healing, or a weapon's gain over a fresh or worn one. */
export const CARRIED_EFFECT = block(5 * STRENGTHS);
/** The damage that the weapon could still save, on the unseen monsters and on the fled ones. */
export const SAVES_UNSEEN = block(STEPS);
export const SAVES_FLED = block(STEPS);
/** Health and all the potions left, less what all the monsters left cost against the best weapons left. */
export const SLACK = block(STAGES * STEPS);
export const HEALTH_BY_STAGE = block(STAGES * 7);
export const ARMS_BY_STAGE = block(STAGES * 4 * 3);
export const CARRIED_BY_STAGE = block(STAGES * BANDS);
export const FLIGHT_BY_UNSEEN = block(MOST_CARDS);

// What other rules bring. Under the default rules all of these stay off, and cost nothing.
export const ADDED_UNSEEN = block(ADDED_KINDS);
export const ADDED_FLED = block(ADDED_KINDS);
export const ADDED_CARRIED = block(ADDED_KINDS);
export const ADDED_WEAPON = block(ACE - USUAL_WEAPON);
export const ADDED_COUNT = block(MOST_CARDS - USUAL_UNSEEN);
/** In fours. */
export const ADDED_POTIONS = block(13);
/** The ceiling on health: an input for every second point by which it is below the usual one, or above it. */
export const CEILING_STEPS = 12;
export const LOWER_CEILING = block(CEILING_STEPS);
export const HIGHER_CEILING = block(CEILING_STEPS);
export const ODD_CEILING = block(2);
export const HEALTH_MISSING = block(STEPS);
/** Health in fours by stage, safety, and slack in sixteens, where they are beyond the blocks above. */
export const SURPLUS_BY_STAGE = block(STAGES * 8);
export const SURPLUS_SAFETY = block(2 * STEPS);
export const SURPLUS_SLACK = block(4);

/** Each house rule in force has a block of its own, with these parts. So it need not disturb what the others learned. */
export const HOUSE_RULE = { stage: 0, health: 6, arms: 18, carried: 30, slack: 43, size: 55 } as const;
export const HOUSE_RULES = block(7 * HOUSE_RULE.size);

export const INPUTS = count;
