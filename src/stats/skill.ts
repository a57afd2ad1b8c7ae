// Finds the skill at which a model player gives away as much as a person did, in the same positions.
//
// The likeliest skill would be a little sharper for a player who is the model. But it takes no account of how
// much a move that the model never makes has cost, and the estimate is wanted for its strength.
import { type Estimate, Z_95 } from "./intervals.js";
import { lastHolding } from "./roots.js";
import { addable } from "./sums.js";

/** What the decisions of some games cost, against the best choice each time. Each list has even steps of skill from 0 to 1. */
export interface Costs {
  readonly games: number;
  /** What they cost the person beyond what they would have cost the model, and the sum of each game's square of that. */
  readonly excess: readonly number[];
  readonly squares: readonly number[];
  /** The variance of what they would have cost the model. */
  readonly variance: readonly number[];
}

export interface SkillEstimate extends Estimate {
  /** `below`: even skill 0 gives away clearly less. `above`: even skill 1 gives away clearly more. */
  offScale: "below" | "above" | null;
}

export function costsOfGame(cost: number, expected: readonly number[], variance: readonly number[]): Costs {
  const excess = expected.map((usual) => addable(cost - usual));
  return {
    games: 1,
    excess,
    squares: excess.map((each) => addable(each * each)),
    variance: variance.map(addable),
  };
}

function between(steps: readonly number[], skill: number): number {
  const place = skill * (steps.length - 1);
  const below = Math.min(steps.length - 2, Math.floor(place));
  return steps[below] + (steps[below + 1] - steps[below]) * (place - below);
}

export function estimateSkill({ games, excess, squares, variance }: Costs): SkillEstimate {
  const value = lastHolding((skill) => between(excess, skill) <= 0, 0, 1);
  // People have better and worse games than the model does, and the interval widens by what theirs show.
  const seen = squares.map((sum, step) => (games > 1 ? (games * sum - excess[step] ** 2) / (games - 1) : 0));
  const extra = Math.max(0, between(seen, value) - between(variance, value));
  const noise = (skill: number): number => Z_95 * Math.sqrt(between(variance, skill) + extra);
  const isTooHigh = (skill: number): boolean => between(excess, skill) > noise(skill);
  const isTooLow = (skill: number): boolean => -between(excess, skill) > noise(skill);
  return {
    unit: "number",
    value,
    low: lastHolding(isTooLow, 0, value),
    high: lastHolding(isTooHigh, 1, value),
    offScale: isTooHigh(0) ? "below" : isTooLow(1) ? "above" : null,
  };
}
