// What can be told from the cards left, whatever their order: a bound that no play can beat, and a guess at which choice to try first.

import { type Card, standardDeck } from "../../../core/cards.js";
import { larger, smaller } from "../../../core/fast/branchless.js";
import { isMonster, isWeapon, strength } from "../rules/moves.js";
import { type CardSet, damageOf, highest, type Ranks, ranksUpTo, secondHighest, sumOf } from "./card-set.js";
import { healthOf, reachOf, type Status, weaponOf } from "./status.js";

// The guess, in hundredths of a point of health. These weights were tuned for the fewest rooms searched.
const HEALTH = 100;
const WEAPON_HELD = 15;
const DAMAGE_SAVED = 6;
const DAMAGE_AHEAD = 50;

const CARD_WORTH = Int32Array.from(standardDeck(), (card) => {
  const points = strength(card);
  if (isMonster(card)) return -40 * points - 20 * Math.max(0, points - 7);
  return isWeapon(card) ? HEALTH * Math.max(0, points - 3) : 70 * points;
});

/** What having a card still to come adds to a priority. */
export function worthOf(card: Card): number {
  return CARD_WORTH[card];
}

/** The priority of a position that cannot reach the target. */
export const HOPELESS = -1_000_000;

export class Heuristic {
  /** The strengths of which a monster is left, and of which two are. */
  private monsters: Ranks = 0;
  private twins: Ranks = 0;
  private potions = 0;
  private bestWeapon = 0;
  private secondWeapon = 0;

  constructor(private readonly twinsNeedTwoWeapons: boolean) {}

  /** Takes in the cards that are still to play. */
  face({ monsters, twins, weapons, potionSum }: CardSet): void {
    this.monsters = monsters;
    this.twins = twins;
    this.potions = potionSum;
    this.bestWeapon = highest(weapons);
    this.secondWeapon = secondHighest(weapons);
  }

  /** The most health that the hero could gain: every potion heals in full, and each monster meets the best weapon that it could. */
  slack(status: Status): number {
    return this.potions - this.leastDamage(status);
  }

  /** Higher is tried first. It is `HOPELESS` if even all the slack would leave the hero below `target`. */
  priority(status: Status, target: number): number {
    const damage = this.leastDamage(status);
    if (healthOf(status) + this.potions - damage < target) return HOPELESS;
    const held = weaponOf(status);
    const prey = this.monsters & ranksUpTo(reachOf(status));
    const saved = sumOf(prey) - damageOf(prey, held);
    return HEALTH * healthOf(status) + WEAPON_HELD * held + DAMAGE_SAVED * saved - DAMAGE_AHEAD * damage;
  }

  private leastDamage(status: Status): number {
    const { monsters, twins, bestWeapon } = this;
    const held = weaponOf(status);
    const inReach = ranksUpTo(reachOf(status));
    const forTwins = this.twinsNeedTwoWeapons ? this.secondWeapon : bestWeapon;
    const forTwinsInReach = larger(forTwins, this.twinsNeedTwoWeapons ? smaller(bestWeapon, held) : held);
    return (
      damageOf(monsters & ~inReach, bestWeapon) +
      damageOf(monsters & inReach, larger(bestWeapon, held)) +
      damageOf(twins & ~inReach, forTwins) +
      damageOf(twins & inReach, forTwinsInReach)
    );
  }
}
