// Summaries of a histogram. simple-statistics wants one array element for each game, which would make
// memory grow with the run, so these work on the counts and the tests hold them to its answers.
import { countOf, entriesOf, type Histogram } from "./tally.js";

export interface Distribution {
  mean: number;
  /** The sample standard deviation; 0 for a single value. */
  standardDeviation: number;
  min: number;
  max: number;
  /** Interpolated between neighbouring values, as R, NumPy and spreadsheets do. */
  quantiles: { p5: number; p25: number; p50: number; p75: number; p95: number };
}

/** The variance is the sample variance, and 0 with fewer than two values. */
export function momentsOf(histogram: Histogram): { count: number; mean: number; variance: number } {
  const entries = entriesOf(histogram);
  const count = countOf(histogram);
  const mean = entries.reduce((sum, [value, times]) => sum + value * times, 0) / count;
  const squares = entries.reduce((sum, [value, times]) => sum + (value - mean) ** 2 * times, 0);
  return { count, mean, variance: count < 2 ? 0 : squares / (count - 1) };
}

/** An empty histogram has no mean, limits or quantiles: they are NaN. */
export function describeDistribution(scores: Histogram): Distribution {
  const { count, mean, variance } = momentsOf(scores);
  const entries = entriesOf(scores).filter(([, times]) => times > 0);
  const valueAt = (rank: number): number => {
    let reached = 0;
    for (const [value, times] of entries) {
      reached += times;
      if (reached > rank) return value;
    }
    return Number.NaN;
  };
  const percentile = (percent: number): number => {
    const rank = ((count - 1) * percent) / 100;
    const below = valueAt(Math.floor(rank));
    const hundredths = ((count - 1) * percent) % 100;
    return (below * 100 + hundredths * (valueAt(Math.ceil(rank)) - below)) / 100;
  };
  return {
    mean,
    standardDeviation: Math.sqrt(variance),
    min: percentile(0),
    max: percentile(100),
    quantiles: {
      p5: percentile(5),
      p25: percentile(25),
      p50: percentile(50),
      p75: percentile(75),
      p95: percentile(95),
    },
  };
}
