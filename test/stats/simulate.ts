// Samples with a known truth, drawn a whole histogram at a time so that long runs cost little.
import { Random } from "../../src/core/random.js";
import type { Estimate } from "../../src/stats/intervals.js";
import type { Histogram } from "../../src/stats/tally.js";

export function histogramOf(counts: readonly number[]): Histogram {
  return Object.fromEntries(counts.entries());
}

/** The mean of points 0, 1, 2... with these chances, as a share of the most points. */
export function trueRate(chances: readonly number[]) {
  return chances.reduce((sum, chance, points) => sum + chance * points, 0) / (chances.length - 1);
}

export function covers({ low, high }: Pick<Estimate, "low" | "high">, truth: number) {
  return low <= truth && truth <= high;
}

/** Gives a function that adds so many units, drawn with these chances, to the counts. */
export function drawer(chances: readonly number[], seed: number) {
  const random = new Random(seed);
  return (units: number, counts = chances.map(() => 0)) => {
    for (let unit = 0; unit < units; unit++) {
      let left = random.fraction();
      let points = 0;
      while (points < chances.length - 1 && left >= chances[points]) left -= chances[points++];
      counts[points]++;
    }
    return counts;
  };
}

/** Every outcome of `units` pairs that are lost, split or won, with its exact chance. Negligible ones are left out. */
export function* outcomes(units: number, lost: number, won: number) {
  const logFactorial = [0];
  for (let count = 1; count <= units; count++) logFactorial.push(logFactorial[count - 1] + Math.log(count));
  const term = (count: number, chance: number) =>
    count === 0 ? 0 : count * Math.log(chance) - logFactorial[count];
  for (let losses = 0; losses <= units; losses++)
    for (let wins = 0; wins + losses <= units; wins++) {
      const splits = units - wins - losses;
      const split = Math.max(0, 1 - lost - won);
      const chance = Math.exp(
        logFactorial[units] + term(losses, lost) + term(wins, won) + term(splits, split),
      );
      if (chance > 1e-8) yield { pairs: { 0: losses, 2: splits, 4: wins }, chance };
    }
}

/** The figures that docs/statistics.md quotes. Vitest's verbose reporter prints them. */
export function figures(measured: Record<string, number>) {
  return Object.entries(measured)
    .map(([name, value]) => `${name} ${value.toPrecision(3)}`)
    .join(", ");
}
