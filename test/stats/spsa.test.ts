import { Random } from "cardlab/bot";
import { expect, test } from "vitest";
import { NumberClimber, spsa } from "../../src/stats/spsa.js";

async function climb(axes, height) {
  const random = new Random(1);
  const climbers = axes.map(
    (axis) => new NumberClimber({ start: 0, min: -20, max: 20, size: () => 1, pace: () => 0.1, ...axis }),
  );
  const tried = [];
  const noise = () => 4 * (random.fraction() - 0.5);
  const compare = async (pairs) => {
    tried.push(...pairs.flat());
    return pairs.map(([one, other]) => height(one) - height(other) + noise());
  };
  await spsa({ climbers, steps: 100, pairs: 8, random, compare });
  return { tried, peak: climbers.map((climber) => climber.settled(30)) };
}

test("it finds the top of a noisy hill on several axes at once", async () => {
  const { peak } = await climb([{}, {}], ([x, y]) => -((x - 3.5) ** 2) - (y + 6) ** 2 / 2);
  expect(peak[0]).toBeCloseTo(3.5, 0);
  expect(peak[1]).toBeCloseTo(-6, 0);
});

test("it tries only what is allowed, and a nudge below 1 still moves a whole number", async () => {
  const axes = [{ whole: true, size: () => 0.3, pace: () => 0.3 }, { max: 2 }];
  const { peak, tried } = await climb(axes, ([x, y]) => -((x - 5) ** 2) + y);
  expect(peak[0]).toBe(5);
  expect(peak[1]).toBeCloseTo(2, 0);
  expect(tried.every(([x, y]) => Number.isInteger(x) && y <= 2)).toBe(true);
});
