// The types of an exported Golf or Scat module. They import nothing, since they are copied into its declarations.

/** A round begins. */
export interface DealEvent {
  readonly event: "deal";
  readonly botStarts: boolean;
  /** The cards that the bot sees: slots 3 and 4 in four-card Golf, none in six-card Golf, its hand in Scat. */
  readonly cards?: readonly string[];
  /** The card that starts the discards. */
  readonly discard: string;
}

/** Either side made a move. A card that the bot's seat could not have seen is ignored. */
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

/** Plain data, for `JSON.stringify`. */
export interface SavedBot {
  readonly format: 1;
  readonly bot: string;
  readonly rules: object;
  readonly params: object;
  readonly seed: number;
  readonly log: readonly (TableEvent | "choose")[];
}

export interface BotOptions {
  /** The same seed and events give the same moves. By default it is random. */
  readonly seed?: number | string;
}

/** The opponent for one match. */
export interface Bot {
  /** Throws, and changes nothing, if the event is impossible. */
  tell(event: TableEvent): void;
  /** Its move, such as "stock", "put2" or "7C". The move counts once it is told back. */
  choose(): string;
  /** Points in Golf and losses in Scat, from the finished rounds. */
  readonly totals: { readonly bot: number; readonly player: number };
  readonly over: boolean;
  save(): SavedBot;
}
