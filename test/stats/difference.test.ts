import fc from "fast-check";
import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { fixedDifference, sequentialDifference, verdictOf } from "../../src/stats/difference.js";
import { nextLook } from "../../src/stats/sequential.js";
import type { Histogram } from "../../src/stats/tally.js";
import { covers, drawer, figures, histogramOf, outcomes, trueRate } from "./simulate.js";

const MARGIN = 0.05;
const RUNS = 1000;
const MOST_PAIRS = 50_000;

function runToVerdict(draw: ReturnType<typeof drawer>) {
  const counts = [0, 0, 0, 0, 0];
  for (let pairs = 0; ; ) {
    draw(nextLook(pairs) - pairs, counts);
    pairs = nextLook(pairs);
    const interval = sequentialDifference(histogramOf(counts), MARGIN);
    const verdict = verdictOf(interval, MARGIN);
    if (verdict !== "undecided" || pairs > MOST_PAIRS)
      return { pairs, verdict, interval, fixed: fixedDifference(histogramOf(counts)) };
  }
}

function simulate(chances: readonly number[]) {
  const draw = drawer(chances, 3);
  const runs = Array.from({ length: RUNS }, () => runToVerdict(draw));
  const truth = 2 * trueRate(chances) - 1;
  return {
    share: (verdict: string) => mean(runs.map((run) => Number(run.verdict === verdict))),
    coverage: mean(runs.map(({ interval }) => Number(covers(interval, truth)))),
    widening: mean(
      runs.map(({ interval, fixed }) => (interval.high - interval.low) / (fixed.high - fixed.low)),
    ),
  };
}

describe("stopping at the first verdict", () => {
  test.for([
    ["ordinary pairs", [0.2, 0.02, 0.56, 0.02, 0.2]],
    ["pairs that never split", [0.5, 0, 0, 0, 0.5]],
    ["rare large losses against frequent small wins", [0.05, 0, 0.85, 0.1, 0]],
  ] as const)("calls equal bots different at most one time in 20: %s", async ([_, chances], { annotate }) => {
    const { share, widening } = simulate(chances);
    await annotate(figures({ falseAlarms: 1 - share("equal"), widening }));
    expect(share("equal")).toBeGreaterThanOrEqual(0.95);
    expect(widening).toBeLessThan(1.7);
  });

  test.for([
    ["a lead of the margin", [0.18, 0.02, 0.55, 0.02, 0.23]],
    ["a clear lead", [0.12, 0.02, 0.52, 0.02, 0.32]],
    ["a near whitewash", [0, 0, 0.01, 0, 0.99]],
    ["rare wins against none", [0, 0, 0.95, 0, 0.05]],
  ] as const)("finds %s, and covers it", async ([_, chances], { annotate }) => {
    const { share, coverage } = simulate(chances);
    await annotate(figures({ found: share("stronger"), coverage }));
    expect(share("stronger")).toBeGreaterThanOrEqual(0.95);
    expect(coverage).toBeGreaterThanOrEqual(0.95);
  });

  test("covers a lead below the margin", async ({ annotate }) => {
    const { coverage } = simulate([0.19, 0.02, 0.56, 0.02, 0.21]);
    await annotate(figures({ coverage }));
    expect(coverage).toBeGreaterThanOrEqual(0.95);
  });

  test("calls a bot that splits every pair equal, but not from the first few", () => {
    expect(verdictOf(sequentialDifference({ 2: 10 }, MARGIN), MARGIN)).toBe("undecided");
    expect(runToVerdict(drawer([0, 0, 1, 0, 0], 4))).toMatchObject({
      verdict: "equal",
      interval: { value: 0 },
    });
  });
});

test.for([
  [10, 0.25],
  [17, 0.5],
  [100, 0.5],
  [100, 0.2],
  [200, 0.02],
  [400, 0.2],
] as const)(
  "%i pairs, each side sweeping %f of them, raise at most one false alarm in 20",
  async ([units, swept], { annotate }) => {
    let falseAlarms = 0;
    for (const { pairs, chance } of outcomes(units, swept, swept))
      if (!covers(fixedDifference(pairs), 0)) falseAlarms += chance;
    await annotate(figures({ falseAlarms }));
    expect(falseAlarms).toBeLessThanOrEqual(0.05);
  },
);

test("the verdict agrees with the interval, and swapping the bots mirrors both", () => {
  const opposite = { stronger: "weaker", weaker: "stronger", equal: "equal", undecided: "undecided" };
  const counts = fc.array(fc.oneof(fc.nat(3), fc.nat(3000)), { minLength: 5, maxLength: 5 });
  const margins = fc.double({ min: 0.001, max: 0.5, noNaN: true });
  const methods = fc.constantFrom(sequentialDifference, (pairs: Histogram) => fixedDifference(pairs));
  fc.assert(
    fc.property(counts, margins, methods, (counts, margin, measure) => {
      fc.pre(counts.some(Boolean));
      const interval = measure(histogramOf(counts), margin);
      const swapped = measure(histogramOf(counts.toReversed()), margin);
      const verdict = verdictOf(interval, margin);
      expect(covers(interval, interval.value)).toBe(true);
      expect(covers(interval, 0)).toBe(verdict === "equal" || verdict === "undecided");
      if (verdict === "equal") expect(covers(interval, margin) || covers(interval, -margin)).toBe(false);
      expect(swapped.low).toBeCloseTo(-interval.high, 9);
      expect(verdictOf(swapped, margin)).toBe(opposite[verdict]);
    }),
  );
});
