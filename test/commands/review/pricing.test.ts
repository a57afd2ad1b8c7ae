import { expect, test } from "vitest";
import { adviceOn } from "../../../src/ai/advice.js";
import { defaultKinds } from "../../../src/ai/review/default-kinds.js";
import { priceChoice, reviewChoices } from "../../../src/ai/review/pricing.js";
import { FLEE, parseCard, withWeapon } from "../../../src/bot.js";
import type { AnyGame } from "../../../src/core/game.js";
import { Random } from "../../../src/core/random.js";
import { Seeds } from "../../../src/run/jobs/seeds.js";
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
  const { evaluator, kinds, cursor } = await loadReviewer((await resolveGame("scoundrel")).spec);
  expect(priceChoice(evaluator, kinds, cursor.positions.read(ENDING), move).mistakes).toMatchObject([
    { about, better: withWeapon(parseCard("4C")), lost: expect.closeTo(5 / 6) },
  ]);
});

test("what a bot with a perfect memory would not have lost is put down to memory", () => {
  const chances = [0.9, 0.6, 0.5].map((chance, move) => ({ move, chance, exact: true }));
  const evaluator = { estimate: () => chances, evaluate: () => chances };
  const kinds = { mistakes: () => () => ({ kind: "slot", about: "" }), forgot: () => true };
  const mistakes = (remembered?: number) =>
    priceChoice(evaluator, kinds, undefined, 2, remembered).mistakes.map(({ kind, lost }) => [kind, lost]);
  expect(mistakes(1)).toEqual([
    ["slot", expect.closeTo(0.3)],
    ["memory", expect.closeTo(0.1)],
  ]);
  expect(mistakes(2)).toEqual([["slot", expect.closeTo(0.4)]]);
  // Of a person, only the game can judge.
  expect(mistakes()).toEqual([["memory", expect.closeTo(0.4)]]);
});

test("a review gives a move that ends the match its exact chance, as the hint does", async () => {
  const { evaluator, kinds, cursor } = await loadReviewer((await resolveGame("golf4", "rounds=1")).spec);
  const seed = new Seeds("qa").deal(0);
  const written =
    "take put1 stock put1 stock put4 stock put2 take put2 stock drop take put4 stock put3 knock stock drop";
  const { moves } = cursor.start({ seed }).playWritten(written.split(" "));
  const choices = [...reviewChoices(cursor, evaluator, kinds, { seed, moves }, 1)];
  expect(choices.find(({ index }) => index === 17)?.best).toMatchObject({ chance: 1, exact: true });
});

test.each([
  ["scoundrel", "health=40"],
  ["golf4", "rounds=1"],
  ["golf6", "rounds=1"],
  ["scat", "lives=1"],
])("in %s a review and a hint agree at every move", async (name, rules) => {
  const { evaluator, kinds, cursor } = await loadReviewer((await resolveGame(name, rules)).spec);
  const random = new Random(1);
  for (let seed = 0; seed < 3; seed++) {
    for (cursor.start({ seed }); !cursor.state.over; ) cursor.play(random.pick(cursor.legal()));
    for (const { best, played } of reviewChoices(
      cursor,
      evaluator,
      kinds,
      { seed, moves: cursor.moves },
      0,
    )) {
      const hint = adviceOn(cursor.game, evaluator, cursor.position());
      const hinted = hint.moves.find(({ move }) => move === cursor.game.formatMove(played.move));
      const advised = hint.moves.find(({ move }) => move === cursor.game.formatMove(best.move));
      expect([advised?.winChance, hint.moves[0].winChance, hinted?.winChance]).toEqual([
        best.chance,
        best.chance,
        played.chance,
      ]);
    }
  }
});

test.each([
  ["KS", "3S", "rank", "plays too high a card"],
  ["3S", "3H", "suit", "plays a card of the wrong suit"],
  ["9S", "9Sw", "way", "plays a card where CARDw is better"],
  ["9S", "flee", "flee", "plays a card where flee is better"],
  ["stand", "hit", "stand", "plays stand where hit is better"],
  ["bid1", "bid3", "bid", "plays bid with too low a number"],
  ["buy7H", "buy2H", "buy", "plays buy with too high a card"],
])("in a game of your own, %s in place of %s is a mistake of %s", (played, better, kind, about) => {
  const game = { formatMove: (move: number) => [played, better][move] } as AnyGame;
  expect(defaultKinds(game).mistakes(undefined, 0)(1)).toEqual({ kind, about });
});
