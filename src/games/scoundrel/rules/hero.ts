// What a card does to the player. The engine, the solver and the bots all play cards through this class.

import { ACE, type Card } from "../../../core/cards.js";
import { atLeastZero, smaller } from "../../../core/fast/branchless.js";
import type { Move } from "../../../core/game.js";
import { cardPlayed, isMonster, isPotion, isWeapon, strength, usesWeapon, withWeapon } from "./moves.js";
import { fullHealthOf, type ScoundrelRules } from "./switches.js";

export const UNARMED = 0;
const STRONGEST_MONSTER = ACE;

export class HeroStatus {
  readonly health: number = 0;
  /** The weapon's strength, or `UNARMED`. */
  readonly weapon: number = UNARMED;
  /** The strongest monster that the weapon may hit: 14 when fresh, and 0 without a weapon. */
  readonly weaponReach: number = 0;
  /** Whether another potion in this room would do nothing. */
  readonly potionSpent: boolean = false;
}

export class Hero implements HeroStatus {
  health: number;
  weapon: number;
  weaponReach: number;
  potionSpent = false;

  readonly fullHealth: number;
  private readonly firstHealth: number;
  private readonly firstWeapon: number;
  private readonly firstReach: number;
  private readonly onePotionARoom: boolean;
  private readonly potionBonus: boolean;
  private readonly weaponsWear: boolean;
  /** How much weaker than the last kill the next must be. */
  private readonly wearMargin: number;

  constructor(rules: ScoundrelRules) {
    this.fullHealth = fullHealthOf(rules);
    this.health = this.firstHealth = rules.health | 0;
    this.weapon = this.firstWeapon = rules.weapon | 0;
    this.weaponReach = this.firstReach = this.weapon === UNARMED ? 0 : STRONGEST_MONSTER;
    this.onePotionARoom = rules.potions === "one";
    this.potionBonus = rules.potionBonus;
    this.weaponsWear = rules.wear !== "none";
    this.wearMargin = rules.wear === "strict" ? 1 : 0;
  }

  get dead(): boolean {
    return this.health <= 0;
  }

  reset(): void {
    this.health = this.firstHealth;
    this.weapon = this.firstWeapon;
    this.weaponReach = this.firstReach;
    this.potionSpent = false;
  }

  /** Takes on the status of another hero, or of a view. */
  copyFrom(other: HeroStatus): void {
    this.health = other.health;
    this.weapon = other.weapon;
    this.weaponReach = other.weaponReach;
    this.potionSpent = other.potionSpent;
  }

  enterRoom(): void {
    this.potionSpent = false;
  }

  /** A weapon that has killed works only on monsters weaker than its last kill. */
  canUseWeapon(monster: Card): boolean {
    return strength(monster) <= this.weaponReach;
  }

  /** The weapon's reach once it has killed a monster of this strength. */
  reachAfter(kill: number): number {
    return this.weaponsWear ? kill - this.wearMargin : STRONGEST_MONSTER;
  }

  /** The moves that play one of `cards`, in the game's order. */
  playsOf(cards: readonly Card[]): Move[] {
    return cards.flatMap((card) =>
      isMonster(card) && this.canUseWeapon(card) ? [card, withWeapon(card)] : card,
    );
  }

  /** The score of a game that is won, with `last` as its last card. */
  scoreOfWin(last: Card): number {
    const earnsBonus = this.potionBonus && isPotion(last) && this.health === this.fullHealth;
    return this.health + (earnsBonus ? strength(last) : 0);
  }

  /** Plays any legal move but `FLEE`. */
  play(move: Move): void {
    const card = cardPlayed(move);
    if (isPotion(card)) this.drink(strength(card));
    else if (isWeapon(card)) this.equip(strength(card));
    else if (usesWeapon(move)) this.strike(strength(card));
    else this.health -= strength(card);
  }

  private drink(potion: number): void {
    if (this.potionSpent) return;
    this.health = smaller(this.fullHealth, this.health + potion);
    this.potionSpent = this.onePotionARoom;
  }

  private equip(weapon: number): void {
    this.weapon = weapon;
    this.weaponReach = STRONGEST_MONSTER;
  }

  private strike(monster: number): void {
    this.health -= atLeastZero(monster - this.weapon);
    this.weaponReach = this.reachAfter(monster);
  }
}
