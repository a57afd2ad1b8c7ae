// What the depth-first search can tell from the cards left, whatever their order: a bound that no play can beat,
// and a guess at which choice to try first.
import { larger, smaller } from "../../../core/branchless.js";
import { type Card, CLUBS, SPADES, standardDeck } from "../../../core/cards.js";
import { isMonster, isWeapon, strength } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { CardSet, damageOf, highest, type Ranks, ranksUpTo, secondHighest, sumOf } from "./card-set.js";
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
  /** The cards still to play. Call `update` after changing them. */
  readonly left = new CardSet();
  private readonly twinsNeedTwoWeapons: boolean;
  /** The strengths of which a monster is left, and of which two are. */
  private monsters: Ranks = 0;
  private twins: Ranks = 0;
  private potions = 0;
  private bestWeapon = 0;
  private secondWeapon = 0;

  constructor(rules: ScoundrelRules) {
    this.twinsNeedTwoWeapons = rules.wear === "strict";
  }

  update(): void {
    const { suits, weapons, potionSum } = this.left;
    this.monsters = suits[CLUBS] | suits[SPADES];
    this.twins = suits[CLUBS] & suits[SPADES];
    this.potions = potionSum;
    this.bestWeapon = highest(weapons);
    this.secondWeapon = secondHighest(weapons);
  }

  /**
   * Higher is tried first. It is `HOPELESS` if the hero would finish below `target` even though every potion
   * healed in full and each monster met the best weapon that it could.
   */
  priority(status: Status, target: number): number {
    const { bestWeapon, secondWeapon } = this;
    const held = weaponOf(status);
    const inReach = ranksUpTo(reachOf(status));
    const damage =
      this.leastDamage(~inReach, bestWeapon, secondWeapon) +
      this.leastDamage(inReach, larger(bestWeapon, held), larger(secondWeapon, smaller(bestWeapon, held)));
    if (healthOf(status) + this.potions - damage < target) return HOPELESS;
    const prey = this.monsters & inReach;
    const saved = sumOf(prey) - damageOf(prey, held);
    return HEALTH * healthOf(status) + WEAPON_HELD * held + DAMAGE_SAVED * saved - DAMAGE_AHEAD * damage;
  }

  private leastDamage(ranks: Ranks, best: number, second: number): number {
    const forTwins = this.twinsNeedTwoWeapons ? second : best;
    return damageOf(this.monsters & ranks, best) + damageOf(this.twins & ranks, forTwins);
  }
}
