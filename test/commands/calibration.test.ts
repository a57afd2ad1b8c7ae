import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { calibrate, calibrated, withCalibration } from "../../src/ai/calibration.js";
import { FOLDS, fitCalibration } from "../../src/commands/train/calibration/fit.js";
import { addGame, errorBeyondNoise, tenthsOf } from "../../src/commands/train/calibration/forecasts.js";
import { findPart } from "../../src/core/kit/kit.js";
import { Random } from "../../src/core/random.js";
import { KITS } from "../../src/games/index.js";
import { holdWeights, loadWeights } from "../../src/run/load/weights.js";
import { emptyTally } from "../../src/stats/tally.js";
import { ROOT, readCsv } from "../support/cli.js";

/** Games with `each` forecasts of one chance, which are won at the rate that `truth` gives. */
function simulated(
  random: Random,
  games: number,
  each: number,
  truth: (chance: number, stage: number) => number,
) {
  const tally = emptyTally();
  for (let game = 0; game < games; game++) {
    const forecast = { method: "evaluate", stage: game % 2, seat: 0, chance: random.fraction() } as const;
    const outcome = random.chance(truth(forecast.chance, forecast.stage)) ? 1 : 0;
    addGame(tally, Array(each).fill(forecast), () => outcome);
  }
  return tally;
}

function fitted(random: Random, games: number, each: number, truth: Parameters<typeof simulated>[3]) {
  return fitCalibration(Array.from({ length: FOLDS }, () => simulated(random, games / FOLDS, each, truth)));
}

test("a fit finds each stage's true chances", () => {
  const truth = (chance: number, stage: number) => (stage === 0 ? (2 * chance) / (1 + chance) : chance);
  const { evaluate, estimate } = fitted(new Random(1), 40_000, 1, truth);
  for (const stage of [0, 1])
    for (const chance of [0.05, 0.3, 0.5, 0.9])
      expect(Math.abs(calibrate(evaluate[stage], chance) - truth(chance, stage))).toBeLessThan(0.015);
  expect(estimate).toEqual([[1, 1, 0]]);
});

test("a fit to a few games mostly leaves true chances alone", () => {
  const random = new Random(5);
  const curves = Array.from({ length: 30 }, () => fitted(random, 600, 4, (chance) => chance).evaluate).flat();
  const errors = curves.map((curve) => Math.abs(calibrate(curve, 0.5) - 0.5));
  // The win rate of a stage's 300 games is 2.3 points off on average, and a plain fit is further.
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.015);
});

test("the error of one mix of rules does not bend the curve of all", () => {
  const random = new Random(6);
  const stint = (shift: number) =>
    simulated(random, 4000, 1, (chance) => chance + shift * chance * (1 - chance));
  const { evaluate } = fitCalibration([0, 0, 0, 0, 0.8].map(stint));
  // The odd mix is 20 points off at a half, so a plain fit would be 4 off.
  for (const curve of evaluate) expect(Math.abs(calibrate(curve, 0.5) - 0.5)).toBeLessThan(0.02);
});

test("a curve never falls, even where the data do", () => {
  const [curve] = fitted(new Random(4), 3000, 1, (chance) => 1 - chance).evaluate;
  const chances = [0, 0.01, 0.3, 0.7, 0.99, 1].map((chance) => calibrate(curve, chance));
  expect(chances).toEqual(chances.toSorted((a, b) => a - b));
});

test("a tenth's interval covers a true chance 95% of the time, though a game's positions share its result", () => {
  const random = new Random(2);
  const tenths = Array.from({ length: 100 }, () =>
    tenthsOf(simulated(random, 600, 5, (chance) => chance)),
  ).flat();
  const covered = tenths.filter((tenth) => errorBeyondNoise(tenth) === 0).length / tenths.length;
  expect(covered).toBeGreaterThan(0.93);
  expect(covered).toBeLessThan(0.98);
});

test("the check finds chances that run ten points low", () => {
  const tenths = tenthsOf(simulated(new Random(3), 10_000, 1, (chance) => Math.min(1, chance + 0.1)));
  expect(Math.min(...tenths.slice(0, 9).map(errorBeyondNoise))).toBeGreaterThan(0.02);
});

test("an evaluator's chances are calibrated by stage and method, and exact ones stay", () => {
  const moves = () => [
    { move: 0, chance: 0.5, exact: false },
    { move: 1, chance: 0.5, exact: true },
  ];
  const thrice = [1, 1, Math.log(3)] as const;
  const weights = withCalibration(loadWeights("scat-1"), {
    evaluate: [[1, 1, 0], thrice],
    estimate: [thrice],
  });
  const evaluator = calibrated(
    { evaluate: moves, estimate: moves, stage: (stage: number) => stage },
    weights,
    {},
  );
  const chances = (entries) => entries.map(({ chance }) => Number(chance.toFixed(6)));
  expect(chances(evaluator.evaluate(0))).toEqual([0.5, 0.5]);
  expect(chances(evaluator.evaluate(1))).toEqual([0.75, 0.5]);
  expect(chances(evaluator.estimate(0))).toEqual([0.75, 0.5]);
});

test("weights with a damaged calibration are refused", () => {
  const damaged = withCalibration(loadWeights("scat-1"), { evaluate: [[-1, 1, 0]], estimate: [] });
  expect(() => loadWeights(holdWeights(damaged))).toThrow(/calibration.*damaged/);
});

test.each(KITS)(
  "the weights of $game.name's evaluator know their accuracy under house rules",
  async (kit) => {
    const { weights } = await findPart(kit, "evaluator");
    expect(loadWeights(weights).header.calibration.accuracy.houseGames).toBeGreaterThan(0);
  },
);

test("each published check is of an evaluator's own weights, and no tenth is 2 points beyond its noise", async () => {
  const own = await Promise.all(KITS.map(async (kit) => `${(await findPart(kit, "evaluator")).weights}.csv`));
  const published = readdirSync(join(ROOT, "reports/calibration")).filter((name) => /\d\.csv$/.test(name));
  expect(published).not.toEqual([]);
  for (const name of published) {
    expect(own).toContain(name);
    for (const row of readCsv(ROOT, `reports/calibration/${name}`)) {
      expect(Number(row.mean_chance)).toBeGreaterThan(Number(row.win_rate_low) - 0.02);
      expect(Number(row.mean_chance)).toBeLessThan(Number(row.win_rate_high) + 0.02);
    }
  }
});
