import { readFileSync } from "node:fs";
import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { adapt } from "../../src/export/runtime/adaptive.js";
import { type Manifest, settingsOf } from "../../src/export/runtime/manifest.js";

const logistic = (odds: number) => 1 / (1 + Math.exp(-odds));
const knots = Array.from({ length: 11 }, (_, step) => ({
  value: step / 10,
  winRate: logistic(3.5 - 0.7 * step),
}));
const level = { name: "adaptive", rules: { health: 20 }, params: {} };
const manifest = {
  levels: [],
  curves: [{ level, of: "parameter", key: "skill", wholeSteps: false, knots }],
} as unknown as Manifest;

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
      const adaptive = adapt(manifest, { winRate });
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
  const adaptive = adapt(manifest, { winRate: 0.5 });
  expect(adaptive.level().value).toBeCloseTo(0.5, 9);
  adaptive.record("draw");
  expect(adaptive.level().value).toBeCloseTo(0.5, 9);
  adaptive.record("win");
  expect(adaptive.level().value).toBeGreaterThan(0.5);
  expect(adapt(manifest, { winRate: 0.5, saved: JSON.stringify(adaptive.save()) }).level()).toEqual(
    adaptive.level(),
  );
});

test("a player beyond the curve stays at its end, and a switch moves in whole steps", () => {
  const curve = {
    level,
    of: "switch",
    key: "health",
    wholeSteps: true,
    knots: [
      { value: 10, winRate: 0 },
      { value: 30.6, winRate: 1 },
    ],
  } as const;
  const adaptive = adapt({ ...manifest, curves: [curve] }, { winRate: 0.4 });
  expect(adaptive.level()).toMatchObject({ value: 18, rules: { health: 18 } });
  for (let match = 0; match < 500; match++) adaptive.record("loss");
  expect(settingsOf({ ...manifest, curves: [curve] }, adaptive.level()).rules).toEqual({ health: 31 });
  adaptive.record("win");
  expect(adaptive.level().value).toBeGreaterThan(25);
  for (let match = 0; match < 20; match++) adaptive.record("win");
  expect(adaptive.level().value).toBeLessThan(31);
});

test("no result moves the player's chance by more than 4 points", () => {
  const adaptive = adapt(manifest, { winRate: 0.5 });
  const chance = () => logistic(3.5 - 7 * Number(adaptive.level().value));
  for (const result of [...Array(8).fill("loss"), ...Array(20).fill("win")]) {
    const before = chance();
    adaptive.record(result);
    expect(Math.abs(chance() - before)).toBeLessThan(0.04);
  }
  expect(chance()).toBeLessThan(0.5);
});

test("a player that 0.2.0 saved goes on at the level that their edge called for", () => {
  const saved = readFileSync("test/stored/0.2.0/saved-adaptive.json", "utf8");
  const [edge] = JSON.parse(saved).estimate;
  expect(adapt(manifest, { winRate: 0.5, saved }).level().value).toBeCloseTo(0.5 + edge / 7, 2);
});

test("bad input is named", () => {
  expect(() => adapt(manifest, { winRate: 50 })).toThrow("from 0.05 to 0.95");
  expect(() => adapt(manifest, { winRate: 0.5, saved: '{"format":3}' })).toThrow("newer");
  expect(() => adapt(manifest, { winRate: 0.5 }).record(true as never)).toThrow('"win", "draw" or "loss"');
});
