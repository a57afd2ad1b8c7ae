// The types of an exported Scoundrel module. They are copied into its declarations.
import type { LogHead, RecorderOf } from "../../../core/kit/log-api.js";

/** A game so far, as the player saw it. */
export interface GameSoFar {
  /** Every card that has come from the deck, in order. A fled card is listed again when it comes back. */
  readonly seen: readonly string[];
  /** Such as "flee", "9S" and "9Sw". */
  readonly moves: readonly string[];
}

/** A game, or the start of one, as `review` and cardlab read it. */
export interface GameLog extends LogHead, GameSoFar {}

export interface Recorder extends RecorderOf<GameLog> {
  /** Takes the cards that have just come from the deck, fled ones too. */
  see(...cards: string[]): void;
  play(move: string): void;
}
