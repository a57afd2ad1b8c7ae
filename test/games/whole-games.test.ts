// The means come from two other engines, over 500,000 games or more.
import { expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";

/** The tolerances are for runs of this size. A standard error grows with the root of any shortfall. */
const FULL_SIZE = 200_000;

test.each([
  {
    game: "scoundrel",
    bot: "random",
    games: FULL_SIZE,
    mean: -176,
    tolerance: 0.12,
    winRate: 0,
    moves: 6.82,
  },
  { game: "golf4", bot: "random", vs: "random", mean: 175.2, tolerance: 0.4, turns: 4 },
  { game: "golf4", bot: "greedy", vs: "greedy", mean: 29.74, tolerance: 0.2, turns: 11.11 },
  { game: "golf4", bot: "greedy", vs: "random", mean: 78, tolerance: 0.4, winRate: 0.998 },
  { game: "golf6", bot: "random", vs: "random", mean: 354.6, tolerance: 0.8, turns: 19.26 },
  { game: "golf6", bot: "greedy", vs: "greedy", mean: 110.1, tolerance: 0.5, turns: 11.89 },
  { game: "golf6", bot: "greedy", vs: "random", mean: 71.7, tolerance: 0.5 },
  { game: "scat", bot: "random", vs: "random", mean: 2.869, tolerance: 0.025, turns: 3.98 },
  { game: "scat", bot: "greedy", vs: "greedy", mean: 2.9, tolerance: 0.025, turns: 9.78 },
  { game: "scat", bot: "greedy", vs: "random", mean: 0.383, tolerance: 0.015, winRate: 0.997 },
])(
  "$game: $bot against $vs scores $mean",
  async ({ game, bot, vs, games = 20_000, mean, tolerance, ...also }) => {
    const [result] = (await bench({ game, bots: [bot], vs, games, workers: 1 })).results;
    expect(Math.abs(result.meanScore - mean)).toBeLessThan(tolerance * Math.sqrt(FULL_SIZE / games));
    if (also.moves) expect(Math.abs(result.moves / games - also.moves)).toBeLessThan(0.03);
    if (also.turns) expect(Math.abs(result.turns / result.rounds - also.turns)).toBeLessThan(0.08);
    if (also.winRate === 0) expect(result.wins).toBe(0);
    if (also.winRate) expect(Math.abs(result.winRate - also.winRate)).toBeLessThan(0.002);
  },
);

test("Scoundrel's greedy wins well over 5% of games", async () => {
  const [result] = (await bench({ game: "scoundrel", bots: ["greedy"], games: 5000, workers: 1 })).results;
  expect(result.winRateLow).toBeGreaterThan(0.1);
});
