// The means come from two other engines, over 500,000 games or more.
import { expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import { rulesOf } from "../../src/core/game.js";
import { deriveSeed } from "../../src/core/random.js";
import { Referee } from "../../src/core/referee.js";
import { everySeat } from "../../src/core/seats.js";
import { golf4, golf6 } from "../../src/games/golf/rules/game.js";
import { scat } from "../../src/games/scat/rules/game.js";
import { greedyGolf4, greedyGolf6 } from "../../strategies/golf/greedy.js";
import greedyScat from "../../strategies/scat/greedy.js";
import { botsOf } from "../support/play.js";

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

// These come from an engine written from the rules alone, over 15,000 to 30,000 matches.
test.each([
  [golf4, { players: 3 }, 38.25, 0.3, 14.95],
  [golf4, { players: 4 }, 44.55, 0.3, 18.52],
  [golf4, { players: 6 }, 52.57, 0.3, 25.31],
  [golf6, { players: 3 }, 131.3, 0.6, 15.96],
  [golf6, { players: 4 }, 143.9, 0.6, 19.8],
  [golf6, { players: 6 }, 155.2, 0.6, 27],
  [golf6, { players: 6, decks: 1 }, 169.7, 0.6, 50.63],
  [scat, { players: 3 }, 3.403, 0.015, 11.71],
  [scat, { players: 4 }, 3.598, 0.015, 13.44],
  [scat, { players: 6 }, 3.764, 0.015, 16.59],
])(
  "%#: a table of greedy has the mean score and turns of another engine",
  (game, switches, mean, tolerance, turnsInRound) => {
    const matches = 20_000;
    const greedy = [greedyGolf4, greedyGolf6, greedyScat].find(({ games }) => games.includes(game.name));
    const referee = new Referee(game, rulesOf(game, switches));
    const { state } = referee;
    const seats = everySeat(referee.seats);
    const makers = seats.map(() => botsOf(greedy, game, {}, switches));
    const sums = { score: 0, turns: 0, rounds: 0 };
    for (let match = 0; match < matches; match++) {
      referee.start(
        makers.map((make) => make(0)),
        deriveSeed(1, match),
      );
      referee.playOut();
      for (const seat of seats) sums.score += state.score(seat) / seats.length;
      sums.turns += state.turns;
      sums.rounds += state.rounds;
    }
    expect(Math.abs(sums.score / matches - mean)).toBeLessThan(tolerance);
    expect(Math.abs(sums.turns / sums.rounds / turnsInRound - 1)).toBeLessThan(0.007);
  },
);

test("Scoundrel's greedy wins well over 5% of games", async () => {
  const [result] = (await bench({ game: "scoundrel", bots: ["greedy"], games: 5000, workers: 1 })).results;
  expect(result.winRateLow).toBeGreaterThan(0.1);
});
