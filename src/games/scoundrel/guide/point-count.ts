// The arithmetic of Scoundrel's strategy card.
import { Row } from "../../../ai/guide/row.js";
import { ACE, type Card, JACK, LOWEST_RANK } from "../../../core/cards.js";
import type { GuideNumbers } from "../../../core/kit/guide.js";
import type { HeroStatus } from "../rules/hero.js";
import { isMonster, isPotion, isWeapon, strength } from "../rules/moves.js";
import type { ScoundrelView } from "../rules/view.js";

/** A monster of this strength or more is *big*. */
export const BIG = 10;

export const MONSTER_PRICES = new Row("monster", {
  about: "what a monster costs",
  from: [2, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14],
  step: 1,
  min: 0,
  trend: 1,
  least: LOWEST_RANK,
  most: ACE,
  label: (strength) => (strength < JACK ? String(strength) : "JQKA"[strength - JACK]),
});

export function isBigMonster(card: Card): boolean {
  return isMonster(card) && strength(card) >= BIG;
}

export class PointCount {
  /** What the running count adds to a long reach. */
  private bonus = 0;
  private readonly prices: Int32Array;
  private readonly countsWeapon: boolean;
  private readonly countsMonster: boolean;
  private readonly countsHit: boolean;
  private readonly countsPotion: boolean;
  private readonly countsCompany: boolean;

  constructor(
    private readonly numbers: GuideNumbers,
    without?: string,
  ) {
    const priceOf = MONSTER_PRICES.lookup(numbers);
    this.prices = Int32Array.from({ length: ACE + 1 }, (_, monster) => priceOf(monster));
    this.countsWeapon = without !== "weapon";
    this.countsMonster = without !== "monster";
    this.countsHit = without !== "hit";
    this.countsPotion = without !== "potion";
    this.countsCompany = without !== "company";
  }

  /** `change` is how far the running count has moved since the start. Returns the count. */
  setCount(change: number): number {
    const count = this.numbers.countFrom + change;
    this.bonus = Math.max(0, count);
    return count;
  }

  health({ health }: HeroStatus): number {
    return 3 * health + Math.min(health, this.numbers.lowHealth) + Math.min(health, this.numbers.lastHealth);
  }

  weapon({ weapon, weaponReach }: HeroStatus): number {
    if (!this.countsWeapon) return 0;
    const { span, countReach } = this.numbers;
    const reach = weaponReach >= countReach ? weaponReach + this.bonus : weaponReach;
    return (this.edge(weapon) * Math.max(0, reach - span)) >> 1;
  }

  /** `held` is what the hero's weapon counts. */
  carried(card: Card, hero: HeroStatus, held: number): number {
    const { numbers } = this;
    const value = strength(card);
    if (isPotion(card)) return this.countsPotion ? this.potion(value) : 0;
    if (isWeapon(card)) {
      const spare = numbers.spare * this.edge(value);
      return spare - Math.floor(Math.min(spare, held) / numbers.overlap) + numbers.sparePlus;
    }
    const hit = this.countsHit && value <= hero.weaponReach ? Math.min(value, hero.weapon) + numbers.hit : 0;
    return this.countsMonster ? hit - this.prices[value] : hit;
  }

  /** A card that goes under the deck. */
  fled(card: Card): number {
    const value = strength(card);
    if (isPotion(card)) return this.potion(value);
    return isWeapon(card) ? this.numbers.fledWeapon * this.edge(value) : -this.prices[value];
  }

  armed(hero: HeroStatus): number {
    return Math.floor(this.weapon(hero) / this.numbers.armed);
  }

  company(room: readonly Card[]): number {
    if (!this.countsCompany) return 0;
    let big = 0;
    let potions = 0;
    let edge = 0;
    for (const card of room) {
      if (isBigMonster(card)) big++;
      else if (isPotion(card)) potions++;
      else if (isWeapon(card)) edge = Math.max(edge, this.edge(strength(card)));
    }
    const { crowd, glut } = this.numbers;
    return big * edge + Math.max(0, big - 1) * crowd + Math.max(0, potions - 1) * glut;
  }

  flight(view: ScoundrelView): number {
    let total = this.health(view) + this.weapon(view);
    for (const card of view.room) total += this.fled(card);
    return total + this.numbers.flee + this.armed(view) + this.company(view.room);
  }

  private edge(weapon: number): number {
    return Math.max(0, weapon - this.numbers.edge);
  }

  private potion(value: number): number {
    return this.numbers.potion * value + this.numbers.potionPlus;
  }
}
