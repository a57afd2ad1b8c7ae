// Is A stronger than B? On each deal A shares some points with one B or several, and the difference is A's win rate
// less that of each B: 0 when A takes its fair share, and 1 when it takes all. `points` counts the deals by what A
// took of `mostPoints`, and `sharers` is how many shared them, A included.
import { momentsOf } from "./distribution.js";
import { type Estimate, rateInterval, Z_95 } from "./intervals.js";
import { anytimeInterval } from "./sequential.js";
import { countOf, type Histogram } from "./tally.js";

/** Two games of two half-wins. */
const PAIR_POINTS = 4;

export type Verdict = "stronger" | "weaker" | "equal" | "undecided";

/** One player's share of the wins, less that of each of the others. It means the same at any size of table. */
export function leadOf(share: number, sharers: number): number {
  return (sharers * share - 1) / (sharers - 1);
}

/** The reverse of `leadOf`. */
export function shareAtLead(lead: number, sharers: number): number {
  return (1 + (sharers - 1) * lead) / sharers;
}

/** An estimate on another scale, which may run the other way, and have another unit. */
export function rescaled(
  estimate: Estimate,
  convert: (value: number) => number,
  unit = estimate.unit,
): Estimate {
  const ends = [convert(estimate.low), convert(estimate.high)];
  return { unit, value: convert(estimate.value), low: Math.min(...ends), high: Math.max(...ends) };
}

/** The difference in win rate after a number of deals that was fixed in advance. */
export function fixedDifference(points: Histogram, mostPoints = PAIR_POINTS, sharers = 2): Estimate {
  const rate = rateInterval(points, mostPoints);
  // McNemar's continuity correction. Without it false alarms swing around 5% instead of staying under it.
  const step = 1 / (sharers * countOf(points));
  const share = { ...rate, low: Math.max(0, rate.low - step), high: Math.min(1, rate.high + step) };
  return rescaled(share, (each) => leadOf(each, sharers), "points");
}

/** The difference in win rate, with an interval that holds wherever the run is stopped. */
export function sequentialDifference(
  points: Histogram,
  margin: number,
  mostPoints = PAIR_POINTS,
  sharers = 2,
): Estimate {
  return rescaled(
    anytimeInterval(points, mostPoints, margin / 2),
    (share) => leadOf(share, sharers),
    "points",
  );
}

/** The verdict is read off the interval, so the two cannot disagree. */
export function verdictOf({ low, high }: Estimate, margin: number): Verdict {
  if (low > 0) return "stronger";
  if (high < 0) return "weaker";
  return low > -margin && high < margin ? "equal" : "undecided";
}

/** The variance of one deal's difference in win rate. */
export function dealVariance(points: Histogram, mostPoints: number, sharers: number): number {
  return momentsOf(points).variance * (sharers / (sharers - 1) / mostPoints) ** 2;
}

/** The deals that a test of fixed length needs to find a lead of `margin` as surely as the sequential one. */
export function dealsForFixedTest(variance: number, margin: number): number {
  return Math.ceil(variance * ((2 * Z_95) / margin) ** 2);
}
