// A finished game as plain data: a scene for each step, and the chances at each of one seat's choices. The table's
// review and the report's replays both show it.
import type { Scene } from "../../core/kit/scene.js";

export interface NamedChance {
  /** In notation, and in words. */
  readonly move: string;
  readonly name: string;
  readonly chance: number;
  readonly exact: boolean;
}

export interface ShownAdvice {
  /** Best first. */
  readonly moves: readonly NamedChance[];
  readonly reason: string;
  /** The best move's 95% interval, if it was searched and is not exact. */
  readonly interval?: readonly [low: number, high: number];
}

export interface Choice extends ShownAdvice {
  readonly played: string;
  /** How far the chance of the move played lies below the best. */
  readonly cost: number;
}

export interface Frame {
  readonly scene: Scene;
  readonly movesPlayed: number;
  /** What the viewer reads out. */
  readonly narration: string;
  /** Present if the replay's seat is to move, and its moves were priced. */
  readonly choice?: Choice;
}

export interface Replay {
  readonly seats: number;
  readonly frames: readonly Frame[];
  /** The seat's share of the win, from 0 to 1. A log may stop before there is one. */
  readonly outcome?: number;
  /** What the opponent's choices cost the opponent, if they were priced. */
  readonly slips?: number;
  /** Whose play the chances assume. */
  readonly assumes?: string;
}
