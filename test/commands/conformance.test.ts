import { describe, expect, test } from "vitest";
import twentyOne from "../../examples/twenty-one.js";
import { CONFORMANCE_CHECKS, checkConformance } from "../../src/commands/check/conformance/suite.js";
import { JOKER } from "../../src/core/cards.js";
import { WIN } from "../../src/core/game.js";
import { DROP, KNOCK, STOCK } from "../../src/games/duel/rules/moves.js";
import { golf4 } from "../../src/games/golf/rules/game.js";
import { GAMES } from "../../src/games/index.js";
import { scat } from "../../src/games/scat/rules/game.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";

test.each(GAMES)("$name conforms under random switches", (game) => {
  expect(checkConformance(game, 1, { games: game.seats === 1 ? 40 : 12 })).toEqual([]);
});

test.each(["AS", "AS+AC", "2D+3D+4D+TH"])("Scoundrel conforms through long games without %s", (remove) => {
  expect(checkConformance(scoundrel, 2, { games: 8, rules: { remove, health: 99 } })).toEqual([]);
});

/** A game whose states have some methods replaced. Each is given the state, the real method and its arguments. */
function broken(game, changes) {
  return {
    ...game,
    create(rules) {
      const state = game.create(rules);
      for (const [name, change] of Object.entries(changes)) {
        const real = state[name].bind(state);
        state[name] = (...given) => change(state, real, ...given);
      }
      return state;
    },
  };
}

let gamesStarted = 0;

const BROKEN_GAMES = [
  ["nothing throws", "a view that throws", broken(scat, { view: () => JSON.parse("{") })],
  [
    "cards are conserved",
    "a dropped card that turns into a joker",
    broken(golf4, {
      play(state, play, move) {
        if (move === DROP) state.drawn = JOKER;
        play(move);
      },
    }),
  ],
  ["games end", "moves that do nothing", broken(scoundrel, { play() {} })],
  ["moves are listed", "no moves", broken(scat, { legalMoves: () => 0 })],
  ["moves are listed", "an isLegal that allows all", broken(scat, { isLegal: () => true })],
  ["moves are listed", "one name for all moves", { ...scat, formatMove: () => "go" }],
  [
    "a listed move plays",
    "a knock that throws",
    broken(scat, { play: (_, play, move) => (move === KNOCK ? JSON.parse("{") : play(move)) }),
  ],
  ["results make sense", "two winners", broken(scat, { outcome: () => WIN })],
  ["results make sense", "a fractional score", broken(scoundrel, { score: () => 0.5 })],
  [
    "a seed repeats",
    "chance from outside the seed",
    broken(scoundrel, { start: (_, start) => start(gamesStarted++) }),
  ],
  [
    "a seed repeats",
    "a total that outlives its game",
    broken(scat, {
      start(state, start, seed) {
        const total = state.totals[0];
        start(seed);
        state.totals[0] += total;
      },
    }),
  ],
  [
    "copies play alike",
    "a copy that forgets the seed of later rounds",
    broken(golf4, {
      copyFrom(state, copyFrom, other) {
        const { seed } = state;
        copyFrom(other);
        state.seed = seed;
      },
    }),
  ],
  [
    "copies play alike",
    "a copy that shares an array",
    broken(scat, {
      copyFrom(state, copyFrom, other) {
        copyFrom(other);
        state.totals = other.totals;
      },
    }),
  ],
  [
    "views hide cards",
    "a view with the next card",
    broken(scoundrel, { view: (state, view) => ({ ...view(), next: state.deck.remaining()[0] }) }),
  ],
  [
    "views hide cards",
    "a view that holds the other hand where `describe` does not look",
    {
      ...broken(scat, { view: (state, view, seat) => ({ ...view(seat), link: state.hands[1 - seat] }) }),
      describe: ({ link: _, ...view }) => scat.describe(view),
    },
  ],
  [
    "views hide cards",
    "one view object for both seats",
    broken(scat, { view: (state, view, seat) => Object.assign(state.shown[0], view(seat)) }),
  ],
  [
    "events hide cards",
    "a card from the stock shown to both",
    broken(golf4, {
      play(state, play, move) {
        play(move);
        if (move === STOCK) state.events.show("stock", state.seat, state.drawn);
      },
    }),
  ],
  [
    "events hide cards",
    "a dealt card shown to both",
    broken(scat, {
      start(state, start, seed) {
        start(seed);
        state.events.show("peek", 1, state.hands[1].at(0));
      },
    }),
  ],
  ["nothing throws", "more seats than a table has", { ...scat, seatsUnder: () => 11 }],
  [
    "redeals fit the play",
    "a face-down card that would have ended the game",
    broken(twentyOne, {
      redeal(state, redeal, seat, random) {
        const { over } = state;
        state.over = true;
        redeal(seat, random);
        state.over = over;
      },
    }),
  ],
  ["hidden cards are redealt", "a redeal that does nothing", broken(scoundrel, { redeal() {} })],
];

describe("a broken game", () => {
  test.each(BROKEN_GAMES)("fails '%s' for %s", (check, _, game) => {
    const failures = checkConformance(game, 3, {
      games: game.name === "twenty-one" ? 60 : 2,
      rules: { golf4: { rounds: 3, players: 2 }, scat: { players: 2 }, "twenty-one": { target: 15 } }[
        game.name
      ],
    });
    expect(failures.map((failure) => failure.check)).toEqual([check]);
  });

  test("is here for every check", () => {
    expect(new Set(BROKEN_GAMES.map(([check]) => check))).toEqual(new Set(CONFORMANCE_CHECKS));
  });

  test("is told what went wrong, where, and how to fix it", () => {
    const [failure] = checkConformance(BROKEN_GAMES[1][2], 3, { games: 1 });
    expect(failure.problem).toMatch(/lost \w\w.* and gained XX/);
    expect(failure.fix).toContain("`allCards`");
    expect(failure.rules).toMatchObject({ rounds: 9 });
    expect(failure.moves).toContain("drop");
  });
});
