// The moves of Golf and Scat. Slots count from 0 here, and from 1 in notation.
import type { Card } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";

export const STOCK: Move = 64;
export const TAKE: Move = 65;
export const KNOCK: Move = 66;
export const STAND: Move = 67;
export const DROP: Move = 68;
const WORDS = ["stock", "take", "knock", "stand", "drop"];

const FIRST_PUT = 72;
const FIRST_FLIP = 80;
const SLOT_BITS = 7;

/** Golf: put the drawn card in a slot. */
export function put(slot: number): Move {
  return FIRST_PUT + slot;
}

/** Six-card Golf: turn a card face up before play. */
export function flip(slot: number): Move {
  return FIRST_FLIP + slot;
}

/** The slot that a `put` or a `flip` names. */
export function slotOf(move: Move): number {
  return move & SLOT_BITS;
}

/** Scat: discard a card of the hand. */
export function discard(card: Card): Move {
  return card;
}

export function formatDuelMove(move: Move): string {
  if (move >= FIRST_FLIP) return `flip${slotOf(move) + 1}`;
  if (move >= FIRST_PUT) return `put${slotOf(move) + 1}`;
  return move >= STOCK ? WORDS[move - STOCK] : formatCard(move);
}
