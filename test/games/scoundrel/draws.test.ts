import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { CardSet } from "../../../src/games/scoundrel/ai/card-set.js";
import { Draws } from "../../../src/games/scoundrel/ai/draws.js";

function drawn(unseenCount: number, samples: number) {
  const draws = new Draws(samples);
  const unseen = new CardSet();
  for (let card = 0; card < unseenCount; card++) unseen.add(card);
  draws.prepare(unseen, new Random(1));
  const fours = Array.from({ length: draws.count }, (_, draw) => [
    ...draws.cards.subarray(4 * draw, 4 * draw + 4),
  ]);
  expect(fours.every((cards) => new Set(cards).size === 4 && Math.max(...cards) < unseenCount)).toBe(true);
  return fours;
}

test("few draws are all listed once: 7 cards give 35 threes", () => {
  const sets = drawn(7, 35).map((cards) => cards.slice(0, 3).sort().join());
  expect([sets.length, new Set(sets).size]).toEqual([35, 35]);
});

test("samples differ, and bring up each card equally often", () => {
  const samples = drawn(40, 100);
  expect(new Set(samples.map(String)).size).toBe(100);
  for (let card = 0; card < 40; card++)
    expect(samples.flat().filter((other) => other === card)).toHaveLength(10);
});
