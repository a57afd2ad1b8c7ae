// All against all: the matchups in order, and what the `round-robin` job counts for them.

import type { BotSpec } from "../../run/spec.js";
import { asSamples, type Histogram, type Tally } from "../../stats/tally.js";

/** Two places in the plan's bots. The earlier is the bot under test, and the later its opponent. */
export type Matchup = readonly [bot: number, rival: number];

export function matchupsOf(bots: readonly unknown[]): Matchup[] {
  return bots.flatMap((_, bot) => bots.slice(bot + 1).map((_, after): Matchup => [bot, bot + 1 + after]));
}

/** What a fault in a two-player matchup has for its `bot`, since a bot's game n is played against many. */
export function matchupLabel(bots: readonly BotSpec[], matchup: Matchup): string {
  return JSON.stringify(matchup.map((place) => bots[place].label));
}

export function cellName(row: number, column: number): string {
  return `${row}.${column}`;
}

/** Units by the half-wins of the matchup's earlier bot. */
export function matchupPoints(tally: Tally, [bot, rival]: Matchup): Histogram {
  return asSamples(tally.histograms[cellName(bot, rival)] ?? {}, tally);
}

/** Over the units, the sum of one bot's half-wins against everyone times the other's. */
export function pointsProduct(tally: Tally, bot: number, other: number): number {
  return (tally.sums[cellName(bot, other)] ?? 0) * (tally.weight ?? 1);
}
