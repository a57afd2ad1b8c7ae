// Every measure of a variant is a ratio of two sums, and each sum is kept by group of deals.
import { type Figure, GROUPS } from "../../stats/jackknife.js";
import { addCount, countOf, type Tally } from "../../stats/tally.js";

/** Adds `amount` over `cases` to a ratio, for deal number `deal`. */
export function addToRatio(tally: Tally, name: string, deal: number, amount: number, cases = 1): void {
  tally.histograms[name] ??= {};
  tally.histograms[`${name} cases`] ??= {};
  addCount(tally.histograms[name], deal % GROUPS, amount);
  addCount(tally.histograms[`${name} cases`], deal % GROUPS, cases);
}

export function ratioOf({ histograms }: Tally, name: string, scale = 1): Figure {
  return (total) => total(histograms[name]) / total(histograms[`${name} cases`]) / scale;
}

export function casesOf({ histograms }: Tally, name: string): number {
  return countOf(histograms[`${name} cases`] ?? {});
}
