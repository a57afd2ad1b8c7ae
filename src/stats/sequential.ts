// A two-sided mixture SPRT, and the interval that comes from running it against every rate at once.
//
// Against a rate r, stake a fixed part of a purse on each unit scoring more than r, at fair odds. The purse
// is a likelihood ratio, and if r is true the chance that it ever grows 40-fold is at most 1 in 40 (Ville's
// inequality). That holds for any distribution of results, however often one looks and whenever one stops.
import { ERROR_RATE, type Estimate } from "./intervals.js";
import { logRatio } from "./likelihood.js";
import { lastHolding } from "./roots.js";
import { mirrored, type Sample, sampleOf } from "./sample.js";
import type { Histogram } from "./tally.js";

/** Wald's bounds on the log-likelihood ratio of a one-sided test, given its two chances of error. */
export function sprtBounds(falseAlarm: number, miss: number): { lower: number; upper: number } {
  return { lower: Math.log(miss / (1 - falseAlarm)), upper: Math.log((1 - miss) / falseAlarm) };
}

/** Each side gets half of the error rate. Neither ever accepts a rate, so neither can miss. */
const DECISIVE = sprtBounds(ERROR_RATE / 2, 0).upper;

/**
 * The best stake is gap * rate / variance: at an even rate and the greatest variance, this many gaps.
 * A lowest stake of twice that would lose as much as it won, and the test would never end.
 */
const STAKE_PER_GAP = 2;
const STAKE_GROWTH = 2.5;
const HIGHEST_STAKE = 0.9;
/** Large stakes settle large gaps, which take few games anyway, so each gets less of the purse than the last. */
const PURSE_DECAY = 0.7;

interface Bet {
  readonly stake: number;
  readonly purse: number;
}

function betsFor(gap: number): Bet[] {
  const stakes: number[] = [];
  for (let stake = gap * STAKE_PER_GAP; stake < HIGHEST_STAKE; stake *= STAKE_GROWTH) stakes.push(stake);
  stakes.push(HIGHEST_STAKE);
  const shares = [1];
  while (shares.length < stakes.length) shares.push(shares[shares.length - 1] * PURSE_DECAY);
  const total = shares.reduce((sum, share) => sum + share, 0);
  return stakes.map((stake, place) => ({ stake, purse: shares[place] / total }));
}

function lowerBound(sample: Sample, bets: readonly Bet[]): number {
  const isTooLow = (rate: number): boolean => {
    let winnings = 0;
    for (const { stake, purse } of bets) winnings += purse * Math.exp(logRatio(sample, rate, stake / rate));
    return Math.log(winnings) >= DECISIVE;
  };
  return lastHolding(isTooLow, 0, sample.mean);
}

/**
 * Like `rateInterval`, but all the intervals of a growing run hold the truth together 95% of the time.
 * `gap` is the smallest distance between rates that is worth resolving. It tunes the width, never the
 * coverage, and must be chosen before the games are seen.
 */
export function anytimeInterval(unitPoints: Histogram, mostPoints: number, gap: number): Estimate {
  if (!(gap > 0)) throw new RangeError(`The gap must be above 0, not ${gap}.`);
  const sample = sampleOf(unitPoints, mostPoints);
  const bets = betsFor(gap);
  return {
    unit: "rate",
    value: sample.mean,
    low: lowerBound(sample, bets),
    high: 1 - lowerBound(mirrored(sample), bets),
  };
}

/** Before this, even a decided test would say little about the size of the difference. */
const FIRST_LOOK = 100;
const SHORTEST_STEP = 50;
const STEP_SHARE = 0.1;

/** After how many units to look next. Looking costs no validity, so the steps only bound the games wasted. */
export function nextLook(units: number): number {
  return units < FIRST_LOOK ? FIRST_LOOK : units + Math.max(SHORTEST_STEP, Math.ceil(units * STEP_SHARE));
}
