import { describe, expect, test } from "vitest";
import { standardDeck } from "../../src/core/cards.js";
import { DRAW, LOSS, rulesOf } from "../../src/core/game.js";
import { formatCard, formatCards, parseCards } from "../../src/core/notation.js";
import { scat } from "../../src/games/scat/rules/game.js";
import { handValue } from "../../src/games/scat/rules/scoring.js";
import { plainScatValue } from "../support/plain-scores.js";
import { play, redeals } from "../support/play.js";

/** The first seat has 23 and the second 17. */
const DEAL = "KH 8H 5H  QS 9D 8D  2C  AD 3C 4C 5C";
const TIED = "KH 8H 5H  KD 8D 5D  2C  3C 4C";

/** Draws from the stock and discards the same card. */
function pass(game, turns) {
  for (let turn = 0; turn < turns; turn++) game.go(game.go("stock").view().drawn);
  return game;
}

describe("a hand", () => {
  test.each([
    ["KH 8H 5H", {}, 23],
    ["QS 9D 8D", {}, 17],
    ["AC 6S 4S", {}, 11],
    ["2C 2D 2H", {}, 30],
    ["2C 2D 2H", { trips: 30.5 }, 30.5],
    ["AC AD AH", { trips: "none" }, 11],
    ["KC QD JH", {}, 10],
  ])("%s under %j is worth %d", (cards, switches, worth) => {
    expect(scat.scoreCards(parseCards(cards), rulesOf(scat, switches))).toBe(worth);
  });

  test("of all 22,100, 24 are worth 31 and 84 are worth 30, and their mean is 13.141357", () => {
    const deck = standardDeck();
    const hands = deck.flatMap((a) =>
      deck.slice(0, a).flatMap((b) => deck.slice(0, b).map((c) => [b, a, c])),
    );
    const values = hands.map((hand) => handValue(hand));
    expect(values).toEqual(hands.map((hand) => plainScatValue(hand.map(formatCard))));
    expect([31, 30].map((worth) => values.filter((value) => value === worth).length)).toEqual([24, 84]);
    expect(values.reduce((total, value) => total + value) / 22_100).toBeCloseTo(13.141357, 6);
  });

  test("of four cards is worth its best three", () => {
    expect(handValue(parseCards("AS KS QS JS"))).toBe(31);
  });
});

test.each([
  ["", "stock take knock"],
  ["stock", "5H 8H KH AD"],
  ["take", "5H 8H KH"],
  ["knock", "stock take stand"],
  ["stock 8H take", "8D 9D QS"],
  ["take 5H stock", "8D 9D QS AD"],
])("after %j the moves are %s", (moves, legal) => {
  expect(play(scat, DEAL, moves).legal).toBe(legal);
});

test.each([
  ["the lower hand takes a loss", DEAL, "knock stand", {}, [0, 1]],
  ["a beaten knocker takes two", DEAL, "knock stock QS", {}, [2, 0]],
  ["the knocker wins a tie", TIED, "knock stand", {}, [0, 1]],
  ["knockTie=draw spares both", TIED, "knock stand", { knockTie: "draw" }, [0, 0]],
  ["trips tie with 30", "KH QH JH 2C 2D 2H 3C 4C", "knock stand", {}, [0, 1]],
  ["trips=30.5 beat 30", "KH QH JH 2C 2D 2H 3C 4C", "knock stand", { trips: 30.5 }, [2, 0]],
  ["a dealt 31 wins at once", "AH KH QH 2C 3C 4C 5C 6C", "", {}, [0, 1]],
  ["the second seat's too", "2C 3C 4C AH KH QH 5C 6C", "", {}, [1, 0]],
  ["two dealt 31s cost nothing", "AH KH QH AS KS QS 5C 6C", "", {}, [0, 0]],
  ["31 after a discard wins at once", "AH KH 2S 2C 3C 4C QH 6C", "take 2S", {}, [0, 1]],
  ["31 after a knock costs the knocker only one", "2C 3C 4C AH KH 2S QH 6C", "knock take 2S", {}, [1, 0]],
  ["an emptied stock costs nothing", TIED, "stock 3C stock 4C", {}, [0, 0]],
  ["31 comes before an emptied stock", "AH KH 2S 2C 3C 4C 6C QH", "stock 2S", {}, [0, 1]],
  ["a finished last turn does too", "KH 8H 5H QS 9D 8D 2C 3C", "knock stock 3C", {}, [0, 1]],
])("%s", (_, deal, moves, switches, scores) => {
  const game = play(scat, deal, moves, switches);
  expect([game.scores, game.state.cutRounds]).toEqual([scores, 0]);
});

test("four cards that hold 31 do not end the round", () => {
  expect(play(scat, "AH KH 2S 2C 3C 4C 6C QH 7C", "stock AH").state.over).toBe(false);
});

describe("the turn limit", () => {
  const deal = "KH 8H 5H QS 9D 8D 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC";
  const endOf = (turns, moves) => {
    const game = pass(play(scat, deal, "", { turnLimit: 10 }), turns).go(moves);
    return [game.scores, game.state.cutRounds];
  };

  test("costs nothing, even after a knock, and is counted", () => {
    expect([endOf(9, ""), endOf(10, ""), endOf(9, "knock")]).toEqual([
      [undefined, 0],
      [[0, 0], 1],
      [[0, 0], 1],
    ]);
  });

  test("comes after a finished last turn", () => {
    expect(endOf(8, "knock stand")).toEqual([[0, 1], 0]);
  });
});

describe("a match", () => {
  test.each([4, 1, 7])("is lost at %i losses, or one more", (lives) => {
    const losersScores = new Set<number>();
    for (let seed = 0; seed < 40; seed++) {
      const game = play(scat, seed, "", { lives });
      while (!game.state.over) {
        expect(game.state.seat).toBe((game.state.rounds - 1) % 2);
        game.go("knock stand");
      }
      const loser = game.state.outcome(0) === LOSS ? 0 : 1;
      expect(game.scores[1 - loser]).toBeLessThan(lives);
      losersScores.add(game.scores[loser]);
    }
    expect([...losersScores].sort()).toEqual([lives, lives + 1]);
  });

  test("between two players who never knock ends after 1,000 rounds", () => {
    const { state, referee } = play(scat, 2, "", { lives: 99, turnLimit: 10 });
    const stalling = { choose: (view, legal) => (view.mustDiscard ? view.drawn : legal[0]) };
    referee.start([stalling, stalling], 2);
    referee.playOut();
    // Only a dealt 31 has cost anything.
    expect([state.rounds, state.cutRounds + state.score(0) + state.score(1)]).toEqual([1000, 1000]);
    expect(state.outcome(0)).toBe(DRAW + Math.sign(state.score(1) - state.score(0)));
  });
});

test("each seat is told only what it would see at a table", () => {
  const game = play(scat, DEAL, "stock");
  expect(game.view(1)).toMatchObject({ hand: ["8D", "9D", "QS"], drawn: "??", mustDiscard: false });
  expect(game.go("AD take QS knock stand").seen[1].join(", ")).toBe(
    "their round, their peek ??, their peek ??, their peek ??, my peek QS, my peek 9D, my peek 8D, " +
      "their upcard 2C, their stock ??, their discard AD, my take AD, my discard QS, their knock, my stand, " +
      "their reveal 5H, their reveal 8H, their reveal KH, my reveal 8D, my reveal 9D, my reveal AD, " +
      "their score 2, my score 0",
  );
});

describe("redeal", () => {
  const theirHand = (state) => formatCards(state.hands[0].list());

  test("keeps a card that the other was seen to take", () => {
    const { state } = play(scat, "KH 8H 5H QS 9D 8D 2C 3C", "take 5H");
    expect(redeals(scat, state, 1, theirHand)).toEqual(["2C 3C 8H", "2C 3C KH", "2C 8H KH"]);
  });

  test("never gives the other 31, which would have ended the round", () => {
    const { state } = play(scat, "AH KH 2S QS 9D 8D 2C QH");
    expect(redeals(scat, state, 1, theirHand)).toEqual(["2S KH AH", "2S QH AH", "2S QH KH"]);
  });
});
