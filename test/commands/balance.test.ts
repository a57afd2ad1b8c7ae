import { join } from "node:path";
import { expect, test } from "vitest";
import twentyOne from "../../examples/twenty-one.js";
import { matters } from "../../src/commands/balance/character.job.js";
import { addToRatio, differenceOf, measuresOf } from "../../src/commands/balance/measures.js";
import { Random } from "../../src/core/random.js";
import { balance, bench, solve, type VariantResult } from "../../src/index.js";
import { emptyTally } from "../../src/stats/tally.js";
import { csvFiles, ROOT, readText, scratch } from "../support/cli.js";

const QUICK = { games: 100, inThread: true };

function marked({ measures }: VariantResult): string[] {
  return measures
    .filter(({ change }) => change && (change.low > 0 || change.high < 0))
    .map(({ name }) => name);
}

test("twice the rounds take twice the turns, equal rules change nothing, and the ladder is bench's", async () => {
  const options = { ...QUICK, game: "golf4", rules: "rounds=1", ladder: ["random", "greedy"], games: 1000 };
  const out = scratch();
  const variant = ["long:rounds=2", "same:jokers=2"];
  const [{ variants }] = await Promise.all(
    [6, 1000].map((chunkSize) => balance({ ...options, variant, chunkSize, out: join(out, `${chunkSize}`) })),
  );
  const [base, long, same] = variants;
  // Two greedy players take 11.11 turns a round, by an independent engine.
  const turns = base.measures.find(({ name }) => name === "turns");
  expect(turns?.low).toBeLessThan(11.11);
  expect(turns?.high).toBeGreaterThan(11.11);
  expect((long.turns as number) / 11.11).toBeCloseTo(2, 0.7);
  expect(marked(long)).toContain("turns");
  expect(marked(same)).toEqual([]);
  const { results } = await bench({ game: "golf4", rules: "rounds=2", games: 1000, inThread: true });
  expect(long.ladder.map(({ winRate }) => winRate)).toEqual(results.map(({ winRate }) => winRate));
  expect(csvFiles(out, "6")).toEqual(csvFiles(out, "1000"));
  expect(JSON.parse(readText(out, "6", "run.json")).finding).toContain("under long");
});

test("Scoundrel's winnable share is the solver's, and rules that it refuses are still measured", async () => {
  const variant = ["frail:health=8", { name: "blind", rules: { fleeOrder: "shuffled" } }];
  const { variants, notes } = await balance({
    ...QUICK,
    game: "scoundrel",
    ladder: ["random", "greedy"],
    variant,
  });
  const [base, frail, blind] = variants;
  expect(frail.winnable).toBe((await solve({ rules: "health=8", games: 100, inThread: true })).rate);
  expect(frail.decidedIn).toBeLessThan(base.decidedIn as number);
  expect(blind).toMatchObject({ winnable: null, firstSeat: null, turns: expect.any(Number) });
  expect(notes.join()).toContain("blind is not solved");
});

test("the quick expert plays itself, and an interruption gives the variants that were finished", async () => {
  const stop = new AbortController();
  const { variants, partial, watchedBot } = await balance({
    ...QUICK,
    game: "golf4",
    rules: "rounds=1",
    variant: ["long:rounds=2"],
    signal: stop.signal,
    onProgress: ({ label }) => label === "long" && stop.abort(),
  });
  expect([partial, variants.map(({ name }) => name)]).toEqual([true, ["base"]]);
  expect([variants[0].ladder.at(-1)?.bot, watchedBot]).toEqual(["expert", "expert:depth=0"]);
});

test("a share cannot fall by more than all of it", () => {
  const winnable = (amount: number) => {
    const tally = emptyTally();
    for (let deal = 0; deal < 100; deal++)
      for (const name of ["rung 0", "winnable"]) addToRatio(tally, name, deal, amount);
    const observed = { bots: ["a"], simple: 0, seats: 1, assumes: "", ladder: tally, character: tally };
    return measuresOf(observed, false).filter(({ name }) => name === "winnable")[0];
  };
  expect(differenceOf(winnable(0), winnable(1), 1)).toMatchObject({ value: -1, low: -1 });
});

test("a user's own game is measured with no further code", async () => {
  const game = join(ROOT, "examples/twenty-one.ts");
  const ladder = ["random", "greedy"];
  const { variants } = await balance({ ...QUICK, game, ladder, variant: ["target=40"] });
  expect(variants.map(({ name }) => name)).toEqual(["base", "target=40"]);
  expect(marked(variants[1])).toContain("turns");
});

test("a game that cannot be redealt is refused for that", async () => {
  const create = (rules: { target: number }) => {
    const state = twentyOne.create(rules);
    return new Proxy(state, { has: (_, member) => member !== "redeal" && member in state });
  };
  const game = { ...twentyOne, create };
  await expect(balance({ ...QUICK, game, variant: ["target=40"] })).rejects.toThrow("its state needs");
});

test("the noise of rollouts does not make a choice between equal moves matter", () => {
  const random = new Random(1);
  const rolled = (chance: number, move: number) => {
    const wins = Array.from({ length: 100 }).filter(() => random.chance(chance)).length;
    return { move, chance: wins / 100, exact: false, samples: 100, gapError: Math.sqrt((2 * 0.25) / 100) };
  };
  const share = (chances: number[]) =>
    Array.from({ length: 1000 }).filter(() => matters(chances.map(rolled))).length / 1000;
  expect(share([0.5, 0.5])).toBeLessThan(0.08);
  expect(share([0.7, 0.4])).toBeGreaterThan(0.95);
  expect(matters([0.5, 0.52].map((chance, move) => ({ move, chance, exact: false })))).toBe(true);
});

test.each([
  [["a:livs=2"], /--variant "a".*lives/],
  [["a:lives=2", "a:lives=3"], /names two variants/],
  [["base:lives=2"], /--rules alone/],
  [["a:"], /needs a name and some rules/],
  [[], /1 to 12 variants/],
])("the variants %j are refused with the cause", async (variant, cause) => {
  await expect(balance({ ...QUICK, game: "scat", variant })).rejects.toThrow(cause);
});
