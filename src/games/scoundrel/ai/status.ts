// The hero between rooms, packed into one integer so that searches can store and compare it cheaply.
import { ACE, type Card, JACK, LOWEST_RANK, standardDeck } from "../../../core/cards.js";
import type { HeroStatus } from "../rules/hero.js";
import { isMonster, isWeapon, strength } from "../rules/moves.js";

/** Health, weapon and the weapon's reach, a byte each. */
export type Status = number;

const BYTE = 255;
/** No value uses a byte's top bit, so one subtraction compares all three bytes: a smaller one clears its bit. */
const BORROW_BITS = 0x808080;

export function makeStatus(health: number, weapon: number, weaponReach: number): Status {
  // A weapon that can hit nothing is no weapon.
  return weaponReach < LOWEST_RANK ? health : health | (weapon << 8) | (weaponReach << 16);
}

export function statusOf({ health, weapon, weaponReach }: HeroStatus): Status {
  return makeStatus(health, weapon, weaponReach);
}

export function heroOf(status: Status, potionSpent: boolean): HeroStatus {
  return { health: healthOf(status), weapon: weaponOf(status), weaponReach: reachOf(status), potionSpent };
}

export function healthOf(status: Status): number {
  return status & BYTE;
}

export function weaponOf(status: Status): number {
  return (status >> 8) & BYTE;
}

export function reachOf(status: Status): number {
  return status >> 16;
}

/** Whether `status` has as much health, as strong a weapon and as long a reach: it can do all that `other` can. */
export function isAsGood(status: Status, other: Status): boolean {
  return (((status | BORROW_BITS) - other) & BORROW_BITS) === BORROW_BITS;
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
