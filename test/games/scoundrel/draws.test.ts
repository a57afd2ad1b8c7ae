import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import type { Belief } from "../../../src/games/scoundrel/ai/belief.js";
import { Draws } from "../../../src/games/scoundrel/ai/draws.js";

function drawn(unseenCount: number, size: number, samples: number) {
  const draws = new Draws(samples);
  const unseen = Uint8Array.from({ length: 44 }, (_, card) => card);
  draws.prepare({ unseen, unseenCount } as Belief, size, samples, new Random(1));
  const length = Math.min(size, unseenCount);
  return Array.from({ length: draws.count }, (_, draw) => [
    ...draws.cards.subarray(4 * draw, 4 * draw + length),
  ]);
}

test("few draws are all listed once: 7 cards give 35 threes", () => {
  const sets = drawn(7, 3, 35).map((cards) => cards.sort().join());
  expect([sets.length, new Set(sets).size]).toEqual([35, 35]);
});

test("the last cards are listed in every order, however few samples are asked for", () => {
  expect(new Set(drawn(4, 4, 1).map(String)).size).toBe(24);
  expect(drawn(2, 3, 1).map(String).sort()).toEqual(["0,1", "1,0"]);
});

test("samples differ, hold no card twice, and bring up each card equally often", () => {
  const samples = drawn(40, 4, 100);
  expect(new Set(samples.map(String)).size).toBe(100);
  expect(samples.every((cards) => new Set(cards).size === 4)).toBe(true);
  for (let card = 0; card < 40; card++)
    expect(samples.flat().filter((other) => other === card)).toHaveLength(10);
});
