import { expect, test } from "vitest";
import { priceChoice } from "../../../src/ai/review/pricing.js";
import { FLEE, parseCard, withWeapon } from "../../../src/bot.js";
import { resolveGame } from "../../../src/run/load/resolve-game.js";
import { loadReviewer } from "../../../src/run/load/reviewer.js";

test("staying in a room that should be fled, and playing it badly, are two mistakes that add up", () => {
  const chances = [0.9, 0.6, 0.5].map((chance, move) => ({ move, chance, exact: true }));
  const evaluator = { estimate: () => chances, evaluate: () => chances };
  const kinds = {
    mistakes: () => (better: number) => ({ kind: better === 0 ? "flee" : "carry", about: "" }),
  };
  expect(priceChoice(evaluator, kinds, undefined, 2).mistakes).toMatchObject([
    { kind: "flee", better: 0, lost: expect.closeTo(0.3) },
    { kind: "carry", better: 1, lost: expect.closeTo(0.1) },
  ]);
  expect(priceChoice(evaluator, kinds, undefined, 0).mistakes).toEqual([]);
});

// Found by trying every order and every line: 4Cw wins 5 in 6, and no other move can win.
const ENDING = { room: "8S+4C+2S+6D", health: 16, weapon: 3, lastKill: 9, unseen: "3C+3S+9C+QC" };

test.each([
  [FLEE, "flees too much"],
  [parseCard("4C"), "spares the weapon at too high a cost in health"],
])("an ending is priced exactly, and its mistake %# is named", async (move, about) => {
  const { evaluator, kinds, follower } = await loadReviewer((await resolveGame("scoundrel")).spec);
  expect(priceChoice(evaluator, kinds, follower.positions.read(ENDING), move).mistakes).toMatchObject([
    { about, better: withWeapon(parseCard("4C")), lost: expect.closeTo(5 / 6) },
  ]);
});
