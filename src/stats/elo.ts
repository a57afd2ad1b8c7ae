// The logistic Elo scale: 400 points are odds of ten to one.

import { sampleOf } from "./sample.js";
import type { Histogram } from "./tally.js";
import { Z_95 } from "./wilson.js";

export const ELO_PER_LOG_ODDS = 400 / Math.LN10;
/** The end of the scale, at odds of 10^25 to one. It stands in for infinity, which JSON and CSV cannot hold. */
export const ELO_LIMIT = 10_000;

export function withinScale(elo: number): number {
  return Math.max(-ELO_LIMIT, Math.min(ELO_LIMIT, elo));
}

export function eloOf(winRate: number): number {
  return withinScale(ELO_PER_LOG_ODDS * Math.log(winRate / (1 - winRate)));
}

export function winRateOf(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOG_ODDS));
}

/**
 * "Elo ± error" as Fishtest and fastchess print it, from the normal approximation.
 * The error is null where that breaks down: all results alike, or a rate too near 0 or 1.
 */
export function eloWithError(
  unitPoints: Histogram,
  mostPoints: number,
): { elo: number; error: number | null } {
  const { units, mean, results } = sampleOf(unitPoints, mostPoints);
  const variance = results.reduce((sum, { value, share }) => sum + share * (value - mean) ** 2, 0);
  const reach = Z_95 * Math.sqrt(variance / units);
  const holds = results.length > 1 && reach < Math.min(mean, 1 - mean);
  return { elo: eloOf(mean), error: holds ? (eloOf(mean + reach) - eloOf(mean - reach)) / 2 : null };
}
