import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { type Figure, GROUPS, jackknife, jackknifeShare } from "../../src/stats/jackknife.js";
import { addCount, type Histogram } from "../../src/stats/tally.js";

const RUNS = 400;
const DEALS = 300;

function ratio(amounts: number[], casesEach = 1): Figure {
  const [sums, cases]: Histogram[] = [{}, {}];
  for (const [deal, amount] of amounts.entries()) {
    addCount(sums, deal % GROUPS, amount);
    addCount(cases, deal % GROUPS, casesEach);
  }
  return (total) => total(sums) / total(cases);
}

test("a share's interval covers when a deal's ten cases go together", () => {
  const random = new Random(1);
  const covered = Array.from({ length: RUNS }, () => {
    const amounts = Array.from({ length: DEALS }, () => (random.chance(0.3) ? 10 : 0));
    const { low, high } = jackknifeShare(ratio(amounts, 10), 10 * DEALS);
    return low <= 0.3 && 0.3 <= high;
  }).filter(Boolean).length;
  expect(covered / RUNS).toBeGreaterThan(0.92);
  expect(covered / RUNS).toBeLessThan(0.98);
});

test("no wins still leave room for some", () => {
  expect(jackknifeShare(ratio(new Array(DEALS).fill(0)), DEALS).high).toBeGreaterThan(3 / DEALS);
});

test("of ten comparisons with no true change, one is marked in under a tenth of runs", () => {
  const random = new Random(2);
  const noise = () => ratio(Array.from({ length: 100 }, () => random.fraction()));
  const alarms = Array.from({ length: 100 }, () =>
    Array.from({ length: 10 }, () => {
      const [a, b] = [noise(), noise()];
      return jackknife((total) => a(total) - b(total), 0, 10);
    }).some(({ low, high }) => low > 0 || high < 0),
  ).filter(Boolean).length;
  expect(alarms).toBeLessThan(10);
});
