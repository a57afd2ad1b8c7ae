// Noisy win rates around a known truth.
import { probit } from "simple-statistics";
import type { Random } from "../../../src/core/random.js";

/** The share of independent games won. It takes the normal approximation, so that long runs cost little. */
export function noisyRate(chance: number, games: number, random: Random) {
  const wins = games * chance + probit(random.fraction()) * Math.sqrt(games * chance * (1 - chance));
  return Math.min(games, Math.max(0, Math.round(wins))) / games;
}

export function shareOf<Item>(items: Item[], holds: (item: Item) => boolean) {
  return items.filter(holds).length / items.length;
}
