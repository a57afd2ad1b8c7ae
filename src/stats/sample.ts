// A histogram of results that lie between two known limits, laid out for the numerical routines.
import { entriesOf, type Histogram } from "./tally.js";

/** The results of independent units, each scaled to lie from 0 to 1. */
export interface Sample {
  readonly units: number;
  readonly mean: number;
  /** Each result that came up, and the share of the units that had it. */
  readonly results: readonly { readonly value: number; readonly share: number }[];
}

/** `unitPoints` counts units by their points, which run from 0 to `mostPoints`. */
export function sampleOf(unitPoints: Histogram, mostPoints: number): Sample {
  const entries = entriesOf(unitPoints).filter(([, count]) => count > 0);
  let units = 0;
  let total = 0;
  for (const [points, count] of entries) {
    if (points < 0 || points > mostPoints)
      throw new RangeError(`A unit has ${points} points, outside 0 to ${mostPoints}.`);
    units += count;
    total += points * count;
  }
  return {
    units,
    mean: total / (units * mostPoints),
    results: entries.map(([points, count]) => ({ value: points / mostPoints, share: count / units })),
  };
}

/** The same games as the other side saw them, which turns any upper bound into a lower one. */
export function mirrored({ units, mean, results }: Sample): Sample {
  return { units, mean: 1 - mean, results: results.map(({ value, share }) => ({ value: 1 - value, share })) };
}
