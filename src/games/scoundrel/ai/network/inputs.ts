// What the value network is told about a position between rooms. Each input is on or off, and each constant here
// is the first of a block. Changing any of it needs a new network name and new weights.
import { ACE, makeCard, suitOf } from "../../../../core/cards.js";
import { KIND_OF, USUAL_KINDS } from "../status.js";

/** The seventh flight comes after the last unseen card, when the network is no longer asked. */
export const MOST_FLIGHTS = 6;
const HEALTH_VALUES = 100;
export const STRONGEST_WEAPON = 10;
const WEAPON_VALUES = STRONGEST_WEAPON + 1;
const REACH_VALUES = ACE + 1;
export const ARMS_SIDE = 6;

/** The largest values that the usual deck gives. Beyond them an input stays at its last value. */
export const MOST_UNSEEN = 40;
export const MOST_POTIONS = 54;

/** A red court card or ace counts as the ten of its suit. */
export const USUAL_KIND_OF = Uint8Array.from(KIND_OF, (kind, card) =>
  kind < USUAL_KINDS ? kind : KIND_OF[makeCard(10, suitOf(card))],
);

/** Each kind's sort: none, then five strengths of monster, four of weapon and three of potion. */
export const SORT_OF = Uint8Array.from(
  [1, 3, 3, 3, 2, 2, 3, 2, 2, 2, 3, 3, 3].flatMap((kinds, sort) => Array<number>(kinds).fill(sort)),
);
export const SORTS = 13;

let inputs = 0;
function block(size: number): number {
  inputs += size;
  return inputs - size;
}

// Most facts are given both exactly and roughly. Neighbouring values share a rough input, so what is learned of one
// helps the others. Exact inputs for combinations, such as each fled card's place, make it weaker.
export const HEALTH = block(HEALTH_VALUES);
/** Health in fours and in eights, each twice, half a step apart. */
export const HEALTH_IN_FOURS = block(HEALTH_VALUES / 4);
export const HEALTH_IN_SHIFTED_FOURS = block(HEALTH_VALUES / 4 + 1);
export const HEALTH_IN_EIGHTS = block(Math.ceil(HEALTH_VALUES / 8));
export const HEALTH_IN_SHIFTED_EIGHTS = block(Math.ceil(HEALTH_VALUES / 8));
export const WEAPON = block(WEAPON_VALUES);
export const REACH = block(REACH_VALUES);
/** The weapon in twos with its reach in threes. */
export const ARMS = block(ARMS_SIDE * ARMS_SIDE);
/** By kind and by sort. 0 is a flight, which carries nothing and forbids the next. */
export const CARRIED = block(USUAL_KINDS);
export const CARRIED_SORT = block(SORTS);

/** By kind: a card that is still to play, whether unseen, fled or carried. The second of unseen twins has its own. */
export const LEFT = block(2 * USUAL_KINDS);
export const UNSEEN_COUNT = block(44);
/** The unseen monsters' sum in eights, and the potions' in fours. */
export const UNSEEN_MONSTERS = block(27);
export const UNSEEN_POTIONS = block(14);

/** A fled card by kind, and by sort with the flight that it was in. */
export const FLED = block(USUAL_KINDS);
export const FLED_IN_FLIGHT = block(MOST_FLIGHTS * SORTS);

export const INPUT_COUNT = inputs;
