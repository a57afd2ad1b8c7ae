import { expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import { tournament } from "../../src/commands/tournament/command.js";
import { meetingsOf, tablesFor } from "../../src/commands/tournament/tables.js";
import { HANG } from "../support/bots.js";
import { cardlab, csvFiles, readText, scratch } from "../support/cli.js";
import { crooked, SHORT_MATCH } from "./comparisons.js";

const BOTS = ["random", "greedy", "greedy:knockAt=15"];

test("each matchup is the games that bench plays, seen from both sides", async () => {
  const { ratings, matchups } = await tournament({ ...SHORT_MATCH, bots: BOTS, games: 400 });
  expect(ratings.map(({ bot }) => bot)).toEqual(["greedy", "greedy:knockAt=15", "random"]);
  expect(ratings.reduce((sum, { elo }) => sum + elo, 0)).toBeCloseTo(0, 6);
  const rate = (bot: string, opponent: string) =>
    matchups.find((each) => each.bot === bot && each.opponent === opponent)?.winRate;
  for (const [place, vs] of [...BOTS.entries()].slice(1))
    for (const { bot, winRate } of (
      await bench({ ...SHORT_MATCH, bots: BOTS.slice(0, place), vs, games: 400 })
    ).results) {
      expect(rate(bot, vs)).toBe(winRate);
      expect(rate(vs, bot)).toBeCloseTo(1 - winRate, 12);
    }
});

test("two bots are rated as far apart, and as surely, as their matchup says", async () => {
  const { ratings, matchups } = await tournament({ ...SHORT_MATCH, bots: BOTS.slice(1), games: 4000 });
  expect((ratings[0].elo - ratings[1].elo) / matchups[0].elo).toBeCloseTo(1, 2);
  // Each rating is half the gap, so its whole interval is as long as the gap's error.
  expect((ratings[0].eloHigh - ratings[0].eloLow) / Number(matchups[0].eloError)).toBeCloseTo(1, 1);
});

test("in Scoundrel a deal that both win or both lose is a draw", async () => {
  const games = { game: "scoundrel", bots: ["greedy", "random"], games: 500, inThread: true };
  const [greedy, random] = (await bench(games)).results;
  const [matchup] = (await tournament(games)).matchups;
  expect(matchup.winRate).toBeCloseTo((1 + greedy.winRate - random.winRate) / 2, 12);
});

test("the files are the same for any chunks, and for a run that was extended", async () => {
  const [whole, out] = [scratch(), scratch()];
  const options = { ...SHORT_MATCH, rules: "lives=1,players=3", bots: [...BOTS, "memory"] };
  await tournament({ ...options, games: 90, out: whole });
  await tournament({ ...options, games: 30, chunkSize: 6, out });
  await tournament({ ...options, games: 90, out, resume: true });
  expect(csvFiles(out)).toEqual(csvFiles(whole));
});

test("a bot that loses everything has a finite rating, marked as a bound", async () => {
  const bots = ["greedy", crooked, "greedy:knockAt=22"];
  const { ratings } = await tournament({ game: "scat", bots, games: 40, onFault: "forfeit" });
  expect(ratings.map(({ bound }) => bound)).toEqual([null, null, "upper"]);
  expect(ratings[2].elo).toBeGreaterThan(-2000);
});

test("a hang costs only the games of the bot that hung, and the command shows its rating as a bound", async () => {
  const hangs = `import { defineStrategy, scat } from "cardlab/bot";
    export default defineStrategy(scat, { name: "hangs", create() { ${HANG} } });`;
  const cwd = scratch({ "bot.ts": hangs });
  const command =
    "tournament scat greedy ./bot.ts random --games 2 --on-fault forfeit --move-timeout 3 --workers 1 --out run";
  expect((await cardlab(command, { cwd })).stdout).toMatch(/\.\/bot\.ts +at most -?\d+/);
  const { results, parts } = JSON.parse(readText(cwd, "run/run.json"));
  const name = "./bot.ts";
  expect(results.faults).toMatchObject([
    { game: 1, part: 1, bot: "greedy", culprit: "opponent", name },
    { game: 2, part: 1, bot: "greedy", culprit: "opponent", name },
    { game: 1, part: 2, bot: name, culprit: "bot", name },
    { game: 2, part: 2, bot: name, culprit: "bot", name },
  ]);
  expect(parts.map(({ opponent }: { opponent: { label: string } }) => opponent.label)).toEqual([
    name,
    "random",
  ]);
});

test("a fault names the part of the run that has its matchup", async () => {
  const failure = await tournament({ game: "scat", bots: ["greedy", "random", crooked] }).catch(
    (error) => error,
  );
  expect(failure).toMatchObject({ part: 2, fault: { bot: "greedy", name: "crooked", game: 1 } });
});

test("at any size of table, all entrants meet and have as many seats, and none sits twice without need", () => {
  for (const seats of [3, 4, 5, 6]) {
    for (const entrants of [2, 3, 4, 5, 6, 7, 11, 24]) {
      const tables = tablesFor(entrants, seats);
      const taken = Array.from(
        { length: entrants },
        (_, entrant) => tables.flat().filter((each) => each === entrant).length,
      );
      expect(new Set(taken).size).toBe(1);
      expect(
        meetingsOf(tables, entrants)
          .flat()
          .filter((count) => count === 0),
      ).toHaveLength(entrants);
      for (const table of tables)
        expect([table.length, new Set(table).size]).toEqual([seats, Math.min(seats, entrants)]);
    }
  }
});

test("at a shared table, ratings come from places, and do not depend on who is listed after a weak player", async () => {
  // The two greedy bots are one bot, and whoever follows `random` is handed good cards.
  const bots = ["random", "greedy", "memory", "GREEDY"];
  const { ratings, matchups, tables } = await tournament({
    game: "golf4",
    rules: "players=4,rounds=3",
    bots,
    games: 2000,
    inThread: true,
  });
  expect(tables).toEqual([bots]);
  expect(ratings.at(-1)?.bot).toBe("random");
  const twins = matchups.find(({ bot, opponent }) => bot === bots[1] && opponent === bots[3]);
  expect(twins?.winRateLow).toBeLessThan(0.5);
  expect(twins?.winRateHigh).toBeGreaterThan(0.5);
});

test.each([
  [["greedy"], /from 2 to 24 bots, not 1/],
  [["greedy", "greedy"], /named twice/],
])("refuses the bots %j", async (bots, message) => {
  await expect(tournament({ game: "scat", bots })).rejects.toThrow(message);
});
