// The reference values are cases from fastchess's tests, recomputed with Fishtest's maximum-likelihood method.
import { expect, test } from "vitest";
import { ELO_LIMIT, eloOf, eloWithError, winRateOf } from "../../src/stats/elo.js";
import { logLikelihoodRatio } from "../../src/stats/likelihood.js";
import { sampleOf } from "../../src/stats/sample.js";
import { sprtBounds } from "../../src/stats/sequential.js";
import { histogramOf } from "./simulate.js";

test.each([
  [[96, 111, 136], 40.7025, 30.4272],
  [[34, 54, 63, 64, 75], 55.5798, 27.6534],
])("Elo and its error for %j", (counts, elo, error) => {
  expect(eloWithError(histogramOf(counts), counts.length - 1)).toEqual({
    elo: expect.closeTo(elo, 4),
    error: expect.closeTo(error, 4),
  });
});

test.each([
  [[21184, 40708, 21404], -1.571889],
  [[223, 9863, 21279, 10037, 246], -3.074126],
])("the log-likelihood ratio of 2.5 Elo to 0.5 for %j", (counts, expected) => {
  const sample = sampleOf(histogramOf(counts), counts.length - 1);
  expect(logLikelihoodRatio(sample, winRateOf(0.5), winRateOf(2.5))).toBeCloseTo(expected, 6);
});

test("the one-sided SPRT bounds for errors of 5%", () => {
  expect(sprtBounds(0.05, 0.05)).toEqual({
    lower: expect.closeTo(-2.944439, 6),
    upper: expect.closeTo(2.944439, 6),
  });
});

test("winning or losing everything is the end of the scale, with no error claimed", () => {
  expect([eloOf(0), eloOf(1)]).toEqual([-ELO_LIMIT, ELO_LIMIT]);
  expect(eloWithError({ 4: 50 }, 4).error).toBeNull();
  expect(eloWithError({ 2: 50 }, 4)).toEqual({ elo: 0, error: null });
});
