import { mean, sampleVariance } from "simple-statistics";
import { type Estimate, Z_95 } from "./intervals.js";
import type { Tried } from "./sieve.js";

/**
 * The standard deviation of these very deals' true win rates: that of their measured rates, less what luck adds.
 * It takes two deals, each with the same count of two or more tries.
 */
export function spreadOf(records: readonly Tried[]): Estimate | undefined {
  if (records.length < 2 || records[0].tries < 2) return undefined;
  const rates = records.map(({ wins, tries }) => wins / tries);
  const luck = mean(rates.map((rate) => (rate * (1 - rate)) / (records[0].tries - 1)));
  const found = sampleVariance(rates) - luck;
  // The variances v for which (found - v)^2 is at most z^2 (2 luck^2 + 4 luck v) / (deals - 1).
  const scale = (Z_95 * Z_95) / (records.length - 1);
  const plausible = Math.max(0, found);
  const middle = plausible + 2 * scale * luck;
  const reach = Math.sqrt(Math.max(0, middle * middle - plausible * plausible + 2 * scale * luck * luck));
  return {
    unit: "points",
    value: Math.sqrt(plausible),
    low: Math.sqrt(Math.max(0, middle - reach)),
    high: Math.sqrt(middle + reach),
  };
}
