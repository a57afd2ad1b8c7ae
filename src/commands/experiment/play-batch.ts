// The names from before run/experiment.ts, until their callers have moved.
import { wholeWin } from "../../core/seats.js";
import type { Batch } from "../../run/batch.js";
import { batchOf, type Lineup as Players } from "../../run/experiment.js";
import type { PlayTally } from "../../run/jobs/play-tally.js";
import type { Schedule } from "../../run/schedule.js";
import { type Estimate, rateInterval } from "../../stats/intervals.js";

export { listedDeals, seededSchedule } from "../../run/schedule.js";

export type Lineup = Players & { readonly seed: string };

/** @deprecated Use `playTogether` or `batchOf`. */
export function playBatch(lineup: Lineup, schedule: Schedule): Batch {
  return batchOf({ ...lineup, schedule }, lineup.seed);
}

/** @deprecated Use `Played.winRate`. */
export function winRateOf({ points, laterSeats }: PlayTally, unit: number): Estimate {
  return rateInterval(points, unit * wholeWin(1 + laterSeats.length));
}
