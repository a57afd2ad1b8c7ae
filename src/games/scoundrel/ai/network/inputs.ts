// What the value network is told about a position between rooms, and about the rules.

import { ACE, type Card, makeCard, NO_CARD, suitOf } from "../../../../core/cards.js";
import { atLeastZero, larger, smaller } from "../../../../core/fast/branchless.js";
import { Flight } from "../../rules/flight.js";
import { isMonster, isWeapon, ROOM_SIZE, strength } from "../../rules/moves.js";
import { fullHealthOf, MOST_CARDS, type ScoundrelRules } from "../../rules/switches.js";
import { type CardSet, damageOf, highest, type Ranks, ranksUpTo, secondHighest, sumOf } from "../card-set.js";
import type { Heuristic } from "../heuristic.js";
import { healthOf, KIND_OF, reachOf, type Status, USUAL_KINDS, weaponOf } from "../status.js";
import * as at from "./layout.js";

const { BANDS, HOUSE_RULE, STEPS, STRENGTHS, USUAL_HEALTH, USUAL_UNSEEN, USUAL_WEAPON } = at;

/** The rules that change what a position is worth and that its cards do not show, in the order of their blocks. */
const HOUSE_RULES: readonly ((rules: ScoundrelRules) => boolean)[] = [
  (rules) => rules.wear === "loose",
  (rules) => rules.wear === "none",
  (rules) => rules.flee === "never",
  (rules) => new Flight(rules).shuffles,
  (rules) => rules.potions === "any",
  (rules) => fullHealthOf(rules) < USUAL_HEALTH - 2,
  (rules) => fullHealthOf(rules) > USUAL_HEALTH + 2,
];

/** A red court card or ace counts as the ten of its suit, and has a further input of its own. */
const USUAL_KIND_OF = Uint8Array.from(KIND_OF, (kind, card) =>
  kind < USUAL_KINDS ? kind : KIND_OF[makeCard(USUAL_WEAPON, suitOf(card))],
);
const BAND_OF = Uint8Array.from(
  [1, 3, 3, 3, 2, 2, 3, 2, 2, 2, 3, 3, 3].flatMap((kinds, band) => Array<number>(kinds).fill(band)),
);
const STAGE_OF = Uint8Array.from(
  { length: MOST_CARDS },
  (_, unseen) => at.STAGE_STARTS.filter((start) => start <= unseen).length - 1,
);

/** The deck as the player knows it. */
export interface KnownDeck {
  readonly unseenCount: number;
  readonly unseenSet: CardSet;
  readonly fledSet: CardSet;
  /** It faces the cards of both. */
  readonly heuristic: Heuristic;
}

function step(value: number): number {
  return smaller(STEPS - 1, atLeastZero(value));
}

/** The damage that the hero's weapon could save on the monsters of `set`, if it wore no further. */
function saved({ monsters, twins }: CardSet, weapon: number, inReach: Ranks): number {
  const first = monsters & inReach;
  const second = twins & inReach;
  return sumOf(first) + sumOf(second) - damageOf(first, weapon) - damageOf(second, weapon);
}

/** Each method adds the inputs for one fact to `list`. */
export class InputList {
  count = 0;
  private readonly fullHealth: number;
  /** The blocks of the house rules in force. */
  private readonly houseRules: Int32Array;

  constructor(
    private readonly list: Int32Array,
    rules: ScoundrelRules,
  ) {
    this.fullHealth = fullHealthOf(rules);
    this.houseRules = Int32Array.from(
      HOUSE_RULES.flatMap((holds, place) => (holds(rules) ? [at.HOUSE_RULES + place * HOUSE_RULE.size] : [])),
    );
  }

  /** Turns off the inputs listed from `from` on. */
  negate(from: number): void {
    for (let index = from; index < this.count; index++) this.list[index] = ~this.list[index];
  }

  ceiling(): void {
    const gap = this.fullHealth - USUAL_HEALTH;
    const steps = Math.min(at.CEILING_STEPS, Math.abs(gap) >> 1);
    for (let place = 0; place < steps; place++)
      this.add((gap < 0 ? at.LOWER_CEILING : at.HIGHER_CEILING) + place);
    if (gap % 2 !== 0) this.add(at.ODD_CEILING + +(gap > 0));
  }

  /** `others` are the unseen cards listed before it. */
  unseenCard(card: Card, others: CardSet): void {
    this.add(at.LEFT + 2 * USUAL_KIND_OF[card] + +others.hasTwinOf(card));
    this.added(at.ADDED_UNSEEN, card);
  }

  unseenTotals({ unseenCount, unseenSet }: KnownDeck): void {
    const { monsterSum, potionSum } = unseenSet;
    this.add(at.UNSEEN_COUNT + smaller(USUAL_UNSEEN, unseenCount));
    this.add(at.UNSEEN_MONSTERS + (monsterSum >> 3));
    this.add(at.UNSEEN_POTIONS + (smaller(at.USUAL_POTIONS, potionSum) >> 2));
    this.weapons(at.UNSEEN_WEAPONS, unseenSet.weapons);
    this.add(at.UNSEEN_MONSTER_MEAN + step(((3 * monsterSum) / unseenCount) | 0));
    this.add(at.UNSEEN_POTION_MEAN + step(((5 * potionSum) / unseenCount) | 0));
    if (unseenCount > USUAL_UNSEEN) this.add(at.ADDED_COUNT + unseenCount - USUAL_UNSEEN - 1);
    if (potionSum > at.USUAL_POTIONS) this.add(at.ADDED_POTIONS + ((potionSum - at.USUAL_POTIONS) >> 2));
    this.underHouseRules(HOUSE_RULE.stage + STAGE_OF[unseenCount]);
  }

  /** The fled cards from `fled[from]` to `fled[to - 1]`, which went under together. */
  flight(fled: Uint8Array, from: number, to: number): void {
    const flight = at.FLED_IN_FLIGHT + smaller(at.LAST_FLIGHT, from >> 2) * BANDS;
    let monsters = 0;
    let weapon = 0;
    let potion = 0;
    for (let place = from; place < to; place++) {
      const card = fled[place];
      const kind = USUAL_KIND_OF[card];
      this.add(at.FLED + kind);
      this.add(flight + BAND_OF[kind]);
      this.add(at.LEFT + 2 * kind);
      this.added(at.ADDED_FLED, card);
      if (isMonster(card)) monsters += strength(card);
      else if (isWeapon(card)) weapon = larger(weapon, strength(card));
      else potion = larger(potion, strength(card));
    }
    const arms = smaller(3, (weapon + 3) >> 2);
    this.add(at.FLED_ROOM + (((monsters / 6) | 0) * 4 + arms) * 3 + smaller(2, ((potion + 5) / 6) | 0));
  }

  fledTotals({ fledSet }: KnownDeck): void {
    const { monsters, twins, weapons, potionSum } = fledSet;
    this.weapons(at.FLED_WEAPONS, weapons);
    this.add(at.FLED_MONSTERS + step(fledSet.monsterSum >> 3));
    this.add(at.FLED_POTIONS + step(potionSum >> 2));
    // One monster of each strength meets the best weapon, and its twin the second best.
    const cost = damageOf(monsters, highest(weapons)) + damageOf(twins, secondHighest(weapons)) - potionSum;
    this.add(at.FLED_COST + step((cost + 32) >> 2));
  }

  health(health: number): void {
    const { list, count } = this;
    list[count] = at.HEALTH + health;
    list[count + 1] = at.HEALTH_IN_FOURS + (health >> 2);
    list[count + 2] = at.HEALTH_IN_SHIFTED_FOURS + ((health + 2) >> 2);
    list[count + 3] = at.HEALTH_IN_EIGHTS + (health >> 3);
    list[count + 4] = at.HEALTH_IN_SHIFTED_EIGHTS + ((health + 4) >> 3);
    this.count += 5;
  }

  /** `carried` is `NO_CARD` after a flight. */
  hero(status: Status, carried: Card, deck: KnownDeck): void {
    const { unseenCount, unseenSet, fledSet } = deck;
    const stage = STAGE_OF[unseenCount];
    const health = healthOf(status);
    const weapon = weaponOf(status);
    const usualWeapon = smaller(USUAL_WEAPON, weapon);
    const reach = reachOf(status);
    const roughArms = smaller(3, (weapon / 3) | 0) * 3 + ((reach / 5) | 0);
    const hasFled = carried === NO_CARD;
    const kind = hasFled ? 0 : USUAL_KIND_OF[carried];
    const savesUnseen = saved(unseenSet, weapon, ranksUpTo(reach));
    const threat = (((ROOM_SIZE - 1) * (unseenSet.monsterSum - savesUnseen)) / unseenCount) | 0;
    const healthAfter = health + (hasFled ? 0 : this.carry(status, carried));
    const usualAfter = smaller(USUAL_HEALTH, healthAfter);
    const slack = (healthAfter + deck.heuristic.slack(status) + 12) >> 2;
    this.health(health);
    if (hasFled) this.add(at.FLIGHT_BY_UNSEEN + unseenCount);

    const { list, count } = this;
    list[count] = at.WEAPON + usualWeapon;
    list[count + 1] = at.REACH + reach;
    list[count + 2] = at.ARMS + ((usualWeapon + 1) >> 1) * at.ARMS_SIDE + (((reach + 1) / 3) | 0);
    list[count + 3] = at.CARRIED + kind;
    list[count + 4] = at.CARRIED_BAND + BAND_OF[kind];
    list[count + 5] = at.LEFT + 2 * kind;
    list[count + 6] = at.THREAT + step(threat);
    list[count + 7] = at.HEALTH_AFTER_CARRIED + ACE + usualAfter;
    list[count + 8] = at.SAFETY + (hasFled ? STEPS : 0) + step((usualAfter - threat + 28) >> 1);
    list[count + 9] = at.SAVES_UNSEEN + step(savesUnseen >> 3);
    list[count + 10] = at.SAVES_FLED + step(saved(fledSet, weapon, ranksUpTo(reach)) >> 2);
    list[count + 11] = at.SLACK + stage * STEPS + step(slack);
    list[count + 12] = at.HEALTH_BY_STAGE + stage * 7 + ((smaller(USUAL_HEALTH, health) / 3) | 0);
    list[count + 13] = at.ARMS_BY_STAGE + stage * 12 + roughArms;
    list[count + 14] = at.CARRIED_BY_STAGE + stage * BANDS + BAND_OF[kind];
    this.count += 15;

    if (weapon > USUAL_WEAPON) this.add(at.ADDED_WEAPON + weapon - USUAL_WEAPON - 1);
    if (slack >= STEPS) this.add(at.SURPLUS_SLACK + smaller(3, (slack - STEPS) >> 2));
    if (this.fullHealth !== USUAL_HEALTH) this.add(at.HEALTH_MISSING + step(this.fullHealth - health));
    if (health > USUAL_HEALTH)
      this.add(at.SURPLUS_BY_STAGE + stage * 8 + smaller(7, (health - USUAL_HEALTH) >> 2));
    if (healthAfter > USUAL_HEALTH)
      this.add(at.SURPLUS_SAFETY + (hasFled ? STEPS : 0) + step((healthAfter - threat + 4) >> 1));
    if (this.houseRules.length === 0) return;
    this.underHouseRules(HOUSE_RULE.health + smaller(11, (health / 3) | 0));
    this.underHouseRules(HOUSE_RULE.arms + roughArms);
    this.underHouseRules(HOUSE_RULE.carried + BAND_OF[kind]);
    this.underHouseRules(HOUSE_RULE.slack + (step(slack) >> 1));
  }

  /** Lists the carried card's effect, and returns what it does to health. */
  private carry(status: Status, card: Card): number {
    const value = strength(card);
    const weapon = weaponOf(status);
    this.added(at.ADDED_CARRIED, card);
    if (isMonster(card)) {
      const isInReach = value <= reachOf(status);
      const damage = isInReach ? atLeastZero(value - weapon) : value;
      this.add(at.CARRIED_EFFECT + (isInReach ? 0 : STRENGTHS) + damage);
      return -damage;
    }
    if (isWeapon(card)) {
      const row = reachOf(status) > USUAL_WEAPON ? 3 : 4;
      this.add(at.CARRIED_EFFECT + row * STRENGTHS + ((ACE + value - weapon) >> 1));
      return 0;
    }
    const healing = smaller(value, atLeastZero(this.fullHealth - healthOf(status)));
    this.add(at.CARRIED_EFFECT + 2 * STRENGTHS + healing);
    return healing;
  }

  private weapons(block: number, weapons: Ranks): void {
    this.add(block + highest(weapons));
    this.add(block + STRENGTHS + secondHighest(weapons));
  }

  private added(block: number, card: Card): void {
    if (KIND_OF[card] >= USUAL_KINDS) this.add(block + KIND_OF[card] - USUAL_KINDS);
  }

  private underHouseRules(input: number): void {
    const { houseRules } = this;
    for (let rule = 0; rule < houseRules.length; rule++) this.add(houseRules[rule] + input);
  }

  private add(input: number): void {
    this.list[this.count++] = input;
  }
}
