import fc from "fast-check";
import { expect, test } from "vitest";
import { DRAW, LOSS, WIN } from "../../src/core/game.js";
import { everySeat, MOST_SEATS, placeOf, shareOf, wholeWin } from "../../src/core/seats.js";
import { golf4 } from "../../src/games/golf/rules/game.js";

/** A finished game in which the lowest total wins. */
function finished(totals: number[]) {
  const winners = totals.filter((total) => total === Math.min(...totals));
  const best = winners.length > 1 ? DRAW : WIN;
  const state = {
    score: (seat) => totals[seat],
    outcome: (seat) => (totals[seat] === winners[0] ? best : LOSS),
  };
  const seats = everySeat(totals.length);
  return {
    shares: seats.map((seat) => shareOf(state, seat, seats.length)),
    places: seats.map((seat) => placeOf(golf4, state, seat, seats.length)),
  };
}

test("players who tie share the win and their places", () => {
  expect(finished([3, 9, 3, 3, 7, 9])).toEqual({
    shares: [20, 0, 20, 20, 0, 0],
    places: [2, 5.5, 2, 2, 4, 5.5],
  });
});

test("a table shares out exactly one win in whole parts, and every place once", () => {
  const tables = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 2, maxLength: MOST_SEATS });
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  fc.assert(
    fc.property(tables, (totals) => {
      const { shares, places } = finished(totals);
      expect(shares.every(Number.isInteger)).toBe(true);
      expect(sum(shares)).toBe(wholeWin(totals.length));
      expect(sum(places)).toBe((totals.length * (totals.length + 1)) / 2);
    }),
  );
});
