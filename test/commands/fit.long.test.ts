import { join } from "node:path";
import { expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import { fit as fitPeople, type PlayerFit } from "../../src/commands/fit/command.js";
import { Cursor } from "../../src/core/cursor.js";
import { rulesOf } from "../../src/core/game.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { loadBot } from "../../src/run/load/load.js";
import { resolveBot } from "../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { storable } from "../../src/run/spec.js";
import { ROOT } from "../support/cli.js";
import { fileOf, fitOf, logsOf, recordings, recordsOf } from "../support/fit.js";
import { logOf } from "../support/logs.js";

async function fitted(game: string, bot: string, games: number): Promise<PlayerFit> {
  return (await fitOf(recordsOf(await recordings(game, bot, games)))).players[0];
}

function expectToCover({ winRateLow, winRateHigh }: PlayerFit, truth: number): void {
  expect(winRateLow).toBeLessThan(truth);
  expect(winRateHigh).toBeGreaterThan(truth);
}

test.each([
  ["golf4", "dial", 0.3, 6, 0.3],
  ["golf6", "dial", 0.7, 6, 0.3],
  ["scat", "dial", 0.5, 20, 0.3],
  ["scoundrel", "casual", 0.3, 60, 0.3],
  // Near the top a room seldom tells one skill from another.
  ["scoundrel", "seasoned", 1.1, 80, 0.7],
])("in %s it recovers %s at skill %f", async (game, bot, truth, games, widest) => {
  const fit = await fitted(game, `${bot}:skill=${truth}`, games);
  // Twice the interval, so that retraining a bot does not fail this test one time in twenty.
  const width = fit.skillHigh - fit.skillLow;
  expect(Math.abs(fit.skill - truth)).toBeLessThan(width);
  expect(width).toBeLessThan(widest);
  const player = expect.stringMatching(`:skill=${fit.skill}$`);
  expect(fit).toMatchObject({ games, player, poorFit: false, offScale: null });
});

test("from logs, greedy's stand-in wins about as often as greedy, although their moves differ", async () => {
  // By the expert's prices alone, it would win well under half of its matches.
  const [fit] = (await fitOf(fileOf(logsOf(await recordings("golf4", "greedy", 30))))).players;
  const { results } = await bench({ game: "golf4", bots: [fit.player], games: 600, workers: 1 });
  expect(Math.abs(results[0].winRate - 0.5)).toBeLessThan(0.09);
  expectToCover(fit, 0.5);
});

// Among its own kind, greedy wins its fair share.
test.each([
  ["against a weak opponent", "golf4", 60, "rounds=9", "random", 1 / 2],
  ["at a table of four", "scat", 20, "players=4,lives=2", "greedy", 1 / 4],
])("the interval covers the truth in games %s", async (_, game, games, rules, vs, truth) => {
  const logs = logsOf(await recordings(game, "greedy", games, rules, vs));
  expectToCover((await fitOf(fileOf(logs))).players[0], truth);
});

test("so it does in games on seven hard deals, which no log marks as chosen", async () => {
  const { spec } = await resolveGame("scoundrel");
  const make = await loadBot(await resolveBot("casual", spec), spec);
  const cursor = new Cursor(scoundrel, rulesOf(scoundrel));
  const tries = (seed: number) =>
    Array.from({ length: 13 }, (_, id) => {
      for (cursor.start({ seed }, [make(13 * seed + id)]); !cursor.finished; ) cursor.play(cursor.ask());
      const log = logOf(scoundrel, spec.rules, { seed, moves: cursor.moves, seat: 0 });
      return { log: { ...log, id: `${seed}/${id}` }, share: cursor.result(0)?.share as number };
    });
  const wins = (deal: ReturnType<typeof tries>) => deal.reduce((sum, { share }) => sum + share, 0);
  const deals = Array.from({ length: 20 }, (_, seed) => tries(seed)).sort((a, b) => wins(a) - wins(b));
  const [fit] = (await fitOf(fileOf(deals.slice(0, 7).flatMap((deal) => deal.map(({ log }) => log)))))
    .players;
  const { results } = await bench({ game: "scoundrel", bots: ["casual"], games: 4000, workers: 1 });
  expectToCover(fit, results[0].winRate);
});

test("a game of the user's own is fitted with its own dial", async () => {
  const file = join(ROOT, "examples/twenty-one.ts");
  const { source } = storable((await resolveGame(file)).spec);
  const own = {
    source,
    title: "Twenty-one",
    houseRules: "",
    deckSize: 52,
    movers: [],
    outcomes: [],
    replays: [],
  };
  const games = (await recordings(file, "greedy", 60)).map((game) => ({
    ...game,
    record: { ...game.record, own },
  }));
  const [fit] = (await fitPeople({ records: recordsOf(games), allowCode: true, workers: 1 })).players;
  expect(fit.player).toBe(`dial:skill=${fit.skill}`);
  expect(fit.winRateHigh - fit.winRateLow).toBeLessThan(0.3);
  expectToCover(fit, 0.5);
});

test("the ends of the scale", async () => {
  expect(await fitted("scat", "expert", 20)).toMatchObject({ skill: 1, skillHigh: 1, unexplained: 0 });
  expect(await fitted("scoundrel", "random", 20)).toMatchObject({
    skill: 0,
    offScale: "below",
    poorFit: true,
  });
  const { skillLow, offScale } = await fitted("scoundrel", "expectimax", 20);
  expect([skillLow > 1, offScale]).toEqual([true, null]);
});
