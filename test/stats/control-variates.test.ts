import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { addSample, controlledMean, type FoldedMoments } from "../../src/stats/control-variates.js";
import { addUp } from "../../src/stats/sums.js";

const RUNS = 600;

/** A game is won with chance `rate` plus its luck. `control` is what the evaluator makes of that luck. */
function simulate(games: number, rate: number, control: (luck: number, random: Random) => number) {
  const random = new Random(games + 1000 * rate);
  const room = Math.min(rate, 1 - rate);
  return Array.from({ length: RUNS }, () => {
    const moments: FoldedMoments = [];
    for (let game = 0; game < games; game++) {
      const luck = random.chance(0.5) ? room : -room;
      const won = Number(random.chance(rate + luck));
      addSample(moments, game, won, [control(luck, random), random.fraction() - 0.5]);
    }
    return controlledMean(moments);
  });
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test.each([
  ["a right control", 30, 0.4, (luck: number) => luck],
  ["a control of the wrong sign", 30, 0.4, (luck: number) => -luck],
  [
    "a skewed control of pure noise",
    30,
    0.4,
    (_: number, random: Random) => Number(random.chance(0.1)) - 0.1,
  ],
  ["ten games that are mostly won", 10, 0.85, (luck: number) => luck],
])("with %s the mean is unbiased, and its interval covers", (_, games, rate, control) => {
  const runs = simulate(games, rate, control);
  const errors = runs.map(({ value }) => value - rate);
  const noise = Math.sqrt(mean(errors.map((error) => error * error)) / RUNS);
  expect(Math.abs(mean(errors))).toBeLessThan(3.5 * noise);
  expect(mean(runs.map(({ low, high }) => Number(low <= rate && rate <= high)))).toBeGreaterThan(0.925);
});

test("a control that explains two thirds of the variance needs about a third of the games", () => {
  // At a rate of 0.4 the variance is 0.24, of which the luck is 0.16.
  const errors = simulate(60, 0.4, (luck) => luck).map(({ value }) => (value - 0.4) ** 2);
  expect(mean(errors) / (0.24 / 60)).toBeCloseTo(1 / 3, 1);
});

test("moments are the same wherever chunks are cut", () => {
  const [whole, first, second]: FoldedMoments[] = [[], [], []];
  for (let game = 0; game < 25; game++)
    for (const moments of [whole, game < 7 ? first : second]) addSample(moments, game, game % 2, [game / 70]);
  addUp(first, second);
  expect(first).toEqual(whole);
});

test("no wins in 1,000 games leave room for three in 1,000", () => {
  const moments: FoldedMoments = [];
  for (let game = 0; game < 1000; game++) addSample(moments, game, 0, [0]);
  expect(controlledMean(moments).high).toBeCloseTo(0.003, 4);
});
