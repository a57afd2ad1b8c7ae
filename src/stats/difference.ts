// Is A stronger than B? A unit is a seat-swapped pair, or one deal that both played alone. Either way A takes
// a share of the unit's points, and twice that share, less one, is A's win rate minus B's.
import { momentsOf } from "./distribution.js";
import { type Estimate, rateInterval, Z_95 } from "./intervals.js";
import { anytimeInterval } from "./sequential.js";
import { countOf, type Histogram } from "./tally.js";

/** Two games of two half-wins. On a shared deal, A has its own half-wins and those that B missed. */
const PAIR_POINTS = 4;

export type Verdict = "stronger" | "weaker" | "equal" | "undecided";

export function shareOf(difference: number): number {
  return (1 + difference) / 2;
}

function differenceOf({ value, low, high }: Estimate): Estimate {
  return { value: 2 * value - 1, low: 2 * low - 1, high: 2 * high - 1 };
}

/** The difference in win rate after a number of pairs that was fixed in advance. */
export function fixedDifference(pairPoints: Histogram, mostPoints = PAIR_POINTS): Estimate {
  const { value, low, high } = differenceOf(rateInterval(pairPoints, mostPoints));
  // McNemar's continuity correction. Without it false alarms swing around 5% instead of staying under it.
  const step = 1 / countOf(pairPoints);
  return { value, low: Math.max(-1, low - step), high: Math.min(1, high + step) };
}

/** The difference in win rate, with an interval that holds wherever the run is stopped. */
export function sequentialDifference(pairPoints: Histogram, margin: number): Estimate {
  return differenceOf(anytimeInterval(pairPoints, PAIR_POINTS, margin / 2));
}

/** The verdict is read off the interval, so the two cannot disagree. */
export function verdictOf({ low, high }: Estimate, margin: number): Verdict {
  if (low > 0) return "stronger";
  if (high < 0) return "weaker";
  return low > -margin && high < margin ? "equal" : "undecided";
}

/** The variance of one pair's difference in win rate. */
export function pairVariance(pairPoints: Histogram): number {
  return momentsOf(pairPoints).variance * (2 / PAIR_POINTS) ** 2;
}

/** The pairs that a test of fixed length needs to find a lead of `margin` as surely as the sequential one. */
export function pairsForFixedTest(variance: number, margin: number): number {
  return Math.ceil(variance * ((2 * Z_95) / margin) ** 2);
}
