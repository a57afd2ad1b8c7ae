// What the playtest page and its server say to each other. The two ship together, so this may change freely.
import type { Seat } from "../core/game.js";
import type { SettingValue, SettingValues } from "../core/settings.js";
import type { Result } from "./scene/narration.js";
import type { Scene } from "./scene/types.js";

/** How long a bot takes over each move, as a multiple of `--pace`. */
export const PACES = { slow: 1.8, normal: 1, quick: 0.4 } as const;
export type Pace = keyof typeof PACES;

export interface SwitchOffer {
  readonly key: string;
  readonly about: string;
  readonly default: SettingValue;
  /** What the command line set it to, or else the default. */
  readonly value: SettingValue;
  readonly options?: readonly SettingValue[];
  readonly min?: number;
  readonly max?: number;
}

export interface GameOffer {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly seats: number;
  readonly switches: readonly SwitchOffer[];
  /** The first is the one to preselect. */
  readonly bots: readonly { readonly name: string; readonly about: string }[];
}

export interface Menu {
  readonly games: readonly GameOffer[];
  readonly preselected: string;
  /** How many Scoundrel deals the command line listed. */
  readonly packSize: number;
}

export type Welcome = Menu & Pick<Ticket, "server">;

export type Company =
  | { readonly kind: "bot"; readonly bot: string }
  | { readonly kind: "device"; readonly name: string }
  | { readonly kind: "invite" }
  | { readonly kind: "alone"; readonly seed?: string; readonly deal?: string; readonly packDeal?: number };

export interface TableRequest {
  readonly game: string;
  readonly rules: Readonly<Record<string, string>>;
  readonly name: string;
  readonly company: Company;
}

export interface Ticket {
  /** Names the seat in the page's address. It is no secret, and opens nothing. */
  readonly id: string;
  readonly token: string;
  /** Differs each time that the server is started. */
  readonly server: string;
}

/**
 * `invite`: the friend has not come. `handover`: the device must change hands. `look`: the scene waits to
 * be seen. `stopped`: a bot failed or a player left.
 */
export type Stage = "invite" | "handover" | "look" | "move" | "wait" | "over" | "stopped";

/** All that a seat's browser is ever sent about its table. */
export interface SeatState {
  /** Rises with every change to the table. */
  readonly version: number;
  /** An action quotes this, so that a repeated or late click is never taken for an answer to what came next. */
  readonly step: number;
  readonly game: string;
  readonly title: string;
  readonly rules: SettingValues;
  readonly company: Company["kind"];
  /** By seat. */
  readonly names: readonly string[];
  readonly seat: Seat;
  readonly stage: Stage;
  readonly scene: Scene | null;
  readonly legal: readonly string[];
  readonly hint: { readonly move: string; readonly by: string } | null;
  readonly pace: Pace;
  readonly invitation: string | null;
  /** Where other machines reach this server, if they can. */
  readonly sharedOrigin: string | null;
  /** Such as `Deal 3 of 50`. */
  readonly dealLabel: string | null;
  readonly result: Result | null;
  /** Why the table stopped, or where its game was saved. */
  readonly note: string | null;
}
