// The types of an exported Scoundrel module. They are copied into its declarations.

/** A game so far, as the player saw it. */
export interface GameSoFar {
  /** Every card that has come from the deck, in order. A fled card is listed again when it comes back. */
  readonly seen: readonly string[];
  /** Such as "flee", "9S" and "9Sw". */
  readonly moves: readonly string[];
}

/** A game, or the start of one, as `review` and cardlab read it. */
export interface GameLog extends GameSoFar {
  readonly game?: string;
  readonly player?: string;
  readonly id?: string;
  readonly level?: string;
  readonly resigned?: boolean;
  readonly chosenDeal?: boolean;
  /** The switches that differ from the game's defaults. */
  readonly rules?: { readonly [rule: string]: number | string | boolean };
}

export interface Recorder {
  /** Takes the cards that have just come from the deck, fled ones too. */
  see(...cards: string[]): void;
  play(move: string): void;
  /** The player gives up, and loses. */
  resign(): void;
  /** Takes back the resignation, or else the player's last move with all that followed it. */
  undo(): void;
  log(): GameLog;
}
