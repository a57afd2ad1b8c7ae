// Deals here are coins with known chances, so every figure can be held to the truth.
import { mean, rootMeanSquare, sampleStandardDeviation, standardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { PackChooser } from "../../src/stats/pack-choice.js";
import { FIRST_LOOK, hasPassed, type Sieve, sift } from "../../src/stats/sieve.js";
import { spreadOf } from "../../src/stats/spread.js";

const TARGETS = [0.75, 0.5, 0.3];
const SCREEN: Sieve = { targets: [], within: 0, least: FIRST_LOOK };

/** Like Scoundrel's deals, few are very easy. */
function chanceFor(random: Random): number {
  return Math.min(random.fraction(), random.fraction() + 0.4);
}

function sifted(seed: number, count: number, sieve: Sieve, draw = chanceFor) {
  const random = new Random(seed);
  const truth = Array.from({ length: count }, () => draw(random));
  return { truth, deals: truth.map((chance) => sift(sieve, () => random.chance(chance))) };
}

test.each([0.1, 0.3, 0.5, 0.8])(
  "nine in ten of the deals that pass for %f are within the tolerance",
  (target) => {
    const { truth, deals } = sifted(1, 20_000, { targets: [target], within: 0.05, least: FIRST_LOOK });
    const passed = truth.filter((_, deal) => hasPassed(deals[deal], target, 0.05));
    expect(passed.length).toBeGreaterThan(500);
    expect(
      passed.filter((chance) => Math.abs(chance - target) <= 0.05).length / passed.length,
    ).toBeGreaterThan(0.89);
  },
);

test("a deal that is far from the target costs few tries", () => {
  const sieve = { targets: [0.5], within: 0.03, least: FIRST_LOOK };
  expect(sift(sieve, () => true)).toEqual({ wins: 8, tries: 8 });
  // 0.25 * (2.3 / 0.03)^2 is 1,469.4.
  expect(sift(sieve, (attempt) => attempt % 2 === 0)).toEqual({ wins: 735, tries: 1470 });
});

test("among deals of every difficulty, 6 wins of 8 is worth 70%, as Laplace's rule says", () => {
  const deals = Array.from({ length: 9 }, (_, wins) => ({ wins, tries: 8 }));
  expect(new PackChooser(deals).choose([0.7], 1)).toEqual([{ deals: [6], chance: expect.closeTo(0.7, 1) }]);
});

test("among deals that are all alike, a lucky record is not believed", () => {
  const { deals } = sifted(1, 1000, SCREEN, () => 0.4);
  expect(deals.some(({ wins }) => wins === 6)).toBe(true);
  expect(new PackChooser(deals).choose([0.75], 1)[0].chance).toBeLessThan(0.47);
});

test("packs truly win at their targets, share no deal, and hold deals that are alike", () => {
  const errors = [];
  for (let seed = 1; seed <= 12; seed++) {
    const { truth, deals } = sifted(seed, 3000, { targets: TARGETS, within: 0.05, least: FIRST_LOOK });
    const packs = new PackChooser(deals).choose(TARGETS, 100).map((pack) => pack.deals);
    expect(new Set(packs.flat()).size).toBe(300);
    const chances = packs.map((pack) => pack.map((deal) => truth[deal]));
    for (const pack of chances) expect(standardDeviation(pack)).toBeLessThan(0.04);
    errors.push(...chances.map((pack, level) => mean(pack) - TARGETS[level]));
  }
  expect(rootMeanSquare(errors)).toBeLessThan(0.005);
  expect(Math.abs(mean(errors))).toBeLessThan(0.002);
});

test("a player who always ends a deal the same way gets an exact mix", () => {
  const { truth, deals } = sifted(1, 1000, SCREEN, (random) => (random.chance(0.3) ? 1 : 0));
  const packs = new PackChooser(deals).choose(TARGETS, 20);
  expect(packs.map((pack) => mean(pack.deals.map((deal) => truth[deal])))).toEqual(TARGETS);
});

test.each([
  [100, 0.1],
  [30, 0.1],
  [30, 0.6],
  [10, 0.3],
])("the spread's interval covers the truth for %i deals that span %f", (count, span) => {
  let covered = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const { truth, deals } = sifted(
      seed,
      count,
      { ...SCREEN, least: 100 },
      (random) => 0.3 + span * random.fraction(),
    );
    const { low = 1, high = 0 } = spreadOf(deals) ?? {};
    const spread = sampleStandardDeviation(truth);
    if (low <= spread && spread <= high) covered++;
  }
  expect(covered / 300).toBeGreaterThan(0.92);
});
