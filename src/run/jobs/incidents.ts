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

const FORFEITS = "#forfeits ";

export function addIncidents({ sums }: Tally, counts: GameCounts, faults: readonly Fault[]): void {
  Object.assign(sums, { "#played": counts.played, "#cut": counts.cut });
  for (const { name } of faults) sums[FORFEITS + name] = (sums[FORFEITS + name] ?? 0) + 1;
}

/** `forfeits` has the forfeited games by the bot at fault. */
export function incidentsOf(
  tallies: readonly Tally[],
): GameCounts & { forfeits: { bot: string; games: number }[] } {
  const total = (key: string): number => tallies.reduce((sum, { sums }) => sum + (sums[key] ?? 0), 0);
  const keys = new Set(
    tallies.flatMap(({ sums }) => Object.keys(sums).filter((key) => key.startsWith(FORFEITS))),
  );
  const forfeits = [...keys].sort().map((key) => ({ bot: key.slice(FORFEITS.length), games: total(key) }));
  return { played: total("#played"), cut: total("#cut"), forfeits };
}
