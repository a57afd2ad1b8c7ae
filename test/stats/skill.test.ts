import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { wilson } from "../../src/stats/intervals.js";
import { costsOfGame, estimateSkill } from "../../src/stats/skill.js";
import { addUp } from "../../src/stats/sums.js";
import { covers } from "./simulate.js";

const DECISIONS = 50;
const STEPS = Array.from({ length: 101 }, (_, step) => step / 100);

/** In this model each decision is a slip that costs 1, with a chance of one half at skill 0 and none at skill 1. */
const slipChance = (skill: number) => (1 - skill) / 2;
const expected = STEPS.map((skill) => DECISIONS * slipChance(skill));
const variance = STEPS.map((skill) => DECISIONS * slipChance(skill) * (1 - slipChance(skill)));
const gameWith = (slips: number) => costsOfGame(slips, expected, variance);

test("for slips of one size it is Wilson's interval on their rate", () => {
  const { value, low, high, offScale } = estimateSkill(gameWith(10));
  const slips = wilson(10, DECISIONS);
  expect([value, low, high]).toEqual(
    [0.2, slips.high, slips.low].map((rate) => expect.closeTo(1 - 2 * rate, 3)),
  );
  expect(offScale).toBeNull();
});

test("a player who is worse than the weakest skill is off the scale", () => {
  expect(estimateSkill(gameWith(45))).toMatchObject({ value: 0, offScale: "below" });
});

test("the interval widens for a player whose form varies from game to game", () => {
  const random = new Random(6);
  const game = () => {
    const form = random.pick([0.3, 0.9]);
    return gameWith(Array.from({ length: DECISIONS }).filter(() => random.chance(slipChance(form))).length);
  };
  const hits = Array.from({ length: 600 }, () =>
    Number(covers(estimateSkill(Array.from({ length: 40 }, game).reduce(addUp)), 0.6)),
  );
  expect(mean(hits)).toBeGreaterThan(0.93);
});
