// The inputs that the second network adds to the first's: sums that a player would work out, such as what the next
// room is likely to cost with this weapon. A small network learns such products of its inputs only slowly.
import { atLeastZero, larger, smaller } from "../../../../core/branchless.js";
import { ACE, type Card, CLUBS, HEARTS, NO_CARD, SPADES } from "../../../../core/cards.js";
import { isMonster, isWeapon, ROOM_SIZE, strength } from "../../rules/moves.js";
import { MOST_CARDS } from "../../rules/switches.js";
import { type CardSet, damageOf, highest, type Ranks, ranksUpTo, secondHighest, sumOf } from "../card-set.js";
import { healthOf, KIND_OF, KINDS, reachOf, type Status, USUAL_KINDS, weaponOf } from "../status.js";
import {
  BANDS,
  BASIC_INPUTS,
  Blocks,
  bandOf,
  InputList,
  type KnownDeck,
  MOST_UNSEEN,
  STRONGEST_WEAPON,
} from "./inputs.js";

/** Stages of the game begin at these counts of unseen cards. */
const STAGE_STARTS = [0, 4, 7, 13, 21, 29];
const STAGES = STAGE_STARTS.length;
const STAGE_OF = Uint8Array.from(
  { length: MOST_CARDS },
  (_, unseen) => STAGE_STARTS.filter((start) => start <= unseen).length - 1,
);
const STRENGTHS = ACE + 1;
/** Most sums are told in this many steps. */
const STEPS = 24;
const USUAL_HEALTH = 20;
const ADDED_KINDS = KINDS - USUAL_KINDS;

const blocks = new Blocks(BASIC_INPUTS);

// The unseen cards and the fled ones: their best two weapons, and how many monsters, weapons and potions they hold.
const UNSEEN_WEAPONS = blocks.add(2 * STRENGTHS);
const UNSEEN_MONSTER_MEAN = blocks.add(STEPS);
const UNSEEN_POTION_MEAN = blocks.add(STEPS);
const FLED_WEAPONS = blocks.add(2 * STRENGTHS);
const FLED_MONSTERS = blocks.add(STEPS);
const FLED_POTIONS = blocks.add(STEPS);
/** What the fled monsters cost against the fled weapons, less the fled potions. */
const FLED_COST = blocks.add(STEPS);
/** A fled room's monsters in sixes, with its best weapon in fours and its best potion in sixes. */
const FLED_ROOM = blocks.add(10 * 4 * 3);

/** The mean damage of the next three cards, with the weapon held. */
const THREAT = blocks.add(STEPS);
/** Health after the carried card, and that less the threat, for a room that may be fled and one that may not. */
const HEALTH_AFTER_CARRIED = blocks.add(STEPS + USUAL_HEALTH);
const SAFETY = blocks.add(2 * STEPS);
/** A carried monster's damage in reach and out of it, a potion's healing, or a weapon's gain over a fresh or worn one. */
const CARRIED_EFFECT = blocks.add(5 * STRENGTHS);
/** The damage that the weapon could still save, on the unseen monsters and on the fled ones. */
const SAVES_UNSEEN = blocks.add(STEPS);
const SAVES_FLED = blocks.add(STEPS);
/** Health and all the potions left, less what all the monsters left cost against the best weapons left. */
const SLACK = blocks.add(STAGES * STEPS);
const HEALTH_BY_STAGE = blocks.add(STAGES * 7);
const ARMS_BY_STAGE = blocks.add(STAGES * 4 * 3);
const CARRIED_BY_STAGE = blocks.add(STAGES * BANDS);
const FLIGHT_BY_UNSEEN = blocks.add(MOST_CARDS);

// What `add` and `weapon` bring beyond the usual deck. Under the default rules these stay 0.
const ADDED_UNSEEN = blocks.add(ADDED_KINDS);
const ADDED_FLED = blocks.add(ADDED_KINDS);
const ADDED_CARRIED = blocks.add(ADDED_KINDS);
const ADDED_WEAPON = blocks.add(ACE - STRONGEST_WEAPON);
const ADDED_COUNT = blocks.add(MOST_CARDS - MOST_UNSEEN);

export const SUMMARY_INPUTS = blocks.count;

function step(value: number): number {
  return smaller(STEPS - 1, atLeastZero(value));
}

function saved(set: CardSet, weapon: number, inReach: Ranks): number {
  const clubs = set.suits[CLUBS] & inReach;
  const spades = set.suits[SPADES] & inReach;
  return sumOf(clubs) + sumOf(spades) - damageOf(clubs, weapon) - damageOf(spades, weapon);
}

/** One monster of each strength meets the best weapon, and its twin the second best. */
function costOf(clubs: Ranks, spades: Ranks, best: number, second: number): number {
  return damageOf(clubs | spades, best) + damageOf(clubs & spades, second);
}

export class SummaryList extends InputList {
  constructor(
    list: Int32Array,
    private readonly fullHealth: number,
  ) {
    super(list);
  }

  override unseenCard(card: Card, others: CardSet): void {
    super.unseenCard(card, others);
    this.added(ADDED_UNSEEN, card);
  }

  override unseenTotals(deck: KnownDeck): void {
    super.unseenTotals(deck);
    const { unseenCount, unseenSet } = deck;
    this.weapons(UNSEEN_WEAPONS, unseenSet.weapons);
    this.add(UNSEEN_MONSTER_MEAN + step(((3 * unseenSet.monsterSum) / unseenCount) | 0));
    this.add(UNSEEN_POTION_MEAN + step(((5 * unseenSet.potionSum) / unseenCount) | 0));
    if (unseenCount > MOST_UNSEEN) this.add(ADDED_COUNT + unseenCount - MOST_UNSEEN - 1);
  }

  override flight(fled: Uint8Array, from: number, to: number): void {
    super.flight(fled, from, to);
    let monsters = 0;
    let weapon = 0;
    let potion = 0;
    for (let place = from; place < to; place++) {
      const card = fled[place];
      if (isMonster(card)) monsters += strength(card);
      else if (isWeapon(card)) weapon = larger(weapon, strength(card));
      else potion = larger(potion, strength(card));
      this.added(ADDED_FLED, card);
    }
    const arms = smaller(3, (weapon + 3) >> 2);
    this.add(FLED_ROOM + (((monsters / 6) | 0) * 4 + arms) * 3 + smaller(2, ((potion + 5) / 6) | 0));
  }

  override fledTotals({ fledSet }: KnownDeck): void {
    const { suits, weapons, potionSum } = fledSet;
    this.weapons(FLED_WEAPONS, weapons);
    this.add(FLED_MONSTERS + step(fledSet.monsterSum >> 3));
    this.add(FLED_POTIONS + step(potionSum >> 2));
    const cost = costOf(suits[CLUBS], suits[SPADES], highest(weapons), secondHighest(weapons)) - potionSum;
    this.add(FLED_COST + step((cost + 32) >> 2));
  }

  override hero(status: Status, carried: Card, deck: KnownDeck): void {
    super.hero(status, carried, deck);
    const { unseenCount, unseenSet, fledSet } = deck;
    const stage = STAGE_OF[unseenCount];
    const health = smaller(USUAL_HEALTH, healthOf(status));
    const weapon = weaponOf(status);
    const reach = reachOf(status);
    const savesUnseen = saved(unseenSet, weapon, ranksUpTo(reach));
    const threat = (((ROOM_SIZE - 1) * (unseenSet.monsterSum - savesUnseen)) / unseenCount) | 0;
    const change = carried === NO_CARD ? 0 : this.carry(status, carried);
    const healthAfter = smaller(USUAL_HEALTH, healthOf(status) + change);
    if (carried === NO_CARD) this.add(FLIGHT_BY_UNSEEN + unseenCount);
    if (weapon > STRONGEST_WEAPON) this.add(ADDED_WEAPON + weapon - STRONGEST_WEAPON - 1);

    const { list, count } = this;
    list[count] = THREAT + step(threat);
    list[count + 1] = HEALTH_AFTER_CARRIED + ACE + healthAfter;
    list[count + 2] = SAFETY + (carried === NO_CARD ? STEPS : 0) + step((healthAfter - threat + 28) >> 1);
    list[count + 3] = SAVES_UNSEEN + step(savesUnseen >> 3);
    list[count + 4] = SAVES_FLED + step(saved(fledSet, weapon, ranksUpTo(reach)) >> 2);
    list[count + 5] = SLACK + stage * STEPS + step((this.slack(status, change, deck) + 12) >> 2);
    list[count + 6] = HEALTH_BY_STAGE + stage * 7 + ((health / 3) | 0);
    list[count + 7] = ARMS_BY_STAGE + (stage * 4 + smaller(3, (weapon / 3) | 0)) * 3 + ((reach / 5) | 0);
    list[count + 8] = CARRIED_BY_STAGE + stage * BANDS + bandOf(carried);
    this.count += 9;
  }

  /** Lists the carried card's effect, and returns what it does to health. */
  private carry(status: Status, card: Card): number {
    const value = strength(card);
    const weapon = weaponOf(status);
    this.added(ADDED_CARRIED, card);
    if (isMonster(card)) {
      const isInReach = value <= reachOf(status);
      const damage = isInReach ? atLeastZero(value - weapon) : value;
      this.add(CARRIED_EFFECT + (isInReach ? 0 : STRENGTHS) + damage);
      return -damage;
    }
    if (isWeapon(card)) {
      const row = reachOf(status) > STRONGEST_WEAPON ? 3 : 4;
      this.add(CARRIED_EFFECT + row * STRENGTHS + ((ACE + value - weapon) >> 1));
      return 0;
    }
    const healing = smaller(value, atLeastZero(this.fullHealth - healthOf(status)));
    this.add(CARRIED_EFFECT + 2 * STRENGTHS + healing);
    return healing;
  }

  private slack(status: Status, change: number, { unseenSet, fledSet }: KnownDeck): number {
    const unseen = unseenSet.suits;
    const fled = fledSet.suits;
    const weapons = unseenSet.weapons | fledSet.weapons;
    const best = highest(weapons);
    const second = secondHighest(weapons);
    const held = weaponOf(status);
    const inReach = ranksUpTo(reachOf(status));
    const clubs = unseen[CLUBS] | fled[CLUBS];
    const spades = unseen[SPADES] | fled[SPADES];
    const cost =
      costOf(clubs & ~inReach, spades & ~inReach, best, second) +
      costOf(clubs & inReach, spades & inReach, larger(best, held), larger(second, smaller(best, held)));
    return healthOf(status) + change + sumOf(unseen[HEARTS] | fled[HEARTS]) - cost;
  }

  private weapons(block: number, weapons: Ranks): void {
    this.add(block + highest(weapons));
    this.add(block + STRENGTHS + secondHighest(weapons));
  }

  private added(block: number, card: Card): void {
    if (KIND_OF[card] >= USUAL_KINDS) this.add(block + KIND_OF[card] - USUAL_KINDS);
  }

  private add(input: number): void {
    this.list[this.count++] = input;
  }
}
