import { join } from "node:path";
import { mean, quantile, sampleStandardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { replay } from "../../src/commands/replay/command.js";
import { type BenchOptions, bench, InputError } from "../../src/index.js";
import random from "../../strategies/random.js";
import { botFile } from "../support/bots.js";
import { csvFiles, readCsv, readText, scratch } from "../support/cli.js";

/** A run in this thread, with its rows. */
async function recorded(options: BenchOptions) {
  const out = scratch();
  const result = await bench({ inThread: true, record: true, out, ...options });
  return { ...result, out, rows: readCsv(out, "games.csv") };
}

test.each([
  ["scoundrel", ""],
  ["golf4", ""],
  ["golf6", "players=3,rounds=2"],
  ["scat", ""],
])(
  "%s %s gives the same bytes for any workers and chunks, sums up its own rows, and replays a game alone",
  async (game, rules) => {
    const options = { game, rules, games: 300 };
    const { results, rows, out } = await recorded(options);
    const onPool = await recorded({ ...options, inThread: false, workers: 2, chunkSize: 37 });
    expect(csvFiles(onPool.out)).toEqual(csvFiles(out));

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
        meanScore: expect.closeTo(mean(scores), 9),
        standardDeviation: expect.closeTo(sampleStandardDeviation(scores), 9),
        quantiles: { p25: expect.closeTo(quantile(scores, 0.25), 9) },
      });
      if (rules === "") expect(result.winRate).toBeCloseTo((wins + draws / 2) / 300, 12);
      expect(result.winRateHigh).toBeGreaterThan(result.winRateLow);
    }

    const row = rows.find(({ bot, game: number }) => bot === "random" && number === "138");
    const replayed = await replay({ source: out, game: 138, bot: "random" });
    expect(replayed.steps.map(({ move }) => move).join(" ")).toBe(row?.moves);
    expect(String(replayed.scores?.at(-1))).toBe(row?.score);
  },
);

test("a bot's games do not depend on which bots play beside it, and a seed changes them", async () => {
  const rowsOf = async (bots: string[], seed?: string) =>
    (await recorded({ game: "scoundrel", bots, seed, games: 50 })).rows;
  const [alone, both, other] = [
    await rowsOf(["greedy"]),
    await rowsOf(["random", "greedy"]),
    await rowsOf(["greedy"], "2"),
  ];
  expect(both.filter(({ bot }) => bot === "greedy")).toEqual(alone);
  expect(new Set(both.map(({ deal }) => deal)).size).toBe(50);
  expect(other[0].deal).not.toBe(alone[0].deal);
});

test("the seats swap within a pair, so a bot that never varies splits each pair with itself", async () => {
  const { results, rows } = await recorded({ game: "golf4", bots: ["greedy"], games: 199 });
  expect(results[0]).toMatchObject({ games: 200, winRate: 0.5, meanPlace: 1.5 });
  const firstSeat = rows.filter((_, index) => index % 2 === 0);
  const points = firstSeat.reduce(
    (total, { result }) => total + ["loss", "draw", "win"].indexOf(result) / 2,
    0,
  );
  expect(results[0].firstSeatWinRate).toBeCloseTo(points / 100, 12);
});

test("rounds that hit the turn limit are counted", async () => {
  const vs = "greedy:knockAt=-200";
  const { results } = await bench({
    game: "golf4",
    bots: [vs],
    vs,
    games: 10,
    rules: "rounds=3",
    inThread: true,
  });
  expect(results[0]).toMatchObject({ rounds: 30, turnLimitRounds: 30, turns: 3000 });
});

test("listed deals are played in order, and more tries of them do not pass for more deals", async () => {
  const deals = ["2D 3D 4D 5D 7H", "AS AC KS KC QS"];
  const { results, sample, rows } = await recorded({
    game: "scoundrel",
    bots: ["greedy"],
    deals,
    short: true,
    tries: 50,
  });
  expect([rows[49], rows[50]]).toMatchObject([
    { deal: deals[0], result: "win", score: "20" },
    { deal: deals[1], result: "loss" },
  ]);
  // Wilson's interval for 1 of 2.
  expect({ sample, ...results[0] }).toMatchObject({
    sample: "deal",
    games: 100,
    winRate: 0.5,
    winRateLow: expect.closeTo(0.0945, 3),
  });
});

test("--precision stops soon after the interval is that narrow, at the same game for any chunks", async () => {
  const options = { game: "scat", bots: ["greedy:knockAt=22"], precision: 0.03, inThread: true };
  const { results } = await bench(options);
  const width = results[0].winRateHigh - results[0].winRateLow;
  expect(width).toBeLessThanOrEqual(0.03);
  expect(width).toBeGreaterThan(0.028);
  expect((await bench({ ...options, chunkSize: 14 })).results).toEqual(results);
  expect((await bench({ ...options, games: 100 })).notes.join()).toContain("cap");
});

test("the score chart tells Scoundrel's wins from its losses, and people see the best bot first", async () => {
  const { results, out } = await recorded({ game: "scoundrel", games: 500 });
  const bars: { bot: string; result: string; games: number; from: number }[] = JSON.parse(
    readText(out, "scores.vl.json"),
  ).data.values;
  const won = bars.filter(({ result }) => result === "won");
  expect(won.reduce((sum, { games }) => sum + games, 0)).toBe(results[1].wins);
  // A win scores its health, and a loss 0 or less.
  expect(bars.filter(({ from }) => from > 0)).toEqual(won);
  expect(bars[0].bot).toBe("greedy");
  const { finding, shown } = JSON.parse(readText(out, "run.json"));
  expect(finding).toMatch(
    /^greedy wins .* of 500 games of Scoundrel\. Next comes random, with 0\.0% \(0\.0 to 0\.8\)\.$/,
  );
  expect(shown[0].rows[0][0]).toEqual(["greedy"]);
});

test("a bot's name stays text in CSV and charts", async () => {
  const bots = [{ strategy: random, label: "=<b>&'\",.ts" }];
  const { out, rows } = await recorded({ game: "scoundrel", bots, games: 5 });
  for (const file of ["summary.csv", "scores.csv", "games.csv"])
    expect(readCsv(out, file)[0].bot).toBe(`'${bots[0].label}`);
  expect(rows[0].score).toMatch(/^-\d+$/);
  expect(readText(out, "win-rates.svg")).toContain("=&lt;b&gt;&amp;");
});

test.each<[Partial<BenchOptions>, string]>([
  [{ game: "scoundral" }, 'Did you mean "scoundrel"?'],
  [{ bots: ["gredy"] }, 'Did you mean "greedy"?'],
  [{ bots: ["greedy:knokAt=3"] }, 'Did you mean "knockAt"?'],
  [{ bots: ["greedy:knockAt=32"] }, "knockAt must be a whole number from 2 to 31"],
  [{ bots: ["greedy", "greedy"] }, "named twice"],
  [{ bots: ["./nowhere.ts"] }, "cannot read ./nowhere.ts"],
  [{ game: "golf4", rules: "lastTurn=true" }, "unknown golf4 switch"],
  [{ game: "golf4", rules: "constructor=1" }, "unknown golf4 switch"],
  [{ game: "golf4", rules: "jokers=" }, "jokers must be"],
  [{ game: "scoundrel", rules: "remove=KH" }, "KH is not in the Scoundrel deck"],
  [{ game: "scoundrel", vs: "greedy" }, "one player"],
  [{ game: "scoundrel", deals: "nowhere.txt" }, "cannot read nowhere.txt"],
  [{ rules: "players=4", vs: ["greedy", "random"] }, "Give it once for all the other seats, or 3 times"],
  [{ games: 0 }, "games must be"],
  [{ workers: 0 }, "workers must be"],
  [{ deals: "file" }, "one-player"],
  [{ resume: true }, "--resume needs --out"],
])("%j is bad input", async (options, message) => {
  const failure = await bench({ game: "scat", ...options }).catch((error) => error);
  expect(failure).toBeInstanceOf(InputError);
  expect(failure.message).toContain(message);
});

test("two files with the same text each read their own data", async () => {
  const bot = `import { readFileSync } from "node:fs";
    const place = Number(readFileSync(new URL("place.txt", import.meta.url), "utf8"));
    ${botFile("scoundrel", "return legal.at(place);")}`;
  const cwd = scratch({ "a/bot.ts": bot, "a/place.txt": "0", "b/bot.ts": bot, "b/place.txt": "-1" });
  const bots = ["a/bot.ts", "b/bot.ts"].map((file) => join(cwd, file));
  const { results } = await bench({ game: "scoundrel", bots, games: 50, workers: 1 });
  expect(results[0].meanScore).not.toBe(results[1].meanScore);
});
