// The tiers that deals are graded into.
import { wilson } from "../../stats/intervals.js";

/** From the kindest down. */
export const WINNABLE_TIERS = ["easy", "medium", "hard", "brutal"] as const;
export const TIERS = [...WINNABLE_TIERS, "impossible"] as const;
export type Tier = (typeof TIERS)[number];
export type WinnableTier = (typeof WINNABLE_TIERS)[number];

/** The lowest win rates of easy, medium and hard. */
export type TierBounds = readonly [easy: number, medium: number, hard: number];

export interface Grade {
  /** With every card known. */
  readonly winnable: boolean;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  readonly tier: Tier;
}

export interface GradedDeal extends Grade {
  readonly deal: string;
}

/** It is proved that nobody wins, so there is no interval to speak of. */
export const IMPOSSIBLE: Grade = {
  winnable: false,
  winRate: 0,
  winRateLow: 0,
  winRateHigh: 0,
  tier: "impossible",
};

/** The grade of a winnable deal. */
export function gradeOf(wins: number, tries: number, bounds: TierBounds): Grade {
  const { value, low, high } = wilson(wins, tries);
  const tier = WINNABLE_TIERS[bounds.filter((bound) => value < bound).length];
  return { winnable: true, winRate: value, winRateLow: low, winRateHigh: high, tier };
}

/** The win rates that a tier spans. */
export function spanOf(tier: Tier, bounds: TierBounds): { from: number; to: number } {
  const edges = [1, ...bounds, 0, 0];
  const index = TIERS.indexOf(tier);
  return { from: edges[index + 1], to: edges[index] };
}

/** Whether a grade's whole interval lies in its tier. */
export function isSure({ tier, winRateLow, winRateHigh }: Grade, bounds: TierBounds): boolean {
  const { from, to } = spanOf(tier, bounds);
  return winRateLow >= from && winRateHigh <= to;
}
