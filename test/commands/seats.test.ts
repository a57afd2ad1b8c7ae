// The measuring commands at tables of more than two.
import { join } from "node:path";
import { expect, test } from "vitest";
import { balance, bench, compare, defineStrategy, scat, sweep } from "../../src/index.js";
import { ROOT } from "../support/cli.js";
import { crooked } from "./comparisons.js";

const QUICK = { game: "scat", inThread: true };

test.each([3, 4, 5, 6])(
  "among %i of itself, a bot that never varies has exactly its fair share and the middle place",
  async (players) => {
    const options = { game: "golf4", rules: { players, rounds: 1 }, games: 60 * players - 1, inThread: true };
    const [result] = (await bench({ ...options, bots: ["greedy"] })).results;
    expect(result).toMatchObject({
      games: 60 * players,
      fairShare: 1 / players,
      winRate: expect.closeTo(1 / players, 12),
      meanPlace: expect.closeTo((players + 1) / 2, 12),
    });
    // One round often ends in a tie, so the shares add up only if ties are shared out exactly.
    expect(result.draws).toBeGreaterThan(0);
    expect(result.seats?.map(({ seat }) => seat - 1)).toEqual([...Array(players).keys()]);
    expect(result.seats?.reduce((sum, { winRate }) => sum + winRate, 0)).toBeCloseTo(1, 12);
    expect(await compare({ ...options, a: "greedy", b: "greedy" })).toMatchObject({
      verdict: "equal",
      difference: 0,
    });
  },
);

test("opponents sit in the order of --vs, and the whole lineup moves round", async () => {
  const seated: string[] = [];
  const spy = (name: string) =>
    defineStrategy(scat, {
      name,
      create() {
        let isFirstMove = true;
        return {
          choose(view, legal) {
            if (isFirstMove) seated.push(`${name}${view.seat}`);
            isFirstMove = false;
            return legal[0];
          },
        };
      },
    });
  const result = await bench({
    ...QUICK,
    rules: "players=3",
    bots: [spy("a")],
    vs: [spy("b"), spy("c")],
    games: 3,
  });
  expect(seated.join(" ")).toBe("a0 b1 c2 c0 a1 b2 b0 c1 a2");
  expect(result).toMatchObject({ opponent: "b", opponents: ["b", "c"], sample: "deal" });
});

test("whoever forfeits is named and comes last, and the others share the win", async () => {
  const options = { ...QUICK, rules: "players=4", games: 8, onFault: "forfeit" } as const;
  const { results, conditions } = await bench({
    ...options,
    bots: ["greedy"],
    vs: ["random", "greedy", crooked],
  });
  expect(results[0]).toMatchObject({
    winRate: 1 / 3,
    meanPlace: 2,
    draws: 8,
    forfeits: 0,
    opponentForfeits: 8,
  });
  expect(conditions.forfeits).toEqual([{ bot: "crooked", games: 8 }]);
  expect((await bench({ ...options, bots: [crooked] })).results[0]).toMatchObject({
    winRate: 0,
    meanPlace: 4,
    forfeits: 8,
  });
});

test("a program has a process for each seat that it fills", async () => {
  const program = `exec:python3 ${join(ROOT, "examples/bot.py")}`;
  const { results } = await bench({
    game: "scat",
    rules: "players=3,lives=1",
    bots: ["greedy"],
    vs: program,
    games: 6,
    workers: 1,
  });
  expect(results[0]).toMatchObject({ games: 6, forfeits: 0, opponentForfeits: 0 });
});

test("compare's difference is A's win rate less that of each B", async () => {
  const options = { ...QUICK, rules: "players=4,lives=1", games: 1000 };
  const [{ winRate, meanPlace }] = (await bench({ ...options, bots: ["greedy:knockAt=20"] })).results;
  expect(await compare({ ...options, a: "greedy:knockAt=20", b: "greedy" })).toMatchObject({
    difference: expect.closeTo((4 * winRate - 1) / 3, 12),
    fairShare: 0.25,
    meanPlace,
    a: { winRate: expect.closeTo(winRate, 12) },
    b: { winRate: expect.closeTo((1 - winRate) / 3, 12) },
  });
});

test("a sweep of the table's size gives each size its own seating", async () => {
  const { points } = await sweep({ ...QUICK, bot: "greedy", over: "players=2,3,5", games: 20 });
  expect(points.map(({ games, winRate }) => [games, winRate])).toEqual([
    [20, 1 / 2],
    [21, expect.closeTo(1 / 3, 12)],
    [20, expect.closeTo(1 / 5, 12)],
  ]);
});

test("balance compares leads between tables of different sizes, and never their win rates", async () => {
  const options = { ...QUICK, rules: "lives=1", ladder: ["random", "greedy"], games: 100 };
  const { variants } = await balance({ ...options, variant: ["four:players=4"] });
  const measure = (name: string) => variants[1].measures.find((each) => each.name === name);
  expect(variants.map(({ fairShare }) => fairShare)).toEqual([0.5, 0.25]);
  // Greedy among its like wins its fair share at either table, so it has lost nothing.
  expect(measure("greedy")).toMatchObject({ value: 0.25, change: undefined });
  expect(measure("lead")).toMatchObject({ value: 0, change: { value: 0 } });
  expect(measure("firstSeat")?.change).toBeUndefined();
  expect(variants[1].firstSeatLead).toBeCloseTo((4 * (variants[1].firstSeat as number) - 1) / 3, 12);
});
