import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mean, quantile, sampleStandardDeviation } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { botFile } from "../support/bots.js";
import { cardlab, cardlabJson, csvFiles, readCsv, readText, scratch } from "../support/cli.js";

describe.each(["scoundrel", "golf4", "golf6", "scat"])("%s", (game) => {
  test("gives the same bytes for any workers and chunks, sums up its own rows, and replays a game alone", async () => {
    const cwd = scratch();
    const run = `bench ${game} random greedy --games 300 --record`;
    const { results } = await cardlabJson(`${run} --workers 1 --out a`, { cwd });
    await cardlabJson(`${run} --workers 2 --chunk-size 1 --out b`, { cwd });
    await cardlabJson(`${run} --workers 5 --chunk-size 37 --out c`, { cwd });
    expect(csvFiles(cwd, "b")).toEqual(csvFiles(cwd, "a"));
    expect(csvFiles(cwd, "c")).toEqual(csvFiles(cwd, "a"));

    const rows = readCsv(cwd, "a/games.csv");
    for (const result of results) {
      const own = rows.filter(({ bot }) => bot === result.bot);
      const scores = own.map(({ score }) => Number(score));
      const [wins, draws] = ["win", "draw"].map((name) => own.filter((row) => row.result === name).length);
      expect(own.map((row) => Number(row.game))).toEqual(
        Array.from({ length: 300 }, (_, index) => index + 1),
      );
      expect(result).toMatchObject({
        games: 300,
        wins,
        draws,
        winRate: expect.closeTo((wins + draws / 2) / 300, 12),
        meanScore: expect.closeTo(mean(scores), 9),
        standardDeviation: expect.closeTo(sampleStandardDeviation(scores), 9),
        quantiles: { p25: expect.closeTo(quantile(scores, 0.25), 9) },
      });
      expect(result.winRateHigh).toBeGreaterThan(result.winRateLow);
    }

    const row = rows.find(({ bot, game: number }) => bot === "random" && number === "138");
    const replay = await cardlabJson("replay a --game 138 --bot random", { cwd });
    expect(replay.steps.map(({ move }: { move: string }) => move).join(" ")).toBe(row?.moves);
    expect(String(replay.scores.at(-1))).toBe(row?.score);
  });
});

test("a bot's games do not depend on which bots play beside it, and a seed changes them", async () => {
  const cwd = scratch();
  const greedyRows = async (args: string, out: string) => {
    await cardlabJson(`bench scoundrel ${args} --games 50 --record --out ${out}`, { cwd });
    return readCsv(cwd, out, "games.csv").filter(({ bot }) => bot === "greedy");
  };
  const alone = await greedyRows("greedy", "alone");
  expect(await greedyRows("random greedy", "both")).toEqual(alone);
  expect(new Set(readCsv(cwd, "both/games.csv").map(({ deal }) => deal)).size).toBe(50);
  expect((await greedyRows("greedy --seed 2", "other"))[0].deal).not.toBe(alone[0].deal);
});

test("the seats swap within a pair, so a bot that never varies splits each pair with itself", async () => {
  const cwd = scratch();
  const { results, notes } = await cardlabJson("bench golf4 greedy --games 199 --rows --out run", { cwd });
  expect(results[0]).toMatchObject({ games: 200, winRate: 0.5 });
  expect(notes.join()).toContain("pairs");
  const firstSeat = readCsv(cwd, "run/games.csv").filter((_, index) => index % 2 === 0);
  const points = firstSeat.reduce(
    (total, { result }) => total + ["loss", "draw", "win"].indexOf(result) / 2,
    0,
  );
  expect(results[0].firstSeatWinRate).toBeCloseTo(points / 100, 12);
});

test("rounds that hit the turn limit are counted", async () => {
  const { results } = await cardlabJson(
    "bench golf4 greedy:knockAt=-200 --vs greedy:knockAt=-200 --games 10 --rules rounds=3",
  );
  expect(results[0]).toMatchObject({ rounds: 30, turnLimitRounds: 30, turns: 3000 });
});

test("listed deals are played in order, and more tries of them do not pass for more deals", async () => {
  const cwd = scratch({ "deals.txt": "2D 3D 4D 5D 7H\nAS AC KS KC QS\n" });
  const { results, sample } = await cardlabJson(
    "bench scoundrel greedy --deals deals.txt --short --tries 50 --record --out run",
    { cwd },
  );
  const rows = readCsv(cwd, "run/games.csv");
  expect([rows[49], rows[50]]).toMatchObject([
    { deal: "2D 3D 4D 5D 7H", result: "win", score: "20" },
    { deal: "AS AC KS KC QS", result: "loss" },
  ]);
  // Wilson's interval for 1 of 2.
  expect({ sample, ...results[0] }).toMatchObject({
    sample: "deal",
    games: 100,
    winRate: 0.5,
    winRateLow: expect.closeTo(0.0945, 3),
  });
  expect(await cardlabJson("replay run --game 50", { cwd })).toMatchObject({ won: true, scores: [20] });
});

test("--precision stops soon after the interval is that narrow, at the same game for any workers", async () => {
  const run = "bench scat greedy:knockAt=22 --precision 0.03";
  const [one, three] = [
    await cardlabJson(`${run} --workers 1`),
    await cardlabJson(`${run} --workers 3 --chunk-size 14`),
  ];
  const [{ winRateLow, winRateHigh }] = one.results;
  expect(winRateHigh - winRateLow).toBeLessThanOrEqual(0.03);
  expect(winRateHigh - winRateLow).toBeGreaterThan(0.028);
  expect(three.results).toEqual(one.results);
  expect((await cardlabJson(`${run} --games 100`)).notes.join()).toContain("cap");
});

test("a run's files go to a new folder, and its charts name the game, the rules and the sample", async () => {
  const cwd = scratch();
  const { stdout, stderr } = await cardlab("bench scat --games 1,000 --rules lives=2 --png", { cwd });
  const [name] = readdirSync(join(cwd, "reports/runs"));
  const folder = join(cwd, "reports/runs", name);
  expect(stdout).toContain(name);
  expect(stdout + stderr).not.toContain("\x1b");
  expect(JSON.parse(readText(folder, "run.json"))).toMatchObject({
    format: 1,
    command: "bench",
    seed: "cardlab",
    rules: { lives: 2 },
    status: "finished",
  });
  for (const chart of ["win-rates", "scores"]) {
    for (const words of ["Scat", "lives=2", "1,000 matches"])
      expect(readText(folder, `${chart}.svg`)).toContain(words);
    expect(JSON.parse(readText(folder, `${chart}.vl.json`)).$schema).toContain("vega-lite");
    expect(readFileSync(join(folder, `${chart}.png`)).toString("latin1", 1, 4)).toBe("PNG");
  }
});

test("a bot's name stays text in CSV and charts", async () => {
  const name = "=<b>&'\",.ts";
  const cwd = scratch({ [name]: botFile("scoundrel") });
  await cardlabJson(["bench", "scoundrel", name, "--games", "5", "--rows", "--png", "--out", "run"], { cwd });
  for (const file of ["summary.csv", "scores.csv", "games.csv"])
    expect(readCsv(cwd, "run", file)[0].bot).toBe(`'${name}`);
  expect(readCsv(cwd, "run/games.csv")[0].score).toMatch(/^-\d+$/);
  expect(readText(cwd, "run/win-rates.svg")).toContain("=&lt;b&gt;&amp;");
});

test.each([
  ["bench scoundral", 'Did you mean "scoundrel"?'],
  ["bench scat gredy", 'Did you mean "greedy"?'],
  ["bench scat greedy:knokAt=3", 'Did you mean "knockAt"?'],
  ["bench scat greedy:knockAt=32", "knockAt must be a whole number from 2 to 31"],
  ["bench scat greedy greedy", "named twice"],
  ["bench golf4 --rules lastTurn=true", "unknown golf4 switch"],
  ["bench golf4 --rules constructor=1", "unknown golf4 switch"],
  ["bench golf4 --rules jokers=", "jokers must be"],
  ["bench golf4 --rules jokers=1 --rules jokers=2", "given twice"],
  ["bench scoundrel --rules remove=KH", "KH is not in the Scoundrel deck"],
  ["bench scoundrel --vs greedy", "one player"],
  ["bench scat --games 0", "--games must be"],
  ["bench scat --workers 0", "--workers must be"],
  ["bench scat --deals file", "one-player"],
  ["bench scoundrel --deals nowhere.txt", "cannot read nowhere.txt"],
  ["bench scat ./nowhere.ts", "cannot read ./nowhere.ts"],
  ["bench scat --out file/run", "cannot write to file/run"],
  ["bench scat --resume", "--resume needs --out"],
  ["bench scat --gmes 5", "Did you mean --games?"],
  ["bnch scat", "Did you mean bench?"],
  ["score golf4 5C 5D 9H", "4 cards"],
  ["score scat 5C 5C 9H", "5C appears twice"],
  ["list poker", "unknown game"],
])("`%s` is bad input, refused before any work", async (command, message) => {
  const cwd = scratch({ file: "" });
  const { status, stdout, stderr } = await cardlab(command, { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
  expect(stderr.trim().split("\n").length).toBeLessThanOrEqual(2);
  expect(existsSync(join(cwd, "reports"))).toBe(false);
});

test("two files with the same text each read their own data", async () => {
  const bot = `import { readFileSync } from "node:fs";
    const place = Number(readFileSync(new URL("place.txt", import.meta.url), "utf8"));
    ${botFile("scoundrel", "return legal.at(place);")}`;
  const cwd = scratch({ "a/bot.ts": bot, "a/place.txt": "0", "b/bot.ts": bot, "b/place.txt": "-1" });
  const { results } = await cardlabJson("bench scoundrel a/bot.ts b/bot.ts --games 50 --workers 1", { cwd });
  expect(results[0].meanScore).not.toBe(results[1].meanScore);
});
