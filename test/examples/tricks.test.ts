import { describe, expect, test } from "vitest";
import tricks, { strategies } from "../../examples/tricks.js";
import twentyOne from "../../examples/twenty-one.js";
import { Sampler } from "../../src/ai/sampler.js";
import { checkConformance } from "../../src/commands/check/conformance/suite.js";
import { CLUBS, suitOf } from "../../src/core/cards.js";
import { Cursor } from "../../src/core/cursor.js";
import { DRAW, LOSS, rulesOf } from "../../src/core/game.js";
import { formatCard, parseCards } from "../../src/core/notation.js";
import { positionsOf } from "../../src/core/positions/history.js";
import { Random } from "../../src/core/random.js";
import { shuffleAmong } from "../../src/core/shuffle-among.js";
import { botsOf, play } from "../support/play.js";

/** `game`, with each of its states changed. */
function changed(game, change) {
  return { ...game, create: (rules) => change(game.create(rules)) };
}

/** Its `redeal` forgets which suits a player has failed to follow. */
const forgetful = changed(tricks, (state) => {
  const redeal = state.redeal.bind(state);
  state.redeal = (seat, random) => {
    state.voids = state.voids.map(() => []);
    redeal(seat, random);
  };
  return state;
});

const fieldsOf = (text) => Object.fromEntries(text.split(",").map((pair) => pair.split("=")));

describe("the rules", () => {
  const DEAL = "AS 2H  KS 3D  4H 5C  9C";
  const THREE = { players: 3, cards: 2 };

  test("a player follows suit if they can, and a trump beats the suit led", () => {
    const game = play(tricks, DEAL, "AS", THREE);
    expect(game.legal).toBe("KS");
    expect(game.go("KS").legal).toBe("4H 5C");
    expect(game.go("5C").state.seat).toBe(2);
    expect(game.go("4H 2H 3D").scores).toEqual([0, 0, 2]);
  });

  test("players with the most tricks share the win", () => {
    const { state } = play(tricks, DEAL, "AS KS 4H 2H 3D 5C", THREE);
    expect([0, 1, 2].map((seat) => state.outcome(seat))).toEqual([DRAW, LOSS, DRAW]);
  });
});

describe("check", () => {
  test.each([tricks, twentyOne])("passes $name", (game) => {
    expect(checkConformance(game, 1, { games: 12 })).toEqual([]);
  });

  test("finds a redeal that forgets a suit not followed", () => {
    const failures = checkConformance(forgetful, 1, { games: 6 });
    expect(failures).toMatchObject([
      { check: "redeals fit the play", problem: expect.stringMatching(/move \d+, \w\w,/) },
    ]);
  });

  test("finds a card that two of four seats are shown, though only one holds it", () => {
    const leaky = changed(tricks, (state) => {
      const view = state.view.bind(state);
      state.view = (seat) => ({ ...view(seat), glimpse: seat === 3 ? state.hands[2][0] : undefined });
      return state;
    });
    const failures = checkConformance(leaky, 1, { games: 1, rules: { players: 4 } });
    expect(failures).toMatchObject([
      { check: "views hide cards", problem: expect.stringContaining("seat 4") },
    ]);
  });
});

// The opponent has failed to follow spades, hearts and diamonds, so their four cards are clubs.
const THREE_VOIDS = "deal=AS+AH+AD+2S+3S+4S+5S,moves=AS+2C+AH+3C+AD+4C";
const NO_TRUMPS = rulesOf(tricks, { trumps: false });

describe.each([
  ["keeps to the suits not followed", tricks],
  ["forgets them", forgetful],
])("with a redeal that %s", (_, game) => {
  test.each(["evenly", "likely"] as const)(
    "samples dealt %s are possible, and any club is as likely",
    (how) => {
      const position = positionsOf(game, NO_TRUMPS).read(fieldsOf(THREE_VOIDS));
      const policy = how === "likely" ? () => botsOf(strategies[0], game) : undefined;
      const sampler = new Sampler({ game, rules: NO_TRUMPS, policy });
      const samples = how === "likely" ? 3 : 100;
      const held = Array.from(
        { length: samples },
        (_, seed) => sampler.sample(position, seed, how).view(1).hand,
      ).flat();
      expect(held.filter((card) => suitOf(card) !== CLUBS)).toEqual([]);
      if (how === "likely") return;
      // Each of ten clubs is held 40 times in 100, give or take 5.
      const counts = [...new Set(held)].map((club) => held.filter((card) => card === club).length);
      expect(counts).toHaveLength(10);
      for (const count of counts) expect(Math.abs(count - 40)).toBeLessThan(17);
    },
  );
});

test("a later round is not sampled with a redeal that forgot in first rounds", () => {
  const inRounds = (game) =>
    changed(game, (state) =>
      Object.defineProperty(state, "rounds", { get: () => (state.turns < 12 ? 1 : 2) }),
    );
  const { moves } = randomGame(tricks, rulesOf(tricks), 1, 12);
  const sample = (game) =>
    new Sampler({ game: inRounds(game), rules: rulesOf(tricks) }).sample({ seed: 1, moves }, 1, "evenly");
  expect(sample(tricks).turns).toBe(12);
  expect(() => sample(forgetful)).toThrow(/do not fit the moves so far/);
});

test("a move that names a place in the hand is sampled as the card that it played", () => {
  const byPlace = changed({ ...tricks, formatMove: String }, (state) => {
    const [legalMoves, playCard] = [state.legalMoves.bind(state), state.play.bind(state)];
    state.legalMoves = (moves) => {
      const count = legalMoves(moves);
      for (let index = 0; index < count; index++)
        moves[index] = state.hands[state.seat].indexOf(moves[index]);
      return count;
    };
    state.play = (place) => playCard(state.hands[state.seat][place]);
    return state;
  });
  expect(
    checkConformance(byPlace, 1, { games: 4 }).filter(({ check }) => check === "redeals fit the play"),
  ).toEqual([]);
  const { moves } = randomGame(byPlace, rulesOf(tricks), 2, 6);
  const sampler = new Sampler({ game: byPlace, rules: rulesOf(tricks) });
  const hands = Array.from({ length: 20 }, (_, seed) =>
    sampler.sample({ seed: 2, moves }, seed, "evenly").allCards().join(),
  );
  expect(new Set(hands).size).toBe(20);
});

function randomGame(game, rules, seed: number, moves: number) {
  const [cursor, random] = [new Cursor(game, rules).start({ seed }), new Random(seed)];
  while (cursor.moves.length < moves) cursor.play(random.pick(cursor.legal()));
  return cursor;
}

describe("a typed position", () => {
  test("is not refused for a card that it leaves out", () => {
    const positions = positionsOf(twentyOne, rulesOf(twentyOne));
    // Only a two fits under the opponent's 19 points.
    const { deal } = positions.read(fieldsOf("deal=2C+??+2D+TS+2H+9S,moves=hit+hit+hit+hit"));
    expect(formatCard(deal[1])).toBe("2S");
  });

  test.each([
    ["deal=AS+AH+AD+2S+3S+4S+5S,moves=AS+2C+AH+6S", /move 4: "6S" is not legal here, whatever the cards/],
    ["deal=AS+AH+AD,moves=AS+2C", /has seen card 7 of the deal/],
    ["deal=AS+AS", /AS appears twice/],
  ])("%s is refused", (text, message) => {
    expect(() => positionsOf(tricks, NO_TRUMPS).read(fieldsOf(text))).toThrow(message);
  });

  test.each([2, 3, 4])(
    "is written with the cards that one of %i players has seen, and no others",
    (players) => {
      const rules = rulesOf(tricks, { players });
      for (let seed = 0; seed < 4; seed++) {
        const cursor = randomGame(tricks, rules, seed, 4 * players + seed);
        const { deal, ...rest } = cursor.positions.write(cursor.position());
        const { hand, turnedUp } = cursor.state.view(cursor.state.seat);
        expect(Object.keys(rest)).toEqual(["moves"]);
        expect(deal.filter((card) => card !== "??").sort()).toEqual(
          [...hand, turnedUp, ...cursor.moves].map(formatCard).sort(),
        );
      }
    },
  );
});

test("shuffleAmong deals each allowed way equally often", () => {
  // The first pile may not hold 2C, nor the second 3C. Of the six ways to deal three cards, three are left.
  const [two, three, four] = parseCards("2C 3C 4C");
  const random = new Random(1);
  const counts = new Map();
  for (let deal = 0; deal < 3000; deal++) {
    const piles = [[three], [two], [four]];
    shuffleAmong(piles, random, (pile, card) => card !== [two, three][pile]);
    counts.set(piles.join(), (counts.get(piles.join()) ?? 0) + 1);
  }
  expect(counts.size).toBe(3);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(90);
});
