// What a chunk of games leaves behind. Tallies hold whole numbers alone, so they merge exactly in any order,
// and they do not grow with the number of games.
import { addUp } from "./sums.js";

/** How often each whole number came up. */
export type Histogram = Record<number, number>;

export interface Tally<Sum extends string = string, Counted extends string = string> {
  /** Named sums. */
  readonly sums: Record<Sum, number>;
  readonly histograms: Record<Counted, Histogram>;
  /** Named tables that keep the least number given for each key, such as the first game with each score. */
  readonly least: Record<string, Record<number, number>>;
  /** How much of an independent sample each unit is: less than 1 where listed deals repeat. A finished batch has it. */
  readonly weight?: number;
}

export function emptyTally(): Tally {
  return { sums: {}, histograms: {}, least: {} };
}

export function addCount(histogram: Histogram, value: number, count = 1): void {
  histogram[value] = (histogram[value] ?? 0) + count;
}

/** The values with their counts, in rising order. */
export function entriesOf(histogram: Histogram): [value: number, count: number][] {
  return Object.entries(histogram)
    .map(([value, count]): [number, number] => [Number(value), count])
    .sort((a, b) => a[0] - b[0]);
}

/** A histogram of units as intervals must take it: see `Tally.weight`. */
export function asSamples(units: Histogram, { weight = 1 }: Pick<Tally, "weight">): Histogram {
  if (weight === 1) return units;
  return Object.fromEntries(entriesOf(units).map(([value, count]) => [value, count * weight]));
}

export function countOf(histogram: Histogram): number {
  return Object.values(histogram).reduce((total, count) => total + count, 0);
}

export function mergeTally(into: Tally, other: Tally): void {
  addUp(into.sums, other.sums);
  addUp(into.histograms, other.histograms);
  for (const [name, table] of Object.entries(other.least)) {
    into.least[name] ??= {};
    const least = into.least[name];
    for (const [key, number] of Object.entries(table))
      least[Number(key)] = Math.min(least[Number(key)] ?? number, number);
  }
}
