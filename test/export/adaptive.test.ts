import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { adapt } from "../../src/export/runtime/adaptive.js";
import { type Shipment, settingsOf } from "../../src/export/runtime/shipment.js";

const logistic = (odds: number) => 1 / (1 + Math.exp(-odds));
const knots = Array.from({ length: 11 }, (_, step) => ({
  value: step / 10,
  winRate: logistic(3.5 - 0.7 * step),
}));
const shipment = {
  levels: [{ rules: { health: 20 } }],
  curve: { of: "parameter", key: "skill", wholeSteps: false, knots },
} as unknown as Shipment;

/** These players feel the dial a fifth more than the curve says, so the filter's model is not the truth. */
const chanceOf = (ability: number, skill: number) => logistic(1.2 * (3.5 - 7 * skill) + ability);

test.each([
  ["weak", () => -2],
  ["strong", () => 2],
  ["improving", (match: number) => -2 + 0.04 * match],
])("%s players win within 3 points of the chosen rate over matches 31 to 100", (_, ability) => {
  const random = new Random(5);
  for (const winRate of [0.3, 0.5, 0.75]) {
    const results: number[] = [];
    for (let player = 0; player < 100; player++) {
      const adaptive = adapt(shipment, { winRate });
      for (let match = 1; match <= 100; match++) {
        const won = random.chance(chanceOf(ability(match), Number(adaptive.level().value)));
        adaptive.record(won ? "win" : "loss");
        if (match > 30) results.push(Number(won));
      }
    }
    expect(Math.abs(mean(results) - winRate)).toBeLessThan(0.03);
  }
});

test("a new player starts where the curve has the chosen rate, and a saved one where they were", () => {
  const adaptive = adapt(shipment, { winRate: 0.5 });
  expect(adaptive.level().value).toBeCloseTo(0.5, 9);
  adaptive.record("draw");
  expect(adaptive.level().value).toBeCloseTo(0.5, 9);
  adaptive.record("win");
  expect(adaptive.level().value).toBeGreaterThan(0.5);
  expect(adapt(shipment, { winRate: 0.5, saved: JSON.stringify(adaptive.save()) }).level()).toEqual(
    adaptive.level(),
  );
});

test("a player beyond the curve stays at its end, and a switch moves in whole steps", () => {
  const curve = {
    of: "switch",
    key: "health",
    wholeSteps: true,
    knots: [
      { value: 10, winRate: 0 },
      { value: 30.6, winRate: 1 },
    ],
  } as const;
  const adaptive = adapt({ ...shipment, curve }, { winRate: 0.4 });
  expect(adaptive.level()).toMatchObject({ value: 18, rules: { health: 18 } });
  for (let match = 0; match < 500; match++) adaptive.record("loss");
  expect(settingsOf({ ...shipment, curve, params: [] }, adaptive.level()).rules).toEqual({ health: 31 });
  adaptive.record("win");
  expect(adaptive.level().value).toBeGreaterThan(25);
  for (let match = 0; match < 10; match++) adaptive.record("win");
  expect(adaptive.level().value).toBeLessThan(31);
});

test("bad input is named", () => {
  expect(() => adapt(shipment, { winRate: 50 })).toThrow("from 0.05 to 0.95");
  expect(() => adapt(shipment, { winRate: 0.5, saved: '{"format":2}' })).toThrow("newer");
  expect(() => adapt(shipment, { winRate: 0.5 }).record(true as never)).toThrow('"win", "draw" or "loss"');
});
