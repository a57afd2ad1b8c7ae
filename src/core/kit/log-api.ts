// The types that every game's exported log has. They are copied into a module's declarations.

/** What a log says beside its cards and moves. */
export interface LogHead {
  readonly game?: string;
  readonly player?: string;
  readonly id?: string;
  readonly level?: string;
  readonly resigned?: boolean;
  readonly chosenDeal?: boolean;
  /** The switches that differ from the game's defaults. */
  readonly rules?: { readonly [rule: string]: number | string | boolean };
}

export interface RecorderOf<Log> {
  /** The player gives up, and loses. */
  resign(): void;
  /** Takes back the resignation, or else the player's last move with all that followed it. */
  undo(): void;
  log(): Log;
}
