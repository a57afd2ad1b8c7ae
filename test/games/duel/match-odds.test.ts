import { golf4, golf6, rulesOf, scat } from "cardlab/bot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GolfMatchOdds } from "../../../src/games/golf/rules/match-odds.js";
import { ScatMatchUtility } from "../../../src/games/scat/ai/match-utility.js";
import { ScatMatchOdds } from "../../../src/games/scat/rules/match-odds.js";

const sum = (numbers) => numbers.reduce((total, one) => total + one);
const table = (most) => fc.array(fc.integer({ min: 0, max: most }), { minLength: 2, maxLength: 6 });

test.each([2, 3, 4, 5, 6])("%i level players, who each start as often, have equal chances", (players) => {
  const odds = new GolfMatchOdds(6, rulesOf(golf6, { players }));
  expect(odds.chanceOf(1, Array(players).fill(20), players, 0)).toBeCloseTo(1 / players, 2);
});

test("Golf's chances add up to 1, and a lower total is never worse", () => {
  fc.assert(
    fc.property(table(40), fc.integer({ min: 1, max: 9 }), (totals, rounds) => {
      const odds = new GolfMatchOdds(4, rulesOf(golf4, { players: totals.length }));
      const chances = totals.map((_, seat) => odds.chanceOf(seat, totals, rounds, 0));
      expect(sum(chances)).toBeCloseTo(1, 9);
      expect(odds.chanceOf(0, totals.with(0, totals[0] - 1), rounds, 0)).toBeGreaterThan(chances[0] - 1e-9);
    }),
    { seed: 1 },
  );
});

test("Scat's chances add up to 1, and a player who is out has none", () => {
  fc.assert(
    fc.property(
      table(99).map((lives) => lives.with(1, lives[1] || 1)),
      (lives) => {
        const odds = new ScatMatchOdds(rulesOf(scat, { players: lives.length, lives: 99 }));
        const chances = lives.map((_, seat) => odds.chanceOf(seat, lives, 0));
        expect(sum(chances)).toBeCloseTo(1, 9);
        expect(chances.map((chance) => chance > 0)).toEqual(lives.map((left) => left > 0));
      },
    ),
    { seed: 1 },
  );
});

test("at any score in Scat, making 31 is worth more than no loss, and a loss less", () => {
  fc.assert(
    fc.property(table(19), (totals) => {
      const utility = new ScatMatchUtility(rulesOf(scat, { players: totals.length, lives: 20 }), []);
      const before = { seat: 0, opponents: [...totals.keys()].slice(1), totals, round: 1, turn: 0 };
      expect(
        utility.valueOfResult(
          before,
          totals.map((_, seat) => +(seat > 0)),
        ),
      ).toBeGreaterThan(0);
      expect(
        utility.valueOfResult(
          before,
          totals.map((_, seat) => +(seat === 0)),
        ),
      ).toBeLessThan(0);
    }),
    { seed: 1, numRuns: 300 },
  );
});
