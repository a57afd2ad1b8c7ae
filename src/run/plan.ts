// The plain data that passes between a run and whatever plays its games.

import type { Card } from "../core/cards.js";
import type { Json } from "../core/game.js";
import type { Tally } from "../stats/tally.js";
import type { Fault } from "./fault.js";
import type { GameCounts } from "./jobs/incidents.js";
import { type BotSpec, type GameSpec, type Source, withPolicy } from "./spec.js";

export type JobOptions = { readonly [key: string]: Json };

/** What a job finds in some games. */
export interface Found {
  readonly tally: Tally;
  readonly data?: unknown;
}

/** With a game's number, a plan fixes everything about that game. A job's `plan` makes one. */
export interface Plan<Options extends JobOptions = JobOptions, Finds extends Found = Found> {
  /** The name of the job that does a chunk of this plan. `finds` is never there: it only carries a type. */
  readonly job: string & { readonly finds?: Finds };
  readonly game: GameSpec;
  readonly seed: string;
  /** Each plays every game. */
  readonly bots: readonly BotSpec[];
  /** The next player after the bot. It fills all the other seats, unless `laterOpponents` do. */
  readonly opponent?: BotSpec;
  /** The players after `opponent`, in the order of play. */
  readonly laterOpponents?: readonly BotSpec[];
  /** Whether the order of the opponents is drawn afresh for each deal. */
  readonly shuffled?: boolean;
  /** How many games in a row share a deal. With several seats it is their number, so that the bot takes each once. */
  readonly tries: number;
  /** The job's own settings. */
  readonly options: Options;
}

export interface FaultPolicy {
  readonly onFault: "stop" | "forfeit";
  /** Seconds. */
  readonly moveTimeout: number;
}

/** A fault that took its thread with it. The chunk is played again, without calling the bot at that point. */
export interface Crash {
  readonly game: number;
  readonly botIndex: number;
  readonly movesPlayed: number;
  readonly seat: number;
  readonly reason: string;
}

export interface Chunk<Options extends JobOptions = JobOptions> extends FaultPolicy {
  readonly plan: Plan<Options>;
  /** Games are numbered from 0 here, and from 1 wherever a user sees them. */
  readonly from: number;
  readonly to: number;
  /** Listed deals, starting with that of game `from`. Without them, deals come from the seed. */
  readonly deals?: readonly (readonly Card[])[];
  /** The batch's items for these games, if it has any. */
  readonly items?: readonly Json[];
  readonly crashes?: readonly Crash[];
  /** Added in the thread that does the chunk. */
  readonly counts?: GameCounts;
}

export interface ChunkResult extends Found {
  /** Text for the batch's file of rows, in game order. */
  readonly rows: string;
  readonly faults: readonly Fault[];
  /** The fault that ended the chunk early. The rest of the result is then not to be used. */
  readonly fatal?: Fault;
  /** How long the work took. It sizes later chunks, and never reaches a result. */
  readonly milliseconds: number;
}

/** Takes chunks and returns tallies: in this thread, on a pool, or through a queue. */
export interface Executor {
  /** How many chunks it can work on at once. It may change during a run. */
  readonly capacity: number;
  /** A few words for the progress line, such as "2 workers". */
  readonly status: string;
  /** Rejects once `signal` is aborted. */
  run(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult>;
  close(): Promise<void>;
}

export type Opponents = Pick<Plan, "opponent" | "laterOpponents" | "shuffled">;
type Players = Pick<Plan, "bots"> & Opponents;
type Cast = Pick<Plan, "game"> & Players;

/** The bots under test, and then their opponents. */
export function playersOf({ bots, opponent, laterOpponents = [] }: Players): readonly BotSpec[] {
  return opponent === undefined ? bots : [...bots, opponent, ...laterOpponents];
}

/** A bot for each of the other seats, in the order of play. */
export function opponentsOf({ opponent, laterOpponents }: Opponents, seats: number): BotSpec[] {
  if (opponent === undefined) return [];
  return Array.from({ length: seats - 1 }, (_, place) => laterOpponents?.[place - 1] ?? opponent);
}

/** The reverse of `opponentsOf`. */
export function seatOpponents([opponent, ...later]: readonly BotSpec[]): Opponents {
  return later.every(({ label }) => label === opponent.label)
    ? { opponent }
    : { opponent, laterOpponents: later };
}

export function mapPlayers(
  { bots, opponent, laterOpponents, shuffled }: Players,
  change: (bot: BotSpec) => BotSpec,
): Players {
  return {
    bots: bots.map(change),
    opponent: opponent && change(opponent),
    ...(laterOpponents && { laterOpponents: laterOpponents.map(change) }),
    ...(shuffled && { shuffled }),
  };
}

export function specsOf(plan: Cast): (GameSpec | BotSpec)[] {
  return [plan.game, ...playersOf(plan).flatMap(withPolicy)];
}

/** Whether a user's file, or a program, has a part in the plan. */
export function usesSource(plan: Cast, kind: Source["kind"]): boolean {
  return specsOf(plan).some(({ source }) => source.kind === kind);
}
