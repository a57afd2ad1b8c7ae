// The types of a module that has an opponent. They are copied into its declarations, without the imports.
import type { TableEvent } from "../../core/kit/embed.js";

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
  /** Its move, such as "stock". The move counts once it is told back. */
  choose(): string;
  /** Points or losses, from the finished rounds. */
  readonly totals: { readonly bot: number; readonly player: number };
  readonly over: boolean;
  save(): SavedBot;
}
