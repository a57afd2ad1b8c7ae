import { expect, test } from "vitest";
import { migrate } from "../../src/core/migrations/chain.js";

const STEPS = [({ name }) => ({ names: [name.trim()] }), ({ names }) => ({ seats: names })];

test.each([
  { format: 1, name: " north " },
  { format: 2, names: ["north"] },
  { format: 3, seats: ["north"] },
])("format $format goes through the steps after it", (stored) => {
  expect(migrate(stored, STEPS, "a.json")).toEqual({ format: 3, seats: ["north"] });
});

test("a newer format, and a file that does not fit its own, are refused by name", () => {
  expect(() => migrate({ format: 4 }, STEPS, "a.json")).toThrow("a.json has format 4, from a newer cardlab");
  expect(() => migrate({ format: 1 }, STEPS, "a.json")).toThrow("a.json is damaged");
});
