// How many games each stage of tuning gets. All is fixed before the first game, so no result can buy itself
// more tries.

import { mean, sum } from "simple-statistics";
import { DEFAULTS } from "./options.js";

/** The first look along the whole axis. */
export const SCAN_POINTS = 16;
/** Its points share their deals, and so their luck. With fewer games that luck would mislead a small search. */
export const SCAN_GAMES = 200;
/** Each end of the range that can be reached. */
export const END_GAMES = 600;
/** Each level against each other player. */
export const OTHER_PLAYER_GAMES = 400;

/** With these and two other players, three levels come to 50,000 games at most. */
const MOST_LEVEL_GAMES = 14_400;
const LEVELS_IN_BUDGET = 3;
const GAMES_FOR_VARIANCE = 72_000;
const LEAST_VARIANCE = 0.1;
/** A confirmed rate is off by the errors of both stages, and their sum is least when they are about equal. */
const SEARCH_SHARE = 0.53;

export interface LevelBudget {
  readonly target: number;
  readonly search: number;
  readonly confirmation: number;
}

/** Rounds down to whole samples of `unit` games, and to no fewer than one. */
export function inSamples(games: number, unit = 2): number {
  return unit * Math.max(1, Math.floor(games / unit));
}

/** A rate near one half is the noisiest, and gets most games. Half the tolerance takes four times as many. */
export function budgetsFor(targets: readonly number[], tolerance: number): LevelBudget[] {
  const wanted = targets.map(
    (target) => GAMES_FOR_VARIANCE * Math.max(LEAST_VARIANCE, target * (1 - target)),
  );
  const allowed = MOST_LEVEL_GAMES / Math.min(mean(wanted), sum(wanted) / LEVELS_IN_BUDGET);
  const scale = Math.min(1, allowed) * (DEFAULTS.tolerance / tolerance) ** 2;
  return targets.map((target, level) => ({
    target,
    search: inSamples(wanted[level] * scale * SEARCH_SHARE),
    confirmation: inSamples(wanted[level] * scale * (1 - SEARCH_SHARE)),
  }));
}
