import fc from "fast-check";
import { mean, quantile, sampleStandardDeviation } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { describeDistribution } from "../../src/stats/distribution.js";
import { meanInterval, rateInterval, studentQuantile, wilson } from "../../src/stats/intervals.js";
import { addCount, type Histogram } from "../../src/stats/tally.js";
import { covers, drawer, figures, histogramOf, outcomes, trueRate } from "./simulate.js";

describe("a rate's interval", () => {
  test.each([
    [3, 10, 0.1077913, 0.6032219],
    [0, 10, 0, 0.2775328],
  ])("Wilson for %i of %i", (successes, trials, low, high) => {
    expect(wilson(successes, trials).low).toBeCloseTo(low, 7);
    expect(wilson(successes, trials).high).toBeCloseTo(high, 7);
  });

  test("is Wilson's when units are all or nothing", () => {
    fc.assert(
      fc.property(fc.nat(1e7), fc.nat(50), fc.integer({ min: 1, max: 2000 }), (wins, extra, mostPoints) => {
        const interval = rateInterval({ 0: extra + 1, [mostPoints]: wins }, mostPoints);
        expect(interval.low).toBeCloseTo(wilson(wins, wins + extra + 1).low, 10);
        expect(interval.high).toBeCloseTo(wilson(wins, wins + extra + 1).high, 10);
      }),
    );
  });

  test("holds its value, stays within 0 and 1, and is never zero wide", () => {
    const count = fc.oneof(fc.constant(0), fc.nat(5), fc.nat(1e9));
    fc.assert(
      fc.property(fc.array(count, { minLength: 2, maxLength: 9 }), (counts) => {
        fc.pre(counts.some(Boolean));
        const { value, low, high } = rateInterval(histogramOf(counts), counts.length - 1);
        expect([0, low, value, high, 1].toSorted((a, b) => a - b)).toEqual([0, low, value, high, 1]);
        expect(high).toBeGreaterThan(low);
      }),
    );
  });

  test("claims nothing without games, and refuses impossible points", () => {
    expect(rateInterval({}, 4)).toEqual({ unit: "rate", value: Number.NaN, low: 0, high: 1 });
    expect(() => rateInterval({ 5: 1 }, 4)).toThrow(RangeError);
  });

  test.for([
    ["even pairs", 100, 0.2, 0.2],
    ["few pairs", 20, 0.15, 0.3],
    ["pairs that nearly always split", 300, 0.005, 0.02],
    ["a rate near 1", 500, 0.0005, 0.985],
    ["a rate near 0", 1000, 0.996, 0],
  ] as const)(
    "covers the truth for %s, summed over every outcome",
    async ([_, units, lost, won], { annotate }) => {
      const truth = (1 + won - lost) / 2;
      let coverage = 0;
      for (const { pairs, chance } of outcomes(units, lost, won))
        if (covers(rateInterval(pairs, 4), truth)) coverage += chance;
      await annotate(figures({ coverage }));
      expect(coverage).toBeGreaterThan(0.94);
      expect(coverage).toBeLessThan(0.99);
    },
  );

  test("covers the truth, and is about as wide as the estimates scatter, for skewed tries of a deal", () => {
    const chances = [0.7, 0.1, 0.05, 0.03, 0.02, 0.02, 0.02, 0.02, 0.04];
    const draw = drawer(chances, 1);
    const intervals = Array.from({ length: 5000 }, () => rateInterval(histogramOf(draw(150)), 8));
    expect(mean(intervals.map((each) => Number(covers(each, trueRate(chances)))))).toBeGreaterThan(0.94);
    const needed = 2 * 1.96 * sampleStandardDeviation(intervals.map(({ value }) => value));
    expect(mean(intervals.map(({ low, high }) => high - low))).toBeLessThan(1.08 * needed);
  });
});

describe("a mean's interval", () => {
  test.each([
    [1, 12.7062],
    [9, 2.2622],
    [120, 1.9799],
    [10_000, 1.9602],
    [1e9, 1.96],
  ])("Student's quantile for %i degrees is the tables' %f", (degrees, expected) => {
    expect(studentQuantile(degrees)).toBeCloseTo(expected, 4);
  });

  test("is for one game, from the sums of pairs", () => {
    // Sums -2, 2 and 6 have mean 2 and standard deviation 4, and t is 4.302653 for two degrees.
    const { value, low, high } = meanInterval({ [-2]: 1, 2: 1, 6: 1 }, 2);
    expect(value).toBe(1);
    expect(low).toBeCloseTo(1 - (4.302653 * 2) / Math.sqrt(3), 5);
    expect(high).toBeCloseTo(1 + (4.302653 * 2) / Math.sqrt(3), 5);
  });

  test("is missing for a single unit", () => {
    expect(meanInterval({ 7: 1 }, 2)).toEqual({ unit: "number", value: 3.5, low: null, high: null });
  });

  test("covers the mean of skewed scores", () => {
    const chances = [0.5, 0.25, 0.1, 0.05, 0.03, 0.02, 0.02, 0.01, 0.01, 0.01];
    const draw = drawer(chances, 2);
    const hits = Array.from({ length: 5000 }, () => {
      const { low, high } = meanInterval(histogramOf(draw(500)), 1);
      return Number(covers({ low: Number(low), high: Number(high) }, trueRate(chances) * 9));
    });
    expect(mean(hits)).toBeGreaterThan(0.94);
    expect(mean(hits)).toBeLessThan(0.96);
  });
});

test("a histogram's summary agrees with simple-statistics on the scores written out", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -30, max: 20 }), { minLength: 2, size: "medium" }), (scores) => {
      const histogram: Histogram = {};
      for (const score of scores) addCount(histogram, score);
      const near = (value: number) => expect.closeTo(value, 9);
      expect(describeDistribution(histogram)).toEqual({
        mean: near(mean(scores)),
        standardDeviation: near(sampleStandardDeviation(scores)),
        min: Math.min(...scores),
        max: Math.max(...scores),
        quantiles: Object.fromEntries(
          [5, 25, 50, 75, 95].map((p) => [`p${p}`, near(quantile(scores, p / 100))]),
        ),
      });
    }),
  );
});

test("Wilson's coverage swings with the rate, and sinks where few wins are expected", async ({
  annotate,
}) => {
  const games = 200;
  const coverageAt = (wins: number) => {
    let [coverage, chance] = [0, (1 - wins / games) ** games];
    for (let seen = 0; seen <= games; seen++) {
      if (covers(wilson(seen, games), wins / games)) coverage += chance;
      chance *= ((games - seen) / (seen + 1)) * (wins / (games - wins));
    }
    return coverage;
  };
  const between = (from: number, to: number) =>
    Array.from({ length: 1000 }, (_, step) => coverageAt(from + ((to - from) * (step + 1)) / 1000));
  const [rare, usual] = [between(0, 5), between(5, 100)];
  await annotate(
    figures({
      rare: mean(rare),
      worstRare: Math.min(...rare),
      usual: mean(usual),
      worstUsual: Math.min(...usual),
    }),
  );
  expect(mean(rare)).toBeGreaterThan(0.94);
  expect(mean(usual)).toBeCloseTo(0.95, 2);
});

test("scores that are all the same give no interval, rather than one of no width", () => {
  expect(meanInterval({ 4: 5 }, 1)).toEqual({ unit: "number", value: 4, low: null, high: null });
});
