// Intervals for any figure that is made from sums over deals, such as a ratio or a difference of two runs. Deals fall
// into groups by their number, and the figure is worked out again with each group left out.
import jStat from "jstat";
import { ERROR_RATE, type Estimate, studentQuantile, wilson, Z_95 } from "./intervals.js";
import { countOf, type Histogram } from "./tally.js";

export const GROUPS = 50;

/** Works a figure out. `total` adds up a sum that is kept by group. */
export type Statistic = (total: (byGroup: Histogram | undefined) => number) => number;

export function workOut(statistic: Statistic, without = -1): number {
  return statistic((byGroup = {}) => countOf(byGroup) - (byGroup[without] ?? 0));
}

function varianceOf(statistic: Statistic): number {
  const values = Array.from({ length: GROUPS }, (_, group) => workOut(statistic, group));
  const mean = values.reduce((sum, value) => sum + value) / GROUPS;
  return (values.reduce((sum, value) => sum + (value - mean) ** 2, 0) * (GROUPS - 1)) / GROUPS;
}

/**
 * `step` is how far one more sample could move the figure, so that a sample without spread gives no false certainty.
 * With several `comparisons`, all their intervals hold together 95 times in 100 (Bonferroni).
 */
export function jackknife(statistic: Statistic, step: number, comparisons = 1): Estimate {
  const value = workOut(statistic);
  const quantile = jStat.studentt.inv(1 - ERROR_RATE / 2 / comparisons, GROUPS - 1);
  const reach = quantile * Math.sqrt(varianceOf(statistic) + step * step);
  return { unit: "number", value, low: value - reach, high: value + reach };
}

/** For a share of `count` cases: Wilson's interval, at the number of independent cases that its spread amounts to. */
export function jackknifeShare(statistic: Statistic, count: number): Estimate {
  const value = workOut(statistic);
  const independent = (value * (1 - value)) / varianceOf(statistic);
  const cases = Math.min(independent || count, count) * (Z_95 / studentQuantile(GROUPS - 1)) ** 2;
  return { ...wilson(value * cases, cases), value };
}
