// 95% intervals for a number of games that was fixed in advance.
import jStat from "jstat";
import { momentsOf } from "./distribution.js";
import type { Estimate, OpenEstimate } from "./estimate.js";
import { tiltSlope } from "./likelihood.js";
import { lastHolding } from "./roots.js";
import { mirrored, type Sample, sampleOf } from "./sample.js";
import type { Histogram } from "./tally.js";
import { unknownRate, wilson, Z_95 } from "./wilson.js";

export { type Estimate, wilson, Z_95 };

/** The chance that an interval misses the truth, on both sides together. */
export const ERROR_RATE = 0.05;
/** From here on one correction to the normal quantile is exact to seven places, and jstat loses digits. */
const MANY_DEGREES = 10_000;

/**
 * A win rate from independent units: single games, seat-swapped pairs, or all tries of one deal.
 * `unitPoints` counts the units by their half-wins, from 0 to `mostPoints`.
 *
 * This is the score interval, with the variance taken under the likeliest distribution that has the rate
 * being tried. It equals Wilson's when units are all or nothing, and is never zero wide.
 */
export function rateInterval(unitPoints: Histogram, mostPoints: number): Estimate {
  const sample = sampleOf(unitPoints, mostPoints);
  if (sample.units === 0) return unknownRate();
  return {
    unit: "rate",
    value: sample.mean,
    low: scoreBound(sample),
    high: 1 - scoreBound(mirrored(sample)),
  };
}

function scoreBound(sample: Sample): number {
  // The likeliest distribution's variance is (observed - rate) / tilt, so the squared score is
  // units * tilt * (observed - rate). It is enough to ask whether the likeliest tilt passes the critical one.
  const isTooLow = (rate: number): boolean => {
    const criticalTilt = Z_95 ** 2 / (sample.units * (sample.mean - rate));
    return criticalTilt * rate < 1 && tiltSlope(sample, rate, criticalTilt) > 0;
  };
  return lastHolding(isTooLow, 0, sample.mean);
}

/** Student's counterpart of `Z_95`, for a variance that is itself estimated. */
export function studentQuantile(degreesOfFreedom: number): number {
  if (degreesOfFreedom >= MANY_DEGREES) return Z_95 + (Z_95 * Z_95 * Z_95 + Z_95) / (4 * degreesOfFreedom);
  return jStat.studentt.inv(1 - ERROR_RATE / 2, degreesOfFreedom);
}

/**
 * The mean score of a game, from a histogram of the summed scores of units of `unitSize` games.
 * Fewer than two units, or units that all score the same, say nothing of the spread, so they have no interval.
 */
export function meanInterval(unitSums: Histogram, unitSize: number): OpenEstimate {
  const { count, mean, variance } = momentsOf(unitSums);
  const value = mean / unitSize;
  if (count < 2 || variance === 0) return { unit: "number", value, low: null, high: null };
  const reach = (studentQuantile(count - 1) * Math.sqrt(variance / count)) / unitSize;
  return { unit: "number", value, low: value - reach, high: value + reach };
}
