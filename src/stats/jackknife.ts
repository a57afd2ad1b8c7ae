// Intervals for any figure that is made from sums over deals, such as a ratio or a difference of two runs. Deals fall
// into groups by their number, and the figure is worked out again with each group left out.
import jStat from "jstat";
import { ERROR_RATE, type Estimate, studentQuantile, wilson, Z_95 } from "./intervals.js";
import { countOf, type Histogram } from "./tally.js";

export const GROUPS = 50;

/** Works a figure out. `total` adds up a sum that is kept by group. */
export type Figure = (total: (byGroup: Histogram | undefined) => number) => number;

export function figureOf(figure: Figure, without = -1): number {
  return figure((byGroup = {}) => countOf(byGroup) - (byGroup[without] ?? 0));
}

function varianceOf(figure: Figure): number {
  const values = Array.from({ length: GROUPS }, (_, group) => figureOf(figure, group));
  const mean = values.reduce((sum, value) => sum + value) / GROUPS;
  return (values.reduce((sum, value) => sum + (value - mean) ** 2, 0) * (GROUPS - 1)) / GROUPS;
}

/**
 * `step` is how far one more sample could move the figure, so that a sample without spread gives no false certainty.
 * With several `comparisons`, all their intervals hold together 95 times in 100 (Bonferroni).
 */
export function jackknife(figure: Figure, step: number, comparisons = 1): Estimate {
  const value = figureOf(figure);
  const quantile = jStat.studentt.inv(1 - ERROR_RATE / 2 / comparisons, GROUPS - 1);
  const reach = quantile * Math.sqrt(varianceOf(figure) + step * step);
  return { unit: "number", value, low: value - reach, high: value + reach };
}

/** For a share of `count` cases: Wilson's interval, at the number of independent cases that its spread amounts to. */
export function jackknifeShare(figure: Figure, count: number): Estimate {
  const value = figureOf(figure);
  const independent = (value * (1 - value)) / varianceOf(figure);
  const cases = Math.min(independent || count, count) * (Z_95 / studentQuantile(GROUPS - 1)) ** 2;
  return { ...wilson(value * cases, cases), value };
}
