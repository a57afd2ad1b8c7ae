import { mean, rootMeanSquare, standardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import {
  chanceOf,
  correctedPacks,
  expectedChances,
  firstPacks,
} from "../../../src/commands/tune/pack-search.js";
import { Random } from "../../../src/core/random.js";

const TARGETS = [0.75, 0.5, 0.3];

/** 1,000 deals with known chances, each tried 8 times. */
function screened(seed: number, chanceFor: (random: Random) => number) {
  const random = new Random(seed);
  const truth = Array.from({ length: 1000 }, () => chanceFor(random));
  const deals = truth.map(() => ({ wins: 0, tries: 0 }));
  const play = (deal: number, tries: number) => {
    deals[deal].tries += tries;
    for (let done = 0; done < tries; done++) if (random.chance(truth[deal])) deals[deal].wins++;
  };
  for (const deal of deals.keys()) play(deal, 8);
  return { truth, deals, play };
}

test("among deals of every difficulty, 6 wins of 8 is worth 70%, as Laplace's rule says", () => {
  const deals = Array.from({ length: 9 }, (_, wins) => ({ wins, tries: 8 }));
  expect(expectedChances(deals)[6]).toBeCloseTo(0.7, 1);
});

test("among deals that are all alike, a lucky record is not believed", () => {
  const { deals } = screened(1, () => 0.4);
  const chances = expectedChances(deals);
  expect(mean(chances.filter((_, deal) => deals[deal].wins === 6))).toBeLessThan(0.47);
});

test("packs truly win at their targets, share no deal, and hold deals that are alike", () => {
  const errors = [];
  for (let seed = 1; seed <= 12; seed++) {
    const { truth, deals, play } = screened(seed, (random) => random.fraction() ** 1.4);
    let packs = firstPacks(TARGETS, 100, expectedChances(deals));
    for (let round = 0; round < 3; round++) {
      for (const deal of packs.flat()) play(deal, 19);
      packs = correctedPacks(packs, TARGETS, expectedChances(deals));
    }
    expect(new Set(packs.flat()).size).toBe(300);
    expect(standardDeviation(packs[1].map((deal) => truth[deal]))).toBeLessThan(
      0.8 * standardDeviation(truth),
    );
    errors.push(...packs.map((pack, level) => chanceOf(pack, truth) - TARGETS[level]));
  }
  expect(rootMeanSquare(errors)).toBeLessThan(0.008);
  expect(Math.abs(mean(errors))).toBeLessThan(0.004);
});

test("a player who always ends a deal the same way gets an exact mix", () => {
  const { truth, deals } = screened(1, (random) => (random.chance(0.3) ? 1 : 0));
  expect(firstPacks(TARGETS, 20, expectedChances(deals)).map((pack) => chanceOf(pack, truth))).toEqual(
    TARGETS,
  );
});
