import fc from "fast-check";
import { expect, test } from "vitest";
import { HIDDEN } from "../../src/core/cards.js";
import { rulesOf } from "../../src/core/game.js";
import { formatCard, parseCards } from "../../src/core/notation.js";
import { golf4, golf6 } from "../../src/games/golf/rules/game.js";
import { GolfScorer } from "../../src/games/golf/rules/scorer.js";
import { plainGolfWorth } from "../support/plain-scores.js";

test.each([
  ["5C 5D 9H KS", {}, 9],
  ["5C 9D 5H QS", {}, 19],
  ["5C 9D 2H 5S", {}, 21],
  ["7C 7D 7H JS", {}, 10],
  ["KC KD KH KS", {}, -6],
  ["XX XX 3C AS", {}, 4],
  ["XX 4D 3C XX", {}, 3],
  ["QC JD KH AS", {}, 21],
  ["5C 5D 9H 9S", {}, 0],
  ["QC JD KH AS", { pairBy: "value" }, 1],
  ["QC JD TH QS", { pairBy: "value" }, -6],
  ["QC JD KH XX", { courtValue: 12, kingValue: -1, jokerValue: -5 }, 18],
  ["XX XX 3C AS", { jokerPair: "keep" }, 0],
  ["XX XX XX XX", { jokerPair: "keep", jokers: 4 }, -8],
  ["XX XX XX XX", { jokers: 4 }, -6],
  ["7C 7D 7H JS", { triple: "pair" }, 17],
  ["JS 7C 7D 7H", { triple: "pair" }, 17],
  ["7C 7D 7H 7S", { triple: "pair" }, -6],
  ["5C 5D 9H 2S 3S 4S", {}, 28],
  ["5C QD XX 5H JS KS", {}, 38],
  ["7C 7D 2H 7H 7S 3S", {}, 5],
  ["XX AC AD XX 2C AH", {}, 3],
  ["XX AC AD XX 2C AH", { jokerPair: "keep" }, -1],
  ["5C QD XX 5H JS KS", { pairBy: "value" }, -2],
])("%s under %j scores %i", (text, switches, score) => {
  const cards = parseCards(text);
  const game = cards.length === 4 ? golf4 : golf6;
  expect(game.scoreCards(cards, rulesOf(game, switches))).toBe(score);
});

test("an unknown card counts as the deck's mean, and pairs with nothing", () => {
  expect(new GolfScorer(4, rulesOf(golf4)).worth(Array(4).fill(HIDDEN))).toBe(4 * 296);
  expect(new GolfScorer(6, rulesOf(golf6)).score(Array(6).fill(HIDDEN))).toBe((6 * 376) / 54);
});

test("a layout of the wrong size is refused", () => {
  expect(() => golf6.scoreCards(parseCards("2C 3C 4C 5C"), rulesOf(golf6))).toThrow(/6 cards.*not 4/);
});

const points = fc.constantFrom(-50, -2, 0, 1, 10, 50);
const switches = fc.record({
  jokers: fc.integer({ min: 0, max: 4 }),
  jokerValue: points,
  kingValue: points,
  courtValue: points,
  pairBy: fc.constantFrom("rank", "value"),
  jokerPair: fc.constantFrom("zero", "keep"),
  triple: fc.constantFrom("all", "pair"),
});
// Few ranks, so that pairs and triples are common.
const card = fc.constantFrom(...parseCards("AC AD TC TH JC QD QS KH XX"), HIDDEN);
const swaps = fc.array(fc.array(card, { minLength: 7, maxLength: 7 }), { minLength: 60, maxLength: 60 });

test.each([golf4, golf6])("$name's tables agree with a plain scorer under any switches", (game) => {
  const property = fc.property(switches, swaps, (changes, cases) => {
    const rules = rulesOf(game, changes);
    const scorer = new GolfScorer(game.slots, rules);
    const worthOf = (cards) => plainGolfWorth(cards.map(formatCard), rules);
    for (const [drawn, ...cards] of cases) {
      const layout = cards.slice(0, game.slots);
      const gains = layout.map((_, slot) => worthOf(layout) - worthOf(layout.with(slot, drawn)));
      const best = Math.max(...gains);
      expect([
        scorer.worth(layout),
        layout.map((_, slot) => scorer.gain(layout, slot, drawn)),
        scorer.bestGain(layout, drawn),
        scorer.bestSlot(layout, drawn),
      ]).toEqual([worthOf(layout), gains, best, gains.indexOf(best)]);
    }
  });
  fc.assert(property, { numRuns: 15 });
});
