// The types of an exported Golf or Scat module. They are copied into its declarations.

/** A round begins. Either side may start it. */
export interface DealEvent {
  readonly event: "deal";
  readonly botStarts: boolean;
  /** The cards that the bot sees: slots 3 and 4 in four-card Golf, none in six-card Golf, its hand in Scat. */
  readonly cards?: readonly string[];
  /** The same for the player. A log needs them, and the bot ignores them. */
  readonly player?: readonly string[];
  /** The card that starts the discards. */
  readonly discard: string;
}

/** Either side made a move. The bot ignores a card that it could not have seen. */
export interface MoveEvent {
  readonly event: "move";
  readonly by: "bot" | "player";
  readonly move: string;
  /** The card that was drawn, put, dropped or turned up. */
  readonly card?: string;
  /** Golf: the card that a `put` sent to the discards. */
  readonly replaced?: string;
}

/** The round is over, and both sides show their cards. Golf's are in slot order. */
export interface EndEvent {
  readonly event: "end";
  readonly bot: readonly string[];
  readonly player: readonly string[];
}

export type TableEvent = DealEvent | MoveEvent | EndEvent;

/** A match, or the start of one, as `review` and cardlab read it. */
export interface GameLog {
  readonly game?: string;
  readonly player?: string;
  /** The switches that differ from the game's defaults. */
  readonly rules?: { readonly [rule: string]: number | string | boolean };
  readonly events: readonly TableEvent[];
}

export interface Recorder {
  /** Takes the events that the bot is told, with every card that the player saw filled in. */
  tell(event: TableEvent): void;
  log(): GameLog;
}
