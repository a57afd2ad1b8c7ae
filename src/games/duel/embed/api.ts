// The types of an exported Golf or Scat module. They are copied into its declarations.
import type { LogHead, RecorderOf } from "../../../core/kit/log-api.js";

/** By seat, from 0. It is null for a seat that is out, or whose cards you leave out. */
export type Hands = readonly (readonly string[] | null)[];

/** A round begins. Any seat may start it. */
export interface DealEvent {
  readonly event: "deal";
  readonly starter?: number;
  /** The cards that each seat sees: slots 3 and 4 in four-card Golf, none in six-card Golf, its hand in Scat. */
  readonly hands?: Hands;
  /** The card that starts the discards. */
  readonly discard: string;
  /** With two players, in place of `starter` and `hands`: `cards` are the bot's. */
  readonly botStarts?: boolean;
  readonly cards?: readonly string[];
  readonly player?: readonly string[];
}

/** A seat made a move. A bot ignores a card that it could not have seen. */
export interface MoveEvent {
  readonly event: "move";
  readonly by: number | "bot" | "player";
  readonly move: string;
  /** The card that was drawn, put, dropped or turned up. */
  readonly card?: string;
  /** Golf: the card that a `put` sent to the discards. */
  readonly replaced?: string;
}

/** The round is over, and all show their cards. Golf's are in slot order. */
export interface EndEvent {
  readonly event: "end";
  readonly hands?: Hands;
  /** With two players, in place of `hands`. */
  readonly bot?: readonly string[];
  readonly player?: readonly string[];
}

export type TableEvent = DealEvent | MoveEvent | EndEvent;

/** A match, or the start of one, as `review` and cardlab read it. */
export interface GameLog extends LogHead {
  /** The player's. By default it is 0. */
  readonly seat?: number;
  readonly events: readonly TableEvent[];
}

export interface Recorder extends RecorderOf<GameLog> {
  /** Takes the events that the bot is told, with every card that the player saw filled in. */
  tell(event: TableEvent): void;
}
