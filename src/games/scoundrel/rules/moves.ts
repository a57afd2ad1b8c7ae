// What each card is, and the moves that play it.
import { type Card, DIAMONDS, HEARTS, rankOf, suitOf } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";

export const ROOM_SIZE = 4;

export function isWeapon(card: Card): boolean {
  return suitOf(card) === DIAMONDS;
}

export function isPotion(card: Card): boolean {
  return suitOf(card) === HEARTS;
}

export function isMonster(card: Card): boolean {
  // Clubs and spades are the suits whose two bits are equal.
  return ((card ^ (card >> 1)) & 1) === 0;
}

/** What a monster hits for, a weapon blocks or a potion heals. */
export function strength(card: Card): number {
  return rankOf(card);
}

// A card is also the move that fights it bare-handed, takes it or drinks it.
const ARMED = 64;
export const FLEE: Move = 128;

/** The move that fights `monster` with the weapon. */
export function withWeapon(monster: Card): Move {
  return monster | ARMED;
}

export function usesWeapon(move: Move): boolean {
  return (move & ARMED) !== 0;
}

/** The card that a move other than `FLEE` plays. */
export function cardPlayed(move: Move): Card {
  return move & ~ARMED;
}

export function formatScoundrelMove(move: Move): string {
  if (move === FLEE) return "flee";
  return formatCard(cardPlayed(move)) + (usesWeapon(move) ? "w" : "");
}
