// What a value network is told about a position between rooms. Each input is on or off, and each constant here is
// the first of a block. Changing any of it needs a new network name and new weights.
import { ACE, type Card, makeCard, NO_CARD, suitOf } from "../../../../core/cards.js";
import type { CardSet } from "../card-set.js";
import { healthOf, KIND_OF, reachOf, type Status, USUAL_KINDS, weaponOf } from "../status.js";

// The largest values that the usual deck gives. Beyond them an input stays at its last value.
export const MOST_UNSEEN = 40;
export const STRONGEST_WEAPON = 10;
const MOST_POTIONS = 54;
const LAST_FLIGHT = 5;
export const HEALTH_VALUES = 100;
const ARMS_SIDE = 6;

/** A red court card or ace counts as the ten of its suit. */
const USUAL_KIND_OF = Uint8Array.from(KIND_OF, (kind, card) =>
  kind < USUAL_KINDS ? kind : KIND_OF[makeCard(STRONGEST_WEAPON, suitOf(card))],
);

/** By kind: no card, then five bands of monsters, four of weapons and three of potions. */
const BAND_OF = Uint8Array.from(
  [1, 3, 3, 3, 2, 2, 3, 2, 2, 2, 3, 3, 3].flatMap((kinds, band) => Array<number>(kinds).fill(band)),
);
export const BANDS = 13;

export function bandOf(card: Card): number {
  return card === NO_CARD ? 0 : BAND_OF[USUAL_KIND_OF[card]];
}

/** Numbers the inputs, a block at a time. */
export class Blocks {
  constructor(public count = 0) {}

  add(size: number): number {
    this.count += size;
    return this.count - size;
  }
}

const blocks = new Blocks();

// Most facts are given both exactly and roughly. Neighbouring values share a rough input, so what is learned of one
// helps the others. Exact inputs for combinations, such as each fled card's place, made the network weaker.
const HEALTH = blocks.add(HEALTH_VALUES);
/** Health in fours and in eights, each twice, half a step apart. */
const HEALTH_IN_FOURS = blocks.add(HEALTH_VALUES / 4);
const HEALTH_IN_SHIFTED_FOURS = blocks.add(HEALTH_VALUES / 4 + 1);
const HEALTH_IN_EIGHTS = blocks.add(Math.ceil(HEALTH_VALUES / 8));
const HEALTH_IN_SHIFTED_EIGHTS = blocks.add(Math.ceil(HEALTH_VALUES / 8));
const WEAPON = blocks.add(STRONGEST_WEAPON + 1);
const REACH = blocks.add(ACE + 1);
/** The weapon in twos with its reach in threes. */
const ARMS = blocks.add(ARMS_SIDE * ARMS_SIDE);
/** By kind and by band. 0 is a flight, which carries nothing and forbids the next. */
const CARRIED = blocks.add(USUAL_KINDS);
const CARRIED_BAND = blocks.add(BANDS);
/** By kind: a card that is still to play, whether unseen, fled or carried. The second of unseen twins has its own. */
const LEFT = blocks.add(2 * USUAL_KINDS);
const UNSEEN_COUNT = blocks.add(44);
/** The unseen monsters' sum in eights, and the potions' in fours. */
const UNSEEN_MONSTERS = blocks.add(27);
const UNSEEN_POTIONS = blocks.add(14);
/** A fled card by kind, and by band with the flight that it was in. */
const FLED = blocks.add(USUAL_KINDS);
const FLED_IN_FLIGHT = blocks.add((LAST_FLIGHT + 1) * BANDS);

export const BASIC_INPUTS = blocks.count;

/** The deck as the player knows it. */
export interface KnownDeck {
  readonly unseenCount: number;
  readonly unseenSet: CardSet;
  readonly fledSet: CardSet;
}

/** Each method adds the inputs for one fact to `list`. */
export class InputList {
  count = 0;

  constructor(protected readonly list: Int32Array) {}

  /** Turns off the inputs listed from `from` on. */
  negate(from: number): void {
    for (let index = from; index < this.count; index++) this.list[index] = ~this.list[index];
  }

  /** `others` are the unseen cards listed before it. */
  unseenCard(card: Card, others: CardSet): void {
    this.list[this.count++] = LEFT + 2 * USUAL_KIND_OF[card] + +others.hasTwinOf(card);
  }

  unseenTotals({ unseenCount, unseenSet }: KnownDeck): void {
    const { list, count } = this;
    list[count] = UNSEEN_COUNT + Math.min(MOST_UNSEEN, unseenCount);
    list[count + 1] = UNSEEN_MONSTERS + (unseenSet.monsterSum >> 3);
    list[count + 2] = UNSEEN_POTIONS + (Math.min(MOST_POTIONS, unseenSet.potionSum) >> 2);
    this.count += 3;
  }

  /** The fled cards from `fled[from]` to `fled[to - 1]`, which went under together. */
  flight(fled: Uint8Array, from: number, to: number): void {
    const { list } = this;
    const flight = FLED_IN_FLIGHT + Math.min(LAST_FLIGHT, from >> 2) * BANDS;
    for (let place = from; place < to; place++) {
      const kind = USUAL_KIND_OF[fled[place]];
      list[this.count++] = FLED + kind;
      list[this.count++] = flight + BAND_OF[kind];
      list[this.count++] = LEFT + 2 * kind;
    }
  }

  fledTotals(_deck: KnownDeck): void {
    // The basic inputs have none.
  }

  health(health: number): void {
    const { list, count } = this;
    list[count] = HEALTH + health;
    list[count + 1] = HEALTH_IN_FOURS + (health >> 2);
    list[count + 2] = HEALTH_IN_SHIFTED_FOURS + ((health + 2) >> 2);
    list[count + 3] = HEALTH_IN_EIGHTS + (health >> 3);
    list[count + 4] = HEALTH_IN_SHIFTED_EIGHTS + ((health + 4) >> 3);
    this.count += 5;
  }

  /** `carried` is `NO_CARD` after a flight. */
  hero(status: Status, carried: Card, _deck: KnownDeck): void {
    this.health(healthOf(status));
    const { list, count } = this;
    const weapon = Math.min(STRONGEST_WEAPON, weaponOf(status));
    const reach = reachOf(status);
    const kind = carried === NO_CARD ? 0 : USUAL_KIND_OF[carried];
    list[count] = WEAPON + weapon;
    list[count + 1] = REACH + reach;
    list[count + 2] = ARMS + ((weapon + 1) >> 1) * ARMS_SIDE + (((reach + 1) / 3) | 0);
    list[count + 3] = CARRIED + kind;
    list[count + 4] = CARRIED_BAND + BAND_OF[kind];
    list[count + 5] = LEFT + 2 * kind;
    this.count += 6;
  }
}
