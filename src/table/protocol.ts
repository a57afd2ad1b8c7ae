// What the playtest page and its server say to each other. The two ship together, so this may change freely.
import type { Seat } from "../core/game.js";
import type { Face, PositionField, Result, Scene, ScenePart } from "../core/kit/scene.js";
import type { ShownAdvice } from "./scene/replay.js";
import type { Pace, Snapshot } from "./setup.js";

interface SwitchOffer {
  readonly key: string;
  readonly about: string;
  readonly default: string;
  /** What the command line set it to, or else the default. */
  readonly value: string;
  readonly options?: readonly string[];
  readonly min?: number;
  readonly max?: number;
}

/** What the rules decide about a table's company. */
export interface Lineup {
  readonly seats: number;
  /** The first is the one to preselect. */
  readonly bots: readonly { readonly name: string; readonly about: string }[];
}

export interface GameOffer extends Lineup {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly emblem: readonly Face[];
  readonly switches: readonly SwitchOffer[];
  /** How many deals the command line listed for this game. */
  readonly packSize: number;
  /** Whether a position of it can be set up by tapping. */
  readonly hasPositions: boolean;
}

export interface Menu {
  readonly games: readonly GameOffer[];
  readonly preselected: string;
  /** The same for every server that keeps its tables in one folder. */
  readonly server: string;
}

export interface Ticket extends Pick<Menu, "server"> {
  /** Names the seat in the page's address. It is no secret, and opens nothing. */
  readonly id: string;
  readonly token: string;
}

/**
 * `invite`: a friend has not come. `handover`: the device must change hands. `look`: the scene waits to
 * be seen. `stopped`: a bot failed, or a player left before the end.
 */
export type Stage = "invite" | "handover" | "look" | "move" | "wait" | "over" | "stopped";

export interface Advised extends ShownAdvice {
  /** Whose play the chances assume. */
  readonly assumes: string;
}

export interface PositionAdvice extends Advised {
  /** The command that gives the same chances, if there is one. */
  readonly command: string | null;
}

/** What the page needs to set up a position of one game under one set of rules. */
export interface PositionForm {
  readonly fields: readonly PositionField[];
  readonly deck: readonly Face[];
}

export interface PackProgress {
  readonly size: number;
  /** From 1. */
  readonly place: number;
  readonly results: Snapshot["packResults"];
}

export interface TableState {
  /** Rises with every change to the table. */
  readonly version: number;
  /** An action quotes this, so that a repeated or late click is never taken for an answer to what came next. */
  readonly step: number;
  readonly title: string;
  readonly hasBots: boolean;
  /** By seat. */
  readonly names: readonly string[];
  /** The seats that are played in this browser, and the one that it shows. */
  readonly ownSeats: readonly Seat[];
  readonly seat: Seat;
  /** Whether those seats take no more part, so that the game would go on without this browser. */
  readonly watching: boolean;
  /** The names of those that a `wait` is for. */
  readonly awaited: readonly string[];
  readonly stage: Stage;
  readonly scene: Scene | null;
  readonly legal: readonly string[];
  /** The label of the button that goes on from a `look`. */
  readonly proceed: string | null;
  readonly hint: Advised | null;
  /** The rules in brief. */
  readonly brief: readonly string[];
  readonly hasStrategyCard: boolean;
  readonly keys: NonNullable<ScenePart["keys"]>;
  readonly pace: Pace;
  readonly pack: PackProgress | null;
  /** Whether this is a position played again, which leaves no record. */
  readonly practice: boolean;
  /** The names of the friends by link who have asked for another game, who have left, and whose page is silent. */
  readonly ready: readonly string[];
  readonly gone: readonly string[];
  readonly away: readonly string[];
  readonly result: Result | null;
  /** Why the table stopped, or where its game was saved. */
  readonly note: string | null;
}

/** All that a seat's browser is ever sent about its table. */
export interface SeatState extends TableState {
  readonly invitation: string | null;
  /** Where other machines reach this server, if they can. */
  readonly sharedOrigin: string | null;
}
