import { describe, expect, test } from "vitest";
import { DRAW, LOSS, rulesOf, WIN } from "../../src/core/game.js";
import { formatCard, formatCards } from "../../src/core/notation.js";
import { golf4, golf6 } from "../../src/games/golf/rules/game.js";
import { play, redeals, sorted } from "../support/play.js";

/** The first seat has 14 points and the second 30. The king starts the discards. */
const FOUR = "2C 3C 4C 5C  6D 7D 8D 9D  KH  AS JS QS";
/** The first seat has 27 points and the second 45. */
const SIX = "2C 3C 4C 5C 6C 7C  5D 6D 7D 8D 9D TD  KH  AS AH AD KS 2H 3H 4H 5H 6H";
const FLIPS = "flip1 flip2 flip1 flip2";
/** The first seat swaps its four face-down cards, while the second drops what it draws. */
const GOING_OUT = `${FLIPS} take put3 stock drop stock put4 stock drop stock put5 stock drop stock put6`;

const passes = (turns) => "stock drop ".repeat(turns);
const layoutOf = (state, seat) => formatCards(state.layouts[seat].cards);

describe("four cards", () => {
  test.each([
    ["", "stock take knock"],
    ["stock", "put1 put2 put3 put4 drop"],
    ["take", "put1 put2 put3 put4"],
    ["knock", "stock take"],
  ])("after %j the moves are %s", (moves, legal) => {
    expect(play(golf4, FOUR, moves).legal).toBe(legal);
  });

  test("after a knock the other player has one turn", () => {
    const game = play(golf4, FOUR, "knock take");
    expect(game.view()).toMatchObject({ lastTurn: true, topDiscard: null, drawn: "KH", took: true });
    expect(game.go("put4").scores).toEqual([14, 21]);
    expect([game.state.outcome(0), game.state.outcome(1), game.state.turns]).toEqual([WIN, LOSS, 2]);
  });

  test("equal totals are a draw", () => {
    const { state } = play(golf4, "2C 3C 4C 5C 2D 3D 4D 5D KH AS", "knock stock drop");
    expect([state.outcome(0), state.outcome(1)]).toEqual([DRAW, DRAW]);
  });

  test("each seat is told only what it would see at a table", () => {
    const { seen } = play(golf4, FOUR, "stock put1 take put2 knock stock drop");
    expect(seen[1].slice(0, 15)).toEqual([
      "their round",
      "their upcard KH",
      "their peek ?? 3",
      "their peek ?? 4",
      "my peek 8D 3",
      "my peek 9D 4",
      "their stock ??",
      "their put ?? 1 2C",
      "my take 2C",
      "my put 2C 2 7D",
      "their knock",
      "my stock JS",
      "my discard JS",
      "their reveal AS 1",
      "their reveal 3C 2",
    ]);
    expect(seen[0].slice(6, 10)).toEqual([
      "my stock AS",
      "my put AS 1 2C",
      "their take 2C",
      "their put 2C 2 7D",
    ]);
    expect(seen[0].slice(-2)).toEqual(["my score 13", "their score 25"]);
  });

  test("views show no face-down card, and not the card that the other drew", () => {
    const game = play(golf4, FOUR, "take put1 stock");
    const faceDown = ["??", "??", "??", "??"];
    expect(game.view(0)).toMatchObject({ mine: faceDown, theirs: faceDown, drawn: "??", topDiscard: "2C" });
    expect(game.view(1)).toMatchObject({ mine: faceDown, theirs: faceDown, drawn: "AS", stockSize: 2 });
    expect(game.go("drop").view(1).mayKnock).toBe(false);
    expect(game.view(0).mayKnock).toBe(true);
  });
});

describe("six cards", () => {
  test("the starter turns up two cards, then the other does, and these are not turns", () => {
    const game = play(golf6, SIX, "flip5");
    expect([game.state.seat, game.legal]).toEqual([0, "flip1 flip2 flip3 flip4 flip6"]);
    expect(game.go("flip1").state.seat).toBe(1);
    expect(game.go("flip2 flip3").view()).toMatchObject({
      mine: ["2C", "??", "??", "??", "6C", "??"],
      theirs: ["??", "6D", "7D", "??", "??", "??"],
      turn: 0,
    });
    expect([game.state.seat, game.legal]).toEqual([0, "stock take"]);
    expect(game.seen.flat().join()).not.toContain("peek");
  });

  test("a card that is put lies face up, and a drop turns nothing up", () => {
    expect(play(golf6, SIX, `${FLIPS} stock put6 stock drop`).view(1)).toMatchObject({
      mine: ["5D", "6D", "??", "??", "??", "??"],
      theirs: ["2C", "3C", "??", "??", "??", "AS"],
    });
  });

  test("the round ends at once when a layout is all face up", () => {
    // The first seat ends with 2C 3C KH over AH KS 3H.
    expect(play(golf6, SIX, GOING_OUT).scores).toEqual([9, 45]);
  });

  test("lastTurn gives the other player one more turn", () => {
    const game = play(golf6, SIX, GOING_OUT, { lastTurn: true });
    expect(game.view()).toMatchObject({ lastTurn: true, mayKnock: false });
    expect(game.go("stock put6").scores).toEqual([9, 39]);
  });

  test("a taken card may be dropped only with returnDiscard, and that uses the turn", () => {
    expect(play(golf6, SIX, `${FLIPS} take`).legal).toBe("put1 put2 put3 put4 put5 put6");
    const game = play(golf6, SIX, `${FLIPS} take drop`, { returnDiscard: true });
    expect([game.state.seat, game.state.turns, game.view().topDiscard]).toEqual([1, 1, "KH"]);
  });
});

describe("the stock", () => {
  test("is refilled, at the next draw, from all discards but the top one", () => {
    const game = play(golf4, FOUR, passes(3));
    expect(game.view()).toMatchObject({ stockSize: 0, topDiscard: "QS" });
    const view = game.go("stock").view();
    expect(view).toMatchObject({ stockSize: 2, topDiscard: "QS" });
    expect(["KH", "AS", "JS"]).toContain(view.drawn);
    expect(game.seen[0].slice(-2)).toEqual(["their refill", "their stock ??"]);
  });

  test.each([0, 2, 4])("neither loses nor doubles any of %i jokers in many refills", (jokers) => {
    const switches = { jokers, turnLimit: 1000 };
    const game = play(golf4, 9, `${passes(300)} stock put1`, switches);
    expect(game.seen[0].filter((event) => event.includes("refill")).length).toBeGreaterThan(5);
    expect(sorted(game.state.allCards())).toBe(sorted(golf4.deck(rulesOf(golf4, switches))));
    expect(game.state.allCards()).toHaveLength(52 + jokers);
  });

  test("cannot be drawn from when there is nothing to refill it with", () => {
    expect(play(golf4, "2C 3C 4C 5C 6D 7D 8D 9D KH").legal).toBe("take knock");
  });
});

describe("the turn limit", () => {
  test("ends a round between two players who never go out, and is counted", () => {
    const game = play(golf4, FOUR, passes(99));
    expect(game.state.over).toBe(false);
    expect([game.go(passes(1)).scores, game.state.cutRounds]).toEqual([[14, 30], 1]);
  });

  test("comes before a pending last turn", () => {
    const game = play(golf4, FOUR, `${passes(9)} knock`, { turnLimit: 10 });
    expect([game.scores, game.state.cutRounds]).toEqual([[14, 30], 1]);
  });

  test("is not counted when the last turn ends the round anyway", () => {
    const game = play(golf4, FOUR, `${passes(8)} knock stock drop`, { turnLimit: 10 });
    expect([game.scores, game.state.cutRounds]).toEqual([[14, 30], 0]);
  });
});

describe("a match", () => {
  test.each([
    [{}, 9],
    [{ rounds: 20 }, 20],
  ])("under %j has %i rounds, whose start alternates and whose scores add up", (switches, rounds) => {
    const game = play(golf4, 3, "", switches);
    const totals = [0, 0];
    for (let round = 0; round < rounds; round++) {
      expect([game.state.over, game.state.seat]).toEqual([false, round % 2]);
      // The score sheet and the scorer that bots use are one.
      for (const seat of [0, 1])
        totals[seat] += golf4.scoreCards([...game.state.layouts[seat].cards], game.state.rules);
      game.go("knock stock drop");
    }
    expect(game.scores).toEqual(totals);
  });

  test("deals the same next round, whatever was done in this one", () => {
    const [quick, slow] = ["knock stock drop", passes(100)].map((moves) => play(golf4, 3, moves).state);
    expect([slow.rounds, slow.allCards()]).toEqual([2, quick.allCards()]);
  });
});

describe("redeal", () => {
  const cardAt = (seat, slot) => (state) => formatCard(state.layouts[seat].cards[slot]);

  test("keeps what the seat has seen, and mixes all that it has not", () => {
    const { state } = play(golf4, FOUR, "stock put1 take put2");
    expect(redeals(golf4, state, 0, (each) => layoutOf(each, 0).replace(/ \w+/, ""))).toEqual(["AS 4C 5C"]);
    expect(redeals(golf4, state, 0, cardAt(1, 1))).toEqual(["2C"]);
    expect(redeals(golf4, state, 0, cardAt(0, 1))).toEqual(["3C", "6D", "8D", "9D", "JS", "QS"]);
    expect(redeals(golf4, state, 1, cardAt(0, 0))).toEqual(["3C", "4C", "5C", "6D", "AS", "JS", "QS"]);
  });

  test("keeps a refilled stock to the discards that it was made of", () => {
    const { state } = play(golf4, FOUR, `${passes(3)} stock put1`);
    expect(redeals(golf4, state, 0, cardAt(1, 0))).toEqual(["AS", "JS", "KH"]);
    expect(redeals(golf4, state, 0, cardAt(1, 1))).toEqual(["2C", "3C", "7D", "8D", "9D"]);
  });
});
