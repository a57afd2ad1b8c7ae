import { expect, test } from "vitest";
import { gapIntervalOf, withAccuracy } from "../../src/ai/accuracy.js";
import type { Pair, Trial } from "../../src/commands/train/accuracy.job.js";
import { fitAccuracy, fitGaps } from "../../src/commands/train/calibration/accuracy.js";
import { Random } from "../../src/core/random.js";

const ACCURACY = { real: 0.4, games: 300, gapError: 0.3 };

test("shrinking gaps keeps the best move's chance, the order, exact chances and hopeless moves", () => {
  const given = [0.6, 0.58, 0.3, 0.0001].map((chance, move) => ({ move, chance, exact: false }));
  const raw = [...given, { move: 4, chance: 0.5, exact: true }];
  const chances = withAccuracy({ evaluate: () => raw, estimate: () => raw }, ACCURACY)
    .evaluate(undefined)
    .map(({ chance }) => chance);
  expect([chances[0], chances[4]]).toEqual([0.6, 0.5]);
  expect(chances[1]).toBeCloseTo(0.6 - 0.4 * 0.02, 3);
  expect(chances[2]).toBeGreaterThan(0.3);
  expect(chances[2]).toBeLessThan(chances[1]);
  expect(chances[3]).toBeLessThan(0.005);
});

test("the fit finds a planted error, under noise that is far larger", () => {
  const random = new Random(1);
  const either = (size: number): number => (random.chance(0.5) ? size : -size);
  // Half of each gap is real, and each chance is 2.5 points off: as far as the win rate of 400 games.
  const trials = Array.from({ length: 20_000 }, (): Trial => {
    const [gap, off] = [0.03 * random.fraction(), either(0.025)];
    const raced = (luck = either(0.05)): Pair => [
      0.5 + off + luck,
      0.5 + off - gap / 2 + luck + either(0.03),
    ];
    return [[0.5, 0.5 - gap], raced(), raced()];
  });
  const { real, games } = fitAccuracy(trials, [], fitGaps(trials));
  expect(Math.abs(real - 0.5)).toBeLessThan(0.05);
  expect(Math.abs(games - 400)).toBeLessThan(60);
});

test("however noisy the network, a hopeless move stays hopeless", () => {
  const noise = Array.from({ length: 100 }, (_, number): Trial => {
    const found: Pair = [0.4, 0.4];
    return [[0.5, 0.5 - (number + 1) / 400], found, found];
  });
  const moves = () => [0.5, 0.01].map((chance, move) => ({ move, chance, exact: false }));
  const accuracy = fitAccuracy(noise, [], fitGaps(noise));
  const [, hopeless] = withAccuracy({ evaluate: moves, estimate: moves }, accuracy).evaluate(undefined);
  expect(hopeless.chance).toBeLessThan(0.03);
});

test("a gap between estimates is surer than either chance, unless the other is exact", () => {
  const [best, next] = [0.53, 0.52].map((chance, move) => ({ move, chance, exact: false }));
  const width = ({ low, high }: { low: number; high: number }): number => high - low;
  expect(width(gapIntervalOf(best, next, ACCURACY))).toBeLessThan(0.1);
  // Wilson's interval for half of 200 games, which 300 count as, is 14 points wide.
  expect(width(gapIntervalOf(best, { ...next, exact: true }, ACCURACY))).toBeCloseTo(0.137, 2);
});
