// Finds the skill at which a model player gives away as much as a person did, in the same positions.
//
// The likeliest skill would be a little sharper for a player who is the model. But it takes no account of how
// much a move that the model never makes has cost, and the estimate is wanted for its strength.
import { sampleVariance, sum } from "simple-statistics";
import { type Estimate, Z_95 } from "./intervals.js";
import { lastHolding } from "./roots.js";

/** What the decisions of one game cost, against the best choice each time. */
export interface GameCost {
  cost: number;
  /** At even steps of skill from 0 to 1: the mean and the variance of what they would have cost the model. */
  readonly expected: number[];
  readonly variance: number[];
}

export interface SkillEstimate extends Estimate {
  /** `below`: even skill 0 gives away clearly less. `above`: even skill 1 gives away clearly more. */
  offScale: "below" | "above" | null;
}

function between(steps: readonly number[], skill: number): number {
  const place = skill * (steps.length - 1);
  const below = Math.min(steps.length - 2, Math.floor(place));
  return steps[below] + (steps[below + 1] - steps[below]) * (place - below);
}

export function estimateSkill(games: readonly GameCost[]): SkillEstimate {
  const excesses = (skill: number): number[] =>
    games.map(({ cost, expected }) => cost - between(expected, skill));
  const modelVariance = (skill: number): number => sum(games.map(({ variance }) => between(variance, skill)));
  const value = lastHolding((skill) => sum(excesses(skill)) <= 0, 0, 1);
  // People have better and worse games than the model does, and the interval widens by what theirs show.
  const seenVariance = games.length > 1 ? games.length * sampleVariance(excesses(value)) : 0;
  const extra = Math.max(0, seenVariance - modelVariance(value));
  const noise = (skill: number): number => Z_95 * Math.sqrt(modelVariance(skill) + extra);
  const isTooHigh = (skill: number): boolean => sum(excesses(skill)) > noise(skill);
  const isTooLow = (skill: number): boolean => -sum(excesses(skill)) > noise(skill);
  return {
    value,
    low: lastHolding(isTooLow, 0, value),
    high: lastHolding(isTooHigh, 1, value),
    offScale: isTooHigh(0) ? "below" : isTooLow(1) ? "above" : null,
  };
}
