// The plainest interval. It stands apart because an exported module needs it, and must not get jstat with it.
import type { Estimate } from "./estimate.js";

/** The normal quantile that leaves 2.5% above it. */
export const Z_95 = 1.959963984540054;

/** With nothing measured the rate could be anything. Its value is NaN, so that it cannot pass for a result. */
export function unknownRate(): Estimate {
  return { unit: "rate", value: Number.NaN, low: 0, high: 1 };
}

/** Wilson's score interval for independent trials. */
export function wilson(successes: number, trials: number): Estimate {
  if (trials === 0) return unknownRate();
  const lowFor = (count: number): number => {
    if (count === 0) return 0;
    const spread = Z_95 * Math.sqrt((count * (trials - count)) / trials + Z_95 ** 2 / 4);
    return (count + Z_95 ** 2 / 2 - spread) / (trials + Z_95 ** 2);
  };
  return {
    unit: "rate",
    value: successes / trials,
    low: lowFor(successes),
    high: 1 - lowFor(trials - successes),
  };
}
