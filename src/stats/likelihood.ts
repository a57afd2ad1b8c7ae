// The likeliest distribution of results that has a given mean. It gives a result x the chance
// share / (1 + tilt * (x - mean)), and what is left over to 0 or 1, even if neither was ever seen.
// That leftover is why a run of identical results does not pass for certainty.
import { lastHolding } from "./roots.js";
import type { Sample } from "./sample.js";

/** The slope of `logRatio` in the tilt. It falls as the tilt grows, and is 0 at the likeliest tilt. */
export function tiltSlope(sample: Sample, mean: number, tilt: number): number {
  let slope = 0;
  for (const { value, share } of sample.results)
    slope += (share * (value - mean)) / (1 + tilt * (value - mean));
  return slope;
}

/** The log of how much likelier the sample is under its own distribution than under the tilted one. */
export function logRatio(sample: Sample, mean: number, tilt: number): number {
  let sum = 0;
  for (const { value, share } of sample.results) sum += share * Math.log1p(tilt * (value - mean));
  return sample.units * sum;
}

function likeliestTilt(sample: Sample, mean: number): number {
  // Beyond these limits, a result of 1 or of 0 would have a negative chance.
  return lastHolding((tilt) => tiltSlope(sample, mean, tilt) > 0, -1 / (1 - mean), 1 / mean);
}

/** The generalized log-likelihood ratio of the mean `alternative` to the mean `baseline`, as in Fishtest. */
export function logLikelihoodRatio(sample: Sample, baseline: number, alternative: number): number {
  const against = (mean: number): number => logRatio(sample, mean, likeliestTilt(sample, mean));
  return against(baseline) - against(alternative);
}
