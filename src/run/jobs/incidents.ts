// What befell a batch's games, whatever its job. The counts travel as sums of its tally, so they are merged and
// checkpointed with it.
import type { Tally } from "../../stats/tally.js";
import type { Fault } from "../fault.js";

/** Kept by every `GameRunner` of a chunk. */
export interface GameCounts {
  played: number;
  /** Games in which the turn limit ended a round. */
  cut: number;
}

export interface Incidents extends GameCounts {
  /** Forfeited games, by the bot at fault. */
  readonly forfeits: ReadonlyMap<string, number>;
  /** False if some games come from a checkpoint of release 0.1.0, which had no such counts. */
  readonly isWhole: boolean;
}

const FORFEITS = "#forfeits ";

/** `span` is how many game numbers the chunk covers. */
export function addIncidents(
  { sums }: Tally,
  span: number,
  counts: GameCounts,
  faults: readonly Fault[],
): void {
  Object.assign(sums, { "#span": span, "#played": counts.played, "#cut": counts.cut });
  for (const { name } of faults) sums[FORFEITS + name] = (sums[FORFEITS + name] ?? 0) + 1;
}

interface Played {
  readonly games: number;
  readonly tally: Tally;
  readonly faults: readonly Fault[];
}

function forfeitsOf({ tally, faults }: Played): Map<string, number> {
  // The listed faults matter only where older games were not counted.
  const forfeits = new Map<string, number>();
  for (const { name } of faults) forfeits.set(name, (forfeits.get(name) ?? 0) + 1);
  for (const [key, sum] of Object.entries(tally.sums)) {
    const name = key.slice(FORFEITS.length);
    if (key.startsWith(FORFEITS)) forfeits.set(name, Math.max(sum, forfeits.get(name) ?? 0));
  }
  return forfeits;
}

export function incidentsOf(batches: readonly Played[]): Incidents {
  const total = (key: string): number => batches.reduce((sum, { tally }) => sum + (tally.sums[key] ?? 0), 0);
  const forfeits = new Map<string, number>();
  for (const [name, games] of batches.flatMap((batch) => [...forfeitsOf(batch)]))
    forfeits.set(name, (forfeits.get(name) ?? 0) + games);
  const isWhole = batches.every(({ games, tally }) => tally.sums["#span"] === games);
  return { played: total("#played"), cut: total("#cut"), forfeits, isWhole };
}
