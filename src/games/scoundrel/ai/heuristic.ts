// What the solver can say of a position from which cards are left, whatever their order: a bound that no play can
// beat, and a guess at what is likely.
import {
  ACE,
  type Card,
  CLUBS,
  DIAMONDS,
  LOWEST_RANK,
  SPADES,
  SUITS,
  standardDeck,
  suitOf,
} from "../../../core/cards.js";
import { isMonster, isPotion, isWeapon, type ScoundrelRules, strength } from "../rules/rules.js";
import { healthOf, reachOf, type Status, weaponOf } from "./status.js";

const RANKS = ACE - LOWEST_RANK + 1;
const RANK_SETS = 1 << RANKS;
const STRONGEST_WEAPON = ACE;

function bitOf(rank: number): number {
  return 1 << (rank - LOWEST_RANK);
}

/** The highest rank in a set, or 0. */
function highest(ranks: number): number {
  return ranks === 0 ? 0 : 31 - Math.clz32(ranks) + LOWEST_RANK;
}

/** For each weapon and set of ranks, the damage taken if one monster of each rank meets that weapon. */
function damageTable(): Uint8Array {
  const table = new Uint8Array((STRONGEST_WEAPON + 1) * RANK_SETS);
  for (let weapon = 0; weapon <= STRONGEST_WEAPON; weapon++) {
    const row = weapon * RANK_SETS;
    for (let ranks = 1; ranks < RANK_SETS; ranks++) {
      const monster = highest(ranks);
      table[row + ranks] = table[row + (ranks ^ bitOf(monster))] + Math.max(0, monster - weapon);
    }
  }
  return table;
}

// The guess, in hundredths of a point of health. These weights only order the search. They were tuned for the
// fewest rooms searched.
const HEALTH = 100;
const WEAPON_HELD = 15;
const DAMAGE_SAVED = 6;
const DAMAGE_AHEAD = 50;

const CARD_WORTH = Int32Array.from(standardDeck(), (card) => {
  const points = strength(card);
  if (isMonster(card)) return -40 * points - 20 * Math.max(0, points - 7);
  return isWeapon(card) ? HEALTH * Math.max(0, points - 3) : 70 * points;
});

/** What having a card still to come adds to `Heuristic.priority`. */
export function worthOf(card: Card): number {
  return CARD_WORTH[card];
}

/** The priority of a position that cannot reach the target. */
export const HOPELESS = -1_000_000;

export class Heuristic {
  /** The ranks left in each suit, a bit each. */
  private readonly suits = new Int32Array(SUITS);
  private potions = 0;
  private readonly damages = damageTable();
  private readonly twinsNeedTwoWeapons: boolean;

  constructor(rules: ScoundrelRules) {
    this.twinsNeedTwoWeapons = rules.wear === "strict";
  }

  clear(): void {
    this.suits.fill(0);
    this.potions = 0;
  }

  add(card: Card): void {
    this.suits[suitOf(card)] |= bitOf(strength(card));
    if (isPotion(card)) this.potions += strength(card);
  }

  remove(card: Card): void {
    this.suits[suitOf(card)] &= ~bitOf(strength(card));
    if (isPotion(card)) this.potions -= strength(card);
  }

  /**
   * How promising the hero is. It is `HOPELESS` if the hero would finish below `target` even though every potion
   * healed in full and each monster met the best weapon that it could.
   */
  priority(status: Status, target: number): number {
    const { suits, damages } = this;
    const best = highest(suits[DIAMONDS]);
    const second = best === 0 ? 0 : highest(suits[DIAMONDS] ^ bitOf(best));
    const held = weaponOf(status);
    const inReach = held === 0 ? 0 : bitOf(reachOf(status) + 1) - 1;
    const damage =
      this.leastDamage(~inReach, best, second) +
      this.leastDamage(inReach, Math.max(best, held), Math.max(second, Math.min(best, held)));
    if (healthOf(status) + this.potions - damage < target) return HOPELESS;
    const prey = (suits[CLUBS] | suits[SPADES]) & inReach;
    const saved = damages[prey] - damages[held * RANK_SETS + prey];
    return HEALTH * healthOf(status) + WEAPON_HELD * held + DAMAGE_SAVED * saved - DAMAGE_AHEAD * damage;
  }

  private leastDamage(ranks: number, best: number, second: number): number {
    const { damages } = this;
    const clubs = this.suits[CLUBS] & ranks;
    const spades = this.suits[SPADES] & ranks;
    const forTwins = this.twinsNeedTwoWeapons ? second : best;
    return damages[best * RANK_SETS + (clubs | spades)] + damages[forTwins * RANK_SETS + (clubs & spades)];
  }
}
