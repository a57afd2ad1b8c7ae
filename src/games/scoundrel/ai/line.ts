// The moves that take the hero through one room, packed into an integer.
import type { Move } from "../../../core/game.js";
import { FLEE } from "../rules/moves.js";

/** Up to three moves, a byte each from the lowest. Each is stored plus one, so that 0 ends the line. */
export type Line = number;

export function withMove(line: Line, index: number, move: Move): Line {
  return line | ((move + 1) << (8 * index));
}

/** -1 past the end of the line. */
export function moveAt(line: Line, index: number): Move {
  return ((line >> (8 * index)) & 255) - 1;
}

export const FLIGHT = withMove(0, 0, FLEE);

/** Adds the line's moves to `moves`. */
export function movesOf(line: Line, moves: Move[] = []): Move[] {
  for (let rest = line; rest !== 0; rest >>= 8) moves.push((rest & 255) - 1);
  return moves;
}
