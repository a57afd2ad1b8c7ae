// Finds deals that are won at a target rate. A deal is tried for as long as its record stays close to the target,
// so most cost a few tries, and only one that passes costs many. These numbers decide which deal a date of a
// calendar gets, so they never change.
import { wilson } from "./intervals.js";

/** The tries before the first look at a record. Each later look is at twice as many. */
export const FIRST_LOOK = 8;
/** How many standard errors a record may be from the target. In simulations this found deals in the fewest tries. */
const LEEWAY = 1.6;
/** Nine in ten of the deals that pass are truly within this many standard errors of the target. */
const PASSING_ERROR = 2.3;
/** A rate near 0 or 1 has little noise, but its deals are rare, so more of those that pass are lucky. */
const LEAST_VARIANCE = 0.1;

export interface Tried {
  readonly wins: number;
  readonly tries: number;
}

export type Sieve = {
  readonly targets: readonly number[];
  /** Nine in ten of the deals that pass are at most this far from their target. */
  readonly within: number;
  /** Every deal gets this many tries. */
  readonly least: number;
};

/** The tries after which a deal that is still close has passed. */
export function triesToPass(target: number, within: number): number {
  const variance = Math.max(LEAST_VARIANCE, target * (1 - target));
  return Math.ceil(variance * (PASSING_ERROR / within) * (PASSING_ERROR / within));
}

/** The `within` at which no deal needs more tries than these. */
export function withinAfter(tries: number): number {
  return PASSING_ERROR / Math.sqrt(4 * tries);
}

/** No deal gets more tries than this. */
export function mostTries({ targets, within, least }: Sieve): number {
  return Math.max(least, ...targets.map((target) => triesToPass(target, within)));
}

function isClose({ wins, tries }: Tried, target: number): boolean {
  // Wins are whole numbers, so the nearest may be half a win off.
  return Math.abs(wins - target * tries) <= LEEWAY * Math.sqrt(tries * target * (1 - target)) + 0.5;
}

export function hasPassed(record: Tried, target: number, within: number): boolean {
  return record.tries >= triesToPass(target, within) && isClose(record, target);
}

/** Whether fresh tries leave room for the target. A stricter test would choose by them too, and their interval would not hold. */
export function bearsOut({ wins, tries }: Tried, target: number, within: number): boolean {
  const { low, high } = wilson(wins, tries);
  return low <= target + within && high >= target - within;
}

/** Tries one deal until it has passed, or is close to no target. `wins` plays the try of that number, from 0. */
export function sift({ targets, within, least }: Sieve, wins: (attempt: number) => boolean): Tried {
  const record = { wins: 0, tries: 0 };
  for (let look = least; ; ) {
    for (; record.tries < look; record.tries++) if (wins(record.tries)) record.wins++;
    const ends = targets
      .filter((target) => isClose(record, target))
      .map((target) => triesToPass(target, within));
    if (ends.length === 0 || Math.min(...ends) <= look) return record;
    look = Math.min(2 * look, ...ends);
  }
}

/** Whether every deal ended the same way on all of its tries, so that no deal has a rate between 0 and 1. */
export function areAllOrNothing(records: readonly Tried[]): boolean {
  return records.every(({ wins, tries }) => wins === 0 || wins === tries);
}
