import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { type Axis, choiceAxis, numberAxis } from "../../../src/commands/tune/axis.js";
import { findPeak, type Setting } from "../../../src/commands/tune/peak-search.js";
import { Random } from "../../../src/core/random.js";
import { figures } from "../../stats/simulate.js";
import { noisyRate } from "./truth.js";

/** What the search gets of the default 50,000. */
const GAMES = 38_000;
const PEAK = 0.7;
const real = (start: number) => numberAxis({ kind: "real", min: 0, max: 1 }, start);
const whole = (min: number, max: number, start: number) => numberAxis({ kind: "integer", min, max }, start);
const hill = (distance: number) => PEAK - 0.6 * (1 - Math.exp(-distance));

const HILLS: [string, Axis[], (setting: Setting) => number][] = [
  [
    "six numbers",
    Array(6).fill(real(0.5)),
    (setting) =>
      hill(
        [0.1, 0.9, 0.3, 0.7, 0.8, 0.25].reduce(
          (sum, best, axis) => sum + 0.4 * (axis + 1) * (setting[axis] - best) ** 2,
          0,
        ),
      ),
  ],
  ["a narrow ridge", [real(0.2), real(0.2)], ([a, b]) => hill(20 * (a - b) ** 2 + 0.4 * (a + b - 1.5) ** 2)],
  [
    "whole numbers in wide ranges",
    [whole(-200, 200, 4), whole(0, 100, 3)],
    ([a, b]) => hill(((a - 9) / 10) ** 2 + ((b - 1) / 6) ** 2),
  ],
  [
    "a number at its limit, a whole number and a choice",
    [real(0.5), whole(0, 8, 2), choiceAxis({ options: ["a", "b", "c", "d"] }, "a")],
    ([a, b, c]) => hill((a - 1) ** 2 + ((b - 5) / 6) ** 2 + [0.15, 0.3, 0, 0.08][c]),
  ],
];

test.for(HILLS)("the peak is found over %s", async ([, axes, truth], { annotate }) => {
  const shortfalls = [];
  for (let seed = 1001; seed <= 1050; seed++) {
    const noise = new Random(-seed);
    let games = 0;
    const peak = await findPeak(axes, GAMES, 2, new Random(seed), async (settings, each) => {
      games += settings.length * each;
      return settings.map((setting) => noisyRate(truth(setting), each, noise));
    });
    expect(games).toBeLessThanOrEqual(GAMES);
    expect(peak.map((position, index) => axes[index].snap(position))).toEqual(peak);
    shortfalls.push(PEAK - truth(peak));
  }
  const start = PEAK - truth(axes.map((axis) => axis.start));
  expect(start).toBeGreaterThan(0.15);
  expect(mean(shortfalls)).toBeLessThan(0.02);
  await annotate(figures({ start, shortfall: mean(shortfalls), worst: Math.max(...shortfalls) }));
});
