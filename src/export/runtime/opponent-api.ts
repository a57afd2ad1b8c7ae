// The types of a module that has an opponent. They are copied into its declarations, without the imports.
import type { TableEvent } from "../../core/kit/embed.js";
import type { Seeding } from "./api.js";

/** Plain data, for `JSON.stringify`. */
export interface SavedBot {
  readonly format: 2;
  readonly game: string;
  readonly bot: string;
  readonly level?: string;
  readonly rules: object;
  readonly params: object;
  readonly seed: number;
  readonly seat: number;
  readonly events: readonly TableEvent[];
}

export interface BotOptions extends Seeding {
  /** From 0, in the order of play. With two players it is 1, and the player's is 0, unless you say otherwise. */
  readonly seat?: number;
  /** The match so far, if the bot joins it late. */
  readonly events?: readonly TableEvent[];
}

/** The opponent in one seat, for one match. */
export interface Bot {
  /** Throws, and changes nothing, if the event is impossible. */
  tell(event: TableEvent): void;
  /** Its move, such as "stock". The move counts once it is told back. */
  choose(): string;
  /** Points or losses from the finished rounds: by name with two players, and by seat with more. */
  readonly totals: { readonly [seat: number]: number; readonly bot: number; readonly player: number };
  readonly over: boolean;
  save(): SavedBot;
}
