import { mean, sampleStandardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { ELO_LIMIT } from "../../src/stats/elo.js";
import { rateBots } from "../../src/stats/ratings.js";
import { covers, figures } from "./simulate.js";

/** `dealer` is called for each deal, and gives the half-wins of one bot against a later one in that pair. */
function crosstable(size: number, pairs: number, dealer: (deal: number) => (a: number, b: number) => number) {
  const zeros = () => Array.from({ length: size }, () => Array<number>(size).fill(0));
  const [points, products] = [zeros(), zeros()];
  for (let deal = 0; deal < pairs; deal++) {
    const play = dealer(deal);
    const totals = Array<number>(size).fill(0);
    for (let a = 0; a < size; a++)
      for (let b = a + 1; b < size; b++) {
        const won = play(a, b);
        points[a][b] += won;
        points[b][a] += 4 - won;
        totals[a] += won;
        totals[b] += 4 - won;
      }
    for (let a = 0; a < size; a++) for (let b = 0; b < size; b++) products[a][b] += totals[a] * totals[b];
  }
  return { deals: pairs, mostPoints: 4, meetings: points.map((row) => row.map(() => 1)), points, products };
}

const winChance = (lead: number) => 1 / (1 + 10 ** (-lead / 400));

/** Three ways to be lucky. In each, a bot wins a game with exactly the chance that the ratings give. */
const LUCK = {
  "independent games": (elos: number[], random: Random) => (a: number, b: number) =>
    2 * Number(random.chance(winChance(elos[a] - elos[b]))) +
    2 * Number(random.chance(winChance(elos[a] - elos[b]))),
  "deals that favour a seat": (elos: number[], random: Random) => {
    const cards = random.fraction();
    return (a: number, b: number) =>
      2 * Number(cards < winChance(elos[a] - elos[b])) + 2 * Number(1 - cards < winChance(elos[a] - elos[b]));
  },
  "deals that suit a bot against everyone": (elos: number[], random: Random) => {
    // The difference of two Gumbel variables is logistic.
    const form = elos.map((elo) => (elo * Math.LN10) / 400 - Math.log(-Math.log(random.fraction())));
    return (a: number, b: number) => 4 * Number(form[a] > form[b]);
  },
};

test.for([
  ["independent games", [150, 0, -50, -100], 100],
  ["deals that favour a seat", [150, 0, -50, -100], 200],
  ["deals that suit a bot against everyone", [150, 0, -50, -100], 100],
  ["independent games", [500, 300, -800], 1000],
  ["deals that favour a seat", [5, 0, -5], 300],
] as const)(
  "intervals cover the true ratings with %s, for %j",
  async ([luck, truth, pairs], { annotate }) => {
    const random = new Random(5);
    const runs = Array.from({ length: 1500 }, () =>
      rateBots(crosstable(truth.length, pairs, () => LUCK[luck]([...truth], random))),
    );
    const hits = runs.flatMap((ratings) => {
      const zero = mean(truth.filter((_, bot) => ratings[bot].bound === null));
      return ratings.map((rating, bot) => Number(covers(rating, truth[bot] - zero)));
    });
    expect(mean(hits)).toBeGreaterThan(0.94);
    const measured = runs
      .filter((ratings) => ratings.every(({ bound }) => bound === null))
      .map(([top]) => top);
    const needed = 2 * 1.96 * sampleStandardDeviation(measured.map(({ value }) => value));
    const widening = mean(measured.map(({ low, high }) => high - low)) / needed;
    await annotate(figures({ coverage: mean(hits), widening }));
    expect(widening).toBeLessThan(1.25);
  },
);

test("odds of 2 to 1 between neighbours, and 4 to 1 across, are steps of 120.4 Elo", () => {
  const ratings = rateBots(crosstable(3, 30_000, (deal) => (a, b) => (deal % (b - a === 1 ? 3 : 5) ? 4 : 0)));
  expect(ratings.map(({ value }) => value)).toEqual([120.4, 0, -120.4].map((elo) => expect.closeTo(elo, 1)));
});

test("bots that win or lose everything are finite bounds, and leave the others' ratings sharp", () => {
  const [top, second, third, bottom] = rateBots(
    crosstable(4, 1000, (deal) => (a, b) => (a === 1 && b === 2 && deal % 3 === 0 ? 0 : 4)),
  );
  expect(top).toMatchObject({ bound: "lower", high: ELO_LIMIT });
  expect(bottom).toMatchObject({ bound: "upper", low: -ELO_LIMIT });
  expect(top.low).toBeGreaterThan(second.high);
  expect(top.value).toBeLessThan(2000);
  expect(second).toMatchObject({ bound: null, value: expect.closeTo(60, 0) });
  expect(third.high - third.low).toBeLessThan(30);
});

test("both sides of a whitewash are bounds, however long it lasts", () => {
  for (const pairs of [1, 100, 1e9]) {
    const ratings = rateBots({
      deals: pairs,
      meetings: [
        [0, 1],
        [1, 0],
      ],
      mostPoints: 4,
      points: [
        [0, 4 * pairs],
        [0, 0],
      ],
      products: [
        [16 * pairs, 0],
        [0, 0],
      ],
    });
    expect(ratings.map(({ bound }) => bound)).toEqual(["lower", "upper"]);
    // With half a pair lent to each side, the odds are 2 * pairs + 1.
    expect(ratings[0].value).toBeCloseTo(200 * Math.log10(2 * pairs + 1), 2);
  }
});

test("bots that split every pair are level, with intervals that are not zero wide", () => {
  for (const rating of rateBots(crosstable(3, 50, () => () => 2))) {
    expect(rating.value).toBeCloseTo(0, 9);
    expect(rating.high).toBeGreaterThan(1);
  }
});
