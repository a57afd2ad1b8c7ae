import { expect, test } from "vitest";
import { firstUseCharts, pooled } from "../../src/commands/train/learning-chart.js";
import { isUnclear } from "../../src/commands/train/progress.js";
import { wilson } from "../../src/stats/intervals.js";

const curveOf = (points: number, sample: number) =>
  Array.from({ length: points }, (_, place) => ({
    games: 100 * (place + 1),
    sample,
    winRate: wilson(place < points / 2 ? 0 : sample, sample),
  }));

test("stretches of a few games are drawn as one, and long ones as they are", () => {
  const points = pooled(curveOf(48, 5)).map(({ games, sample, winRate }) => [games, sample, winRate.value]);
  expect(points).toEqual([
    [1200, 60, 0],
    [2400, 60, 0],
    [3600, 60, 1],
    [4800, 60, 1],
  ]);
  expect(pooled(curveOf(48, 400))).toEqual(curveOf(48, 400));
});

test("a level curve of few games is not said to have stopped rising", () => {
  const stretchesOf = (games: number) =>
    Array.from({ length: 30 }, (_, place) => ({ end: place, games, wins: games / 2, draws: 0 }));
  expect([10, 1000].map((games) => isUnclear({ stretches: stretchesOf(games) }))).toEqual([true, false]);
});

test("a run gets a learning curve only if its expert was trained on first use", () => {
  expect(firstUseCharts("Tricks")).toEqual([]);
  const [chart] = firstUseCharts("Tricks", {
    measure: "Win rate",
    curve: [
      [500, 250, 25],
      [1000, 250, 100],
    ],
  });
  expect(JSON.stringify(chart.spec)).toMatch(/1,000 training games.*"value":0.1,.*"value":0.4,/);
});
