import type { Json } from "../core/game.js";
import type { Tally } from "../stats/tally.js";
import type { DealList } from "./deals/list.js";
import type { Fault } from "./fault.js";
import type { Found, JobOptions, Plan } from "./plan.js";

/** Ends a batch early. It is asked only at its looks, so neither workers nor chunks can change the answer. */
export interface StopRule {
  /** The count of games at the look after the one at `games` (0 at first). It is rounded up to whole units. */
  nextLook(games: number): number;
  /** `tally` is that of exactly the first `games`. It must depend on its arguments alone. */
  isDone(tally: Tally, games: number): boolean;
  /** How near it is to done, from 0 to 1, if that can be told. The time left is then not taken from the cap. */
  shareDone?(tally: Tally): number;
}

/** A range of a plan's games. */
export interface Batch<Finds extends Found = Found> {
  readonly plan: Plan<JobOptions, Finds>;
  /** What the progress line calls it. */
  readonly label: string;
  /** The number of its first game: 0 by default, and a multiple of `unit`. */
  readonly first?: number;
  /** A multiple of `unit`. With `stop`, it is the cap. */
  readonly games: number;
  /** How many games are never parted between chunks: 1 by default. */
  readonly unit?: number;
  /** Progress is shown in units, since a unit does not play all of its games. */
  readonly showsUnits?: boolean;
  readonly deals?: DealList;
  /** What the job needs for each game, such as its record. The plan's options must hold a digest of them. */
  readonly items?: { slice(from: number, to: number): readonly Json[] };
  /** The CSV file for the job's rows. One batch of a run writes to it. */
  readonly rows?: { readonly file: string; readonly columns: readonly string[] };
  readonly stop?: StopRule;
  /** Work that only prepares a result, such as training. It is not adapted, and is no part of the stored run. */
  readonly unlisted?: boolean;
}

export type BatchResult<Finds extends Found = Found> = Finds & {
  /** How many games the tally and the data are of: always the first ones. */
  readonly games: number;
  /** The first of the forfeited games. */
  readonly faults: readonly Fault[];
  /** Whether the run was interrupted before the batch was done. */
  readonly partial: boolean;
};

/** The run was stopped from outside before it had a result. */
export class Interrupted extends Error {
  override name = "Interrupted";
  constructor() {
    super("the run was interrupted.");
  }
}
