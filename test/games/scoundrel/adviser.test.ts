import { expect, test } from "vitest";
import { formatCard, parseCards } from "../../../src/core/notation.js";
import { Referee } from "../../../src/core/referee.js";
import { scoundrel } from "../../../src/games/scoundrel/rules/game.js";
import { built, DEFAULT_RULES, shipped, shuffledDeck } from "./support.js";

const { Adviser } = built("src/games/scoundrel/ai/adviser");
const weights = shipped("expectimax");

function adviceAfter(rules: typeof DEFAULT_RULES, deal: number[], moves = "") {
  const adviser = new Adviser({ rules, weights });
  const referee = new Referee(scoundrel, rules);
  referee.start({ memory: adviser }, undefined, 0, deal);
  for (const move of moves.split(" ").filter(Boolean)) referee.play(referee.parseMove(move));
  const advice = adviser.advise(referee.state.view(), referee.legal());
  return Object.fromEntries(
    advice.map(({ move, chance, exact }) => [scoundrel.formatMove(move), { chance, exact }]),
  );
}

/** Rules whose whole deck is `deal`. */
function onlyCards(deal: number[], health: number) {
  const remove = scoundrel
    .deck(DEFAULT_RULES)
    .filter((card) => !deal.includes(card))
    .map(formatCard)
    .join("+");
  return { ...DEFAULT_RULES, health, remove, flee: "never" as const };
}

test("with the deck known by elimination, each move is a certain win or loss", () => {
  // With 3 health only the 9 of diamonds kills the ten, and it must not be blunted on the 2 or replaced first.
  const deal = parseCards("9D 2C 2D 3D TS");
  expect(adviceAfter(onlyCards(deal, 3), deal, "2D 9D")).toEqual({
    "2C": { chance: 0, exact: true },
    "2Cw": { chance: 0, exact: true },
    "3D": { chance: 0, exact: true },
  });
  expect(adviceAfter(onlyCards(deal, 4), deal, "2D 9D")).toEqual({
    "2C": { chance: 1, exact: true },
    "2Cw": { chance: 0, exact: true },
    "3D": { chance: 0, exact: true },
  });
});

test("in a short deal the chance is over every card that could be the last", () => {
  // Unarmed with 9 health and a potion carried, 12 of the 40 other cards kill: the monsters from 9 up.
  const advice = adviceAfter({ ...DEFAULT_RULES, health: 9, flee: "never" }, parseCards("2H 3H 4H 5H 2C"));
  expect(advice["2H"].exact).toBe(false);
  expect(Math.abs(advice["2H"].chance - 28 / 40)).toBeLessThan(0.12);
});

test("a fatal move has no chance, and the rest are estimates while cards are unseen", () => {
  const room = parseCards("AS KS 9D 5H");
  const deal = [...room, ...shuffledDeck(DEFAULT_RULES, 1).filter((card) => !room.includes(card))];
  const advice = adviceAfter(DEFAULT_RULES, deal, "AS");
  expect(advice.KS).toEqual({ chance: 0, exact: true });
  expect(advice["9D"].exact).toBe(false);
  expect(advice["9D"].chance).toBeGreaterThan(0.1);
  expect(advice["9D"].chance).toBeLessThan(adviceAfter(DEFAULT_RULES, deal)["9D"].chance);
});

test("advice does not change with the order of the unseen cards", () => {
  const deal = shuffledDeck(DEFAULT_RULES, 2);
  const other = [...deal.slice(0, 8), ...deal.slice(8).reverse()];
  expect(adviceAfter(DEFAULT_RULES, other, "flee")).toEqual(adviceAfter(DEFAULT_RULES, deal, "flee"));
});
