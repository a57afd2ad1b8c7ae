// The hero between rooms, packed into one integer so that searches can store and compare it cheaply.
import { ACE, type Card, JACK, LOWEST_RANK, standardDeck } from "../../../core/cards.js";
import type { HeroStatus } from "../rules/hero.js";
import { isMonster, isWeapon, strength } from "../rules/moves.js";

/** Health in seven bits, then the *arms*: the weapon and its reach, in four bits each. A spare bit follows each. */
export type Status = number;

const WEAPON_AT = 8;
const REACH_AT = 13;
const HEALTH_BITS = 127;
/** One subtraction compares all three values: a smaller one borrows from its spare bit. */
const SPARE_BITS = (HEALTH_BITS + 1) | (16 << WEAPON_AT) | (16 << REACH_AT);

export function makeStatus(health: number, weapon: number, weaponReach: number): Status {
  // A weapon that can hit nothing is no weapon.
  return weaponReach < LOWEST_RANK ? health : health | (weapon << WEAPON_AT) | (weaponReach << REACH_AT);
}

export function statusOf({ health, weapon, weaponReach }: HeroStatus): Status {
  return makeStatus(health, weapon, weaponReach);
}

export function heroOf(status: Status, potionSpent: boolean): HeroStatus {
  return { health: healthOf(status), weapon: weaponOf(status), weaponReach: reachOf(status), potionSpent };
}

export function healthOf(status: Status): number {
  return status & HEALTH_BITS;
}

export function weaponOf(status: Status): number {
  return (status >> WEAPON_AT) & 15;
}

export function reachOf(status: Status): number {
  return (status >> REACH_AT) & 15;
}

/** The status with no health. */
export function armsOf(status: Status): Status {
  return status & ~HEALTH_BITS;
}

/** Whether `status` has as much health, as strong a weapon and as long a reach: it can do all that `other` can. */
export function isAsGood(status: Status, other: Status): boolean {
  return (((status | SPARE_BITS) - other) & SPARE_BITS) === SPARE_BITS;
}

/** Twin monsters play alike, so the usual 44 cards are of 31 kinds. They are numbered from 1, and 0 is no card. */
export const USUAL_KINDS = 32;
/** The red court cards and red aces come after them. */
export const KINDS = USUAL_KINDS + 8;

const MONSTER_KINDS = ACE - LOWEST_RANK + 1;
const WEAPON_KINDS = 9;

export const KIND_OF = Uint8Array.from(standardDeck(), (card: Card) => {
  const step = strength(card) - LOWEST_RANK + 1;
  if (isMonster(card)) return step;
  if (strength(card) >= JACK) return USUAL_KINDS + 2 * (strength(card) - JACK) + (isWeapon(card) ? 0 : 1);
  return step + MONSTER_KINDS + (isWeapon(card) ? 0 : WEAPON_KINDS);
});
