import fc from "fast-check";
import { mean, rootMeanSquare, sum } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { type Axis, choiceAxis, numberAxis } from "../../../src/commands/tune/axis.js";
import { knotsOf, monotoneOf } from "../../../src/commands/tune/curve.js";
import { END_GAMES, OTHER_PLAYER_GAMES } from "../../../src/commands/tune/levels.js";
import { RootSearch } from "../../../src/commands/tune/root-search.js";
import { goalsFor } from "../../../src/commands/tune/targets.js";
import { Random } from "../../../src/core/random.js";
import { figures } from "../../stats/simulate.js";
import { noisyRate, shareOf } from "./truth.js";

const TARGETS = [0.75, 0.5, 0.3];
const DIAL = numberAxis({ kind: "real", min: 0, max: 1 }, 0.5);
const whole = (min: number, max: number, start: number) => numberAxis({ kind: "integer", min, max }, start);
const logistic = (odds: number) => 1 / (1 + Math.exp(-odds));

type Truth = (position: number) => number;

async function search(
  axis: Axis,
  truth: Truth,
  seed: number,
  targets = TARGETS,
  tolerance = 0.02,
  known = [],
) {
  const random = new Random(seed);
  const budgets = goalsFor(
    targets.map((target) => ({ name: "", target })),
    tolerance,
  ).levels;
  const played: { position: number; first: number; games: number }[] = [];
  const found = await new RootSearch(axis, 2, async (trials) => {
    played.push(...trials);
    return trials.map(({ position, games }) => noisyRate(truth(position), games, random));
  }).find(budgets, known);
  const roots = (target: number) => found.best(target);
  const levels = budgets.map(({ target, confirmation }) => ({
    position: roots(target),
    error: truth(roots(target)) - target,
    confirmedError: noisyRate(truth(roots(target)), confirmation, random) - target,
  }));
  return { roots, levels, played, budgets, readings: found.readings };
}

function repeat<Result>(times: number, run: (seed: number) => Promise<Result>) {
  return Promise.all(Array.from({ length: times }, (_, seed) => run(seed + 1000)));
}

const CURVES: Record<string, Truth> = {
  "a falling line": (x) => 0.95 - 0.75 * x,
  "a rising S": (x) => logistic(7 * x - 2),
  "a cliff in a corner": (x) => logistic(60 * (x - 0.13)),
  "a curve that levels off just past the last target": (x) => 0.27 + 0.72 * Math.exp(-5 * x),
  "a valley": (x) => 0.9 - 0.65 * Math.exp(-(((x - 0.4) / 0.15) ** 2)),
};

describe("on a real number", () => {
  test("levels land near their targets, whatever the curve's shape", async ({ annotate }) => {
    const all = [];
    for (const [shape, truth] of Object.entries(CURVES)) {
      const levels = (await repeat(100, (seed) => search(DIAL, truth, seed))).flatMap((run) => run.levels);
      // The search's 7,600 games a level, all spent on the root itself, would leave 0.52 points.
      expect(rootMeanSquare(levels.map(({ error }) => error)), shape).toBeLessThan(0.0065);
      all.push(...levels);
    }
    const within = shareOf(all, ({ error }) => Math.abs(error) <= 0.02);
    const confirmed = shareOf(all, ({ confirmedError }) => Math.abs(confirmedError) <= 0.02);
    expect(within).toBeGreaterThan(0.995);
    expect(confirmed).toBeGreaterThan(0.98);
    await annotate(figures({ error: rootMeanSquare(all.map(({ error }) => error)), within, confirmed }));
  });

  test("the readings of an earlier search save the games that they cover, at no loss", async () => {
    const truth = CURVES["a rising S"];
    const gamesOf = ({ played }) => sum(played.map(({ games }) => games));
    const runs = await repeat(50, async (seed) => {
      const first = await search(DIAL, truth, -seed);
      const later = await search(DIAL, truth, seed, [0.75, 0.52, 0.15], 0.02, first.readings);
      return { ...later, share: gamesOf(later) / gamesOf(first) };
    });
    // One target of the three is new.
    expect(mean(runs.map(({ share }) => share))).toBeLessThan(1 / 3);
    expect(rootMeanSquare(runs.flatMap((run) => run.levels.map(({ error }) => error)))).toBeLessThan(0.0065);
  });

  test("a curve with bumps is still crossed", async () => {
    const runs = await repeat(50, (seed) =>
      search(DIAL, (x) => 0.85 - 0.7 * x + 0.12 * Math.sin(20 * x), seed),
    );
    expect(
      shareOf(
        runs.flatMap((run) => run.levels),
        ({ error }) => Math.abs(error) <= 0.02,
      ),
    ).toBeGreaterThan(0.96);
  });

  test("a quarter of the tolerance gives a quarter of the error", async () => {
    const runs = await repeat(60, (seed) => search(DIAL, CURVES["a rising S"], seed, TARGETS, 0.005));
    expect(rootMeanSquare(runs.flatMap((run) => run.levels.map(({ error }) => error)))).toBeLessThan(
      0.0065 / 4,
    );
  });

  test("a target out of reach gets the end of the dial, and spoils no other level", async () => {
    const runs = await repeat(50, (seed) => search(DIAL, (x) => 0.95 - 0.55 * x, seed));
    expect(shareOf(runs, ({ levels, roots }) => levels[2].position === 1 && roots(0) === 1)).toBeGreaterThan(
      0.9,
    );
    expect(rootMeanSquare(runs.map(({ levels }) => levels[1].error))).toBeLessThan(0.007);
  });

  test("a target below a valley gets the valley's floor", async () => {
    const runs = await repeat(50, (seed) => search(DIAL, CURVES["a valley"], seed, [0.1]));
    expect(shareOf(runs, ({ roots }) => CURVES["a valley"](roots(0.1)) < 0.28)).toBeGreaterThan(0.9);
  });
});

describe("on steps", () => {
  test("the nearest whole number is found", async () => {
    // At 22 the rate is 50%, at 18 it is 31.0%, and 27 and 28 give 73.1% and 76.9%.
    const runs = await repeat(50, (seed) => search(whole(1, 99, 20), (x) => logistic((x - 22) / 5), seed));
    expect(
      shareOf(runs, ({ levels: [, normal, hard] }) => normal.position === 22 && hard.position === 18),
    ).toBeGreaterThan(0.93);
    for (const { levels } of runs) expect([27, 28]).toContain(levels[0].position);
  });

  test("a narrow valley is found in a very wide range", async () => {
    const truth = (x: number) => 0.95 - 0.65 * Math.exp(-(((x - 7) / 12) ** 2));
    const runs = await repeat(50, (seed) => search(whole(-200, 200, 4), truth, seed));
    // Neighbouring steps are up to 4.6 points apart.
    expect(
      shareOf(
        runs.flatMap((run) => run.levels),
        ({ error }) => Math.abs(error) < 0.03,
      ),
    ).toBeGreaterThan(0.97);
  });

  test("a choice's options may come in any order", async () => {
    const axis = choiceAxis({ options: ["a", "b", "c", "d", "e"] }, "a");
    const runs = await repeat(30, (seed) => search(axis, (x) => [0.55, 0.9, 0.31, 0.74, 0.49][x], seed));
    for (const { levels, roots } of runs)
      expect([...levels.map(({ position }) => position), roots(0), roots(1)]).toEqual([3, 4, 2, 2, 1]);
  });
});

test("any three levels cost at most 50,000 games, on positions that exist, and no game is played twice", async () => {
  const target = fc.double({ min: 0.001, max: 0.999, noNaN: true });
  const axes = fc.constantFrom(
    DIAL,
    whole(0, 1, 0),
    whole(1, 99, 20),
    whole(-200, 200, 4),
    choiceAxis({ options: [1, 2] }, 1),
  );
  const shapes = fc.constantFrom<Truth>(
    ...Object.values(CURVES),
    () => 0,
    () => 1,
    () => 0.5,
    (x) => (x < 0.3 ? 0.1 : 0.9),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(target, target, target),
      axes,
      shapes,
      fc.nat(),
      async (targets, axis, shape, seed) => {
        const { played, budgets, levels } = await search(axis, (x) => shape(axis.shareOf(x)), seed, targets);
        const afterwards =
          sum(budgets.map(({ confirmation }) => confirmation)) + 2 * END_GAMES + 2 * 3 * OTHER_PLAYER_GAMES;
        expect(sum(played.map(({ games }) => games)) + afterwards).toBeLessThanOrEqual(50_000);
        for (const { position } of [...played, ...levels]) expect(axis.snap(position)).toBe(position);
        for (const [place, { first, games }] of played.entries())
          expect(played[place + 1]?.first ?? Number.POSITIVE_INFINITY).toBeGreaterThanOrEqual(first + games);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test("readings at one spot are weighed by their games, and a bump stays out of the curve for apps", () => {
  const close = [
    { position: 0.5, games: 1000, rate: 0.4 },
    { position: 0.5001, games: 3000, rate: 0.44 },
  ];
  for (const { rate, error } of knotsOf(DIAL, close)) {
    expect(rate).toBeCloseTo(0.43, 2);
    expect(error).toBeCloseTo(Math.sqrt((0.43 * 0.57) / 4000), 3);
  }
  const bumpy = [0.8, 0.9, 0.6, 0.7, 0.5, 0.1].map((rate, position) => ({ position, rate, error: 0 }));
  expect(monotoneOf(bumpy).map(({ rate }) => rate)).toEqual([0.9, 0.6, 0.5, 0.1]);
});
