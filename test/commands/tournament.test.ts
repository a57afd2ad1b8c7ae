import { expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import { tournament } from "../../src/commands/tournament/command.js";
import { cardlab, cardlabJson, readCsv, readText, scratch } from "../support/cli.js";
import { CROOKED_BOT, SHORT_MATCH } from "./comparisons.js";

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

test("the files are the same for any workers, and for a run that was extended", async () => {
  const cwd = scratch();
  const command = `tournament scat ${BOTS.join(" ")}`;
  await cardlabJson(`${command} --games 300 --workers 1 --out one`, { cwd });
  await cardlabJson(`${command} --games 100 --workers 3 --chunk-size 6 --out three`, { cwd });
  await cardlabJson(`${command} --games 300 --workers 2 --out three --resume`, { cwd });
  for (const file of ["ratings.csv", "matchups.csv", "ratings.svg", "matchups.svg"])
    expect(readText(cwd, "three", file)).toBe(readText(cwd, "one", file));
});

test("a bot that loses everything has a finite rating, marked as a bound", async () => {
  const cwd = scratch({ "bot.ts": CROOKED_BOT });
  const { stdout } = await cardlab(
    "tournament scat greedy ./bot.ts greedy:knockAt=22 --games 40 --on-fault forfeit --out run",
    { cwd },
  );
  expect(stdout).toMatch(/\.\/bot\.ts +at most -\d+/);
  const ratings = readCsv(cwd, "run/ratings.csv");
  expect(ratings.map(({ bound }) => bound)).toEqual(["", "", "upper"]);
  expect(Number(ratings[2].elo)).toBeGreaterThan(-2000);
});

test("a hang costs only the games of the bot that hung", async () => {
  const cwd = scratch({ "bot.ts": CROOKED_BOT });
  const command =
    "tournament scat greedy ./bot.ts:hang=true random --games 2 --on-fault forfeit --move-timeout 3 --workers 1";
  const { faults } = await cardlabJson(command, { cwd });
  const name = "./bot.ts:hang=true";
  expect(faults).toMatchObject([
    { game: 1, part: 1, bot: "greedy", culprit: "opponent", name },
    { game: 2, part: 1, bot: "greedy", culprit: "opponent", name },
    { game: 1, part: 2, bot: name, culprit: "bot", name },
    { game: 2, part: 2, bot: name, culprit: "bot", name },
  ]);
});

test("a fault names the part of the run that has its matchup", async () => {
  const cwd = scratch({ "bot.ts": CROOKED_BOT });
  const { status, stderr } = await cardlab("tournament scat greedy random ./bot.ts --out run", { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain("replay run --game 1 --bot greedy --part 2");
  expect(JSON.parse(readText(cwd, "run/run.json")).parts[1].opponent.label).toBe("./bot.ts");
});

test.each([
  [["greedy"], /from 2 to 24 bots, not 1/],
  [["greedy", "greedy"], /named twice/],
])("refuses the bots %j", async (bots, message) => {
  await expect(tournament({ game: "scat", bots })).rejects.toThrow(message);
});
