import { describe, expect, test } from "vitest";
import { bench } from "../../src/commands/bench/command.js";
import { compare } from "../../src/commands/compare/command.js";
import { cardlab, csvFiles, readCsv, readText, scratch } from "../support/cli.js";
import { abortAfterGames, crooked, SHORT_MATCH } from "./comparisons.js";

const CLOSE = { ...SHORT_MATCH, a: "greedy:knockAt=27", b: "greedy", margin: 0.05 };

describe("the verdict", () => {
  test("is a sentence, the run stops as soon as it is clear, and a failed gate has status 1", async () => {
    const cwd = scratch();
    const { status, stdout } = await cardlab(
      "compare golf4 random greedy --require stronger --workers 1 --out run",
      { cwd },
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/^random is weaker than greedy: its win rate is lower by .* after 200 matches\./);
    expect(JSON.parse(readText(cwd, "run/run.json"))).toMatchObject({
      charts: ["difference", "pairs"],
      results: { verdict: "weaker" },
    });
  });

  test.each(["golf4", "scoundrel"])(
    "for a deterministic bot against itself is an exact tie in %s",
    async (game) => {
      const result = await compare({ game, a: "greedy", b: "greedy", games: 20, inThread: true });
      expect(result).toMatchObject({ verdict: "equal", difference: 0, differenceLow: 0, differenceHigh: 0 });
    },
  );

  test("for different bots that have merely tied so far is not", async () => {
    const result = await compare({
      game: "scoundrel",
      a: "greedy",
      b: "random",
      rules: "health=1",
      games: 20,
      inThread: true,
    });
    expect(result).toMatchObject({ verdict: "undecided", difference: 0 });
    expect(result.differenceHigh).toBeGreaterThan(0.1);
  });

  test("for a bot that plays by chance against itself is equal, within the margin", async () => {
    const result = await compare({ ...SHORT_MATCH, a: "random", b: "random", margin: 0.1 });
    expect(result.verdict).toBe("equal");
    expect(result.differenceLow).toBeGreaterThan(-0.1);
    expect(result.differenceHigh - result.differenceLow).toBeGreaterThan(0.1);
  });

  test("is undecided at the cap", async () => {
    expect(await compare({ ...CLOSE, maxGames: 30 })).toMatchObject({ verdict: "undecided", games: 30 });
  });
});

describe("the difference", () => {
  test("is A's win rate minus B's, as bench measures them against each other", async () => {
    const result = await compare({ ...CLOSE, games: 1000 });
    const [{ winRate }] = (await bench({ ...SHORT_MATCH, bots: [CLOSE.a], games: 1000 })).results;
    expect(result).toMatchObject({ games: 1000, sequential: false });
    expect(result.difference).toBeCloseTo(winRate - (1 - winRate), 12);
    expect(result.elo).toBeCloseTo(400 * Math.log10(winRate / (1 - winRate)), 9);
  });

  test("in Scoundrel is counted deal by deal", async () => {
    const out = scratch();
    const games = { game: "scoundrel", rules: "health=99", games: 300, inThread: true };
    await bench({ ...games, bots: ["greedy", "random"], rows: true, out });
    const wins = readCsv(out, "games.csv").map(({ result }) => Number(result === "win"));
    const leads = wins.flatMap((won, row) => (row % 2 === 0 ? [won - wins[row + 1]] : []));
    const result = await compare({ ...games, a: "greedy", b: "random" });
    const counted = [-1, 0, 1].map((lead) => ({ lead, count: leads.filter((each) => each === lead).length }));
    expect(result.pairs).toEqual(counted.filter(({ count }) => count > 0));
    expect(result.difference).toBeCloseTo(leads.reduce((sum, lead) => sum + lead) / 300, 12);
  });

  test("on listed deals takes the deal as the sample, however many tries it has", async () => {
    const deals = ["2D 3D 4D 5D", "AS KS QS JS"];
    const result = await compare({
      game: "scoundrel",
      a: "greedy",
      b: "random",
      deals,
      short: true,
      tries: 50,
      inThread: true,
    });
    expect(result).toMatchObject({
      games: 100,
      verdict: "undecided",
      a: { wins: 50 },
      pairs: [{ lead: 0, count: 2 }],
    });
  });
});

test("chunks do not change where it stops", async () => {
  const [small, large] = [scratch(), scratch()];
  const { games } = await compare({ ...CLOSE, chunkSize: 14, out: small });
  await compare({ ...CLOSE, chunkSize: 5000, out: large });
  expect(games).toBeGreaterThan(200);
  expect(csvFiles(small)).toEqual(csvFiles(large));
});

test("a run that was interrupted, or capped, resumes to the result of an unbroken one", async () => {
  const [whole, out] = [scratch(), scratch()];
  await compare({ ...CLOSE, out: whole });
  const gated = { ...CLOSE, require: "not-weaker" } as const;
  expect(await compare({ ...gated, out, maxGames: 30 })).toMatchObject({ passed: false });
  const stopped = await compare({ ...CLOSE, out, resume: true, ...abortAfterGames(30) });
  expect(stopped.partial).toBe(true);
  await compare({ ...CLOSE, out, resume: true });
  expect(readText(out, "comparison.csv")).toBe(readText(whole, "comparison.csv"));
  await expect(compare({ ...CLOSE, margin: 0.1, out, resume: true })).rejects.toThrow(/margin was 0.05/);
});

test.each([
  ["greedy", "stronger", "random", undefined, true],
  ["greedy", "stronger", "greedy", undefined, false],
  ["greedy", "not-weaker", "greedy", undefined, true],
  ["random", "not-weaker", "greedy", undefined, false],
  ["greedy:knockAt=27", "not-weaker", "greedy", 10, false],
] as const)("the gate: %s is %s than %s, in %s games: %s", async (a, require, b, games, passed) => {
  expect(await compare({ ...SHORT_MATCH, a, b, require, games })).toMatchObject({ passed });
});

test("forfeits are counted against the bot that made them", async () => {
  const result = await compare({ game: "scat", a: "random", b: crooked, games: 6, onFault: "forfeit" });
  expect(result).toMatchObject({ a: { forfeits: 0, wins: 6 }, b: { forfeits: 6, wins: 0 } });
});

test.each([
  [{ margin: 2 }, /--margin must be a number from 0.0001 to 0.5/],
  [{ games: 10, maxGames: 20 }, /does not go with --games/],
  [{ maxGames: "lots" }, /--max-games must be a whole number/],
  [{ require: "stonger" as "stronger" }, /Did you mean "stronger"/],
])("refuses %j", async (options, message) => {
  await expect(compare({ ...CLOSE, ...options })).rejects.toThrow(message);
});
