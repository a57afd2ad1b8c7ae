import { golf4, golf6, Random, scat } from "cardlab/bot";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Referee } from "../../src/core/referee.js";
import { everySeat } from "../../src/core/seats.js";
import { botsOf, DUELS, moveAfter, setupOf } from "../support/duels.js";

const PERFECT = { capacity: "all", decay: 0, confusion: 0 };
const BOTS = ["memory", "dial", "expert"];

function anySwitches(game) {
  const anyValue = (setting) =>
    setting.kind === "choice"
      ? fc.constantFrom(...setting.options)
      : fc.integer({ min: setting.min, max: setting.max });
  const all = Object.fromEntries(
    Object.entries(game.switches).map(([key, setting]) => [key, anyValue(setting)]),
  );
  const short = { [game === scat ? "lives" : "rounds"]: fc.integer({ min: 1, max: 2 }) };
  return fc.record({ ...all, ...short, turnLimit: fc.constantFrom(10, 11, 60) });
}

describe.each(DUELS)("$name", (game) => {
  test.each(BOTS)("%s does not change its move when cards hidden from it change", (name) => {
    const setup = setupOf(game, game === scat ? { lives: 1 } : { rounds: 1 });
    const [bots, opponents] = [botsOf(setup, name), botsOf(setup, "memory")];
    const referee = new Referee(game, setup.rules);
    const random = new Random(7);
    /** Plays `moves` from `deal`, and lists what the first seat saw and chose on the way. */
    const follow = (deal, moves) => {
      const seen = [];
      const bot = bots(1);
      const observe = (event) => {
        if (event.kind !== "reveal" && event.kind !== "score") seen.push(JSON.stringify(event));
        bot.observe?.(event);
      };
      referee.start(
        [{ memory: bot.memory, choose: (...asked) => bot.choose(...asked), observe }, opponents(2)],
        0,
        deal,
      );
      const played = [];
      const chosen = [];
      while (!referee.state.over && played.length < (moves?.length ?? 999)) {
        const mine = referee.state.seat === 0;
        const choice = mine || moves === undefined ? referee.ask() : undefined;
        const move = moves?.[played.length] ?? choice;
        if (!referee.legal().includes(move)) break;
        if (mine) chosen.push(choice);
        played.push(move);
        referee.play(move);
      }
      return { seen, played, chosen };
    };

    let compared = 0;
    for (let trial = 0; trial < 12; trial++) {
      const deal = game.deck(setup.rules);
      random.shuffle(deal);
      const first = follow(deal);
      const shown = new Set(first.seen.flatMap((text) => [JSON.parse(text).card, JSON.parse(text).replaced]));
      const hidden = deal.filter((card) => !shown.has(card));
      random.shuffle(hidden);
      const second = follow(
        deal.map((card) => (shown.has(card) ? card : hidden.pop())),
        first.played,
      );
      // In Scat the new cards may make 31, which the seat would see.
      if (second.seen.join() !== first.seen.join()) continue;
      expect(second.chosen).toEqual(first.chosen);
      compared++;
    }
    expect(compared).toBeGreaterThan(8);
  });

  test("the bots play legally under any switches and limits", () => {
    const share = fc.constantFrom(0, 0.3, 1);
    const anyLimits = fc.record({ capacity: fc.constantFrom(0, 2, "all"), decay: share, confusion: share });
    fc.assert(
      fc.property(anySwitches(game), anyLimits, share, fc.nat(), (switches, limits, skill, seed) => {
        const setup = setupOf(game, switches);
        const referee = new Referee(game, setup.rules);
        const bots = BOTS.map((name) => botsOf(setup, name, { ...limits, skill }));
        bots.push(botsOf(setup, "expert", { ...limits, depth: 0 }));
        for (const first of bots.keys()) {
          const lineup = everySeat(referee.seats).map((seat) =>
            bots[(first + seat) % bots.length](seed + seat),
          );
          referee.start(lineup, seed);
          expect(() => referee.playOut()).not.toThrow();
        }
      }),
      { numRuns: 6 },
    );
  });

  test("the dial at skill 1 is the expert, and no bot carries anything to the next match", () => {
    const setup = setupOf(game, game === scat ? { lives: 2 } : { rounds: 3 });
    const referee = new Referee(game, setup.rules);
    const greedy = botsOf(setup, "greedy");
    const movesOf = (bots, seed) => {
      const moves = [];
      referee.start([bots(seed), greedy(0)], seed);
      while (!referee.state.over) {
        moves.push(referee.ask());
        referee.play(moves.at(-1));
      }
      return moves;
    };
    expect(movesOf(botsOf(setup, "dial", { skill: 1 }), 1)).toEqual(movesOf(botsOf(setup, "expert"), 1));
    for (const name of BOTS) {
      const bots = botsOf(setup, name);
      const fresh = movesOf(bots, 1);
      movesOf(bots, 2);
      expect(movesOf(bots, 1)).toEqual(fresh);
    }
  });
});

describe.each(["memory", "expert"])("%s finds the plain move", (name) => {
  test.each([
    ["takes a card that pairs", golf4, {}, "2C 3C 9C 8C 4D 5D 6D 7D 9H", "", "take"],
    ["makes the pair", golf4, {}, "2C 3C 9C QC 4D 5D 6D 7D 9H", "take", /put[14]/],
    [
      "knocks on nothing",
      golf4,
      {},
      "9C 8C KC XX 4D 5D 6D 7D KH QC AS QD",
      "take put1 stock drop stock put2 stock drop",
      "knock",
    ],
    ["leaves a king that costs 25", golf4, { kingValue: 25 }, "2C 3C 5C 4C 4D 5D 6D 7D KH", "", "stock"],
    [
      "takes a queen worth -10",
      golf6,
      { courtValue: -10 },
      "2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 7D QH",
      "flip1 flip2 flip1 flip2",
      "take",
    ],
    [
      "pairs a column",
      golf6,
      {},
      "QC 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 7D QH",
      "flip1 flip2 flip1 flip2 take",
      "put4",
    ],
    ["takes the card that makes 31", scat, {}, "KH QH 2C 3D 4S 5C AH", "", "take"],
    ["keeps 31", scat, {}, "KH QH 2C 3D 4S 5C AH", "take", "2C"],
    ["makes three of a kind", scat, {}, "4H 4S 9C 3D 2S 5C 4D", "take", "9C"],
    [
      "does not knock on three alike that count for nothing",
      scat,
      { trips: "none" },
      "4H 4S 4C 3D 2S 5C 2D",
      "",
      "stock",
    ],
  ])("%s", (_, game, switches, deal, moves, expected) => {
    const setup = setupOf(game, switches);
    expect(moveAfter(setup, botsOf(setup, name, PERFECT)(1), deal, moves)).toMatch(expected);
  });
});

test("a bot that has forgotten its cards may throw away a joker", () => {
  const setup = setupOf(golf4);
  const slotFor = (limits) =>
    moveAfter(setup, botsOf(setup, "memory", limits)(1), "9C 8C XX 7C 4D 5D 6D 7D KH", "take");
  const forgetful = botsOf(setup, "dial", { skill: 0.5, capacity: 0 });
  const slots = Array.from({ length: 30 }, (_, seed) =>
    moveAfter(setup, forgetful(seed), "9C 8C XX 7C 4D 5D 6D 7D KH", "take"),
  );
  expect(slotFor(PERFECT)).not.toBe("put3");
  expect(slots).toContain("put3");
});

test("the expert knocks sooner on its last life, when a failed knock costs nothing more", () => {
  const setup = setupOf(scat);
  const experts = botsOf(setup, "expert");
  const suited = ["4H 6H", "5H 7H", "6H 8H", "6H 9H", "7H 9H", "8H 9H", "8H KH", "9H KH", "QH KH"];
  const deals = suited.flatMap((two) => ["2S", "9S", "2H"].map((third) => `${two} ${third} 3D 4S 5C 2C`));
  const knocks = (myTotal) =>
    deals.filter(
      (deal) => moveAfter(setup, experts(1), deal, "", { myTotal, totals: [myTotal, 0] }) === "knock",
    ).length;
  expect(knocks(3)).toBeGreaterThan(knocks(2));
});

test.each([
  ["swaps a joker for a queen", golf4, "9C 8C XX 7C 4D 5D 6D 7D TH QS", "stock", "put3"],
  ["knocks on a queen and a ten", golf4, "9C 8C QC TC 4D 5D 6D 7D TH", "", "knock"],
  [
    "takes a queen that it cannot use",
    golf6,
    "2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 7D QH",
    "flip1 flip2 flip1 flip2",
    "take",
  ],
  ["knocks on 9", scat, "2H 5S 9C 3D 4S 5C 2D", "", "knock"],
  ["breaks up 21 in one suit", scat, "AH KH 3C 3D 4S 5C 2D 2S", "stock", "AH"],
])("the dial at skill 0 never %s", (_, game, deal, moves, absurd) => {
  const setup = setupOf(game);
  const dials = botsOf(setup, "dial", { skill: 0 });
  const made = new Set(Array.from({ length: 25 }, (_, seed) => moveAfter(setup, dials(seed), deal, moves)));
  expect([...made]).not.toContain(absurd);
});

test("weights of another network are refused", () => {
  expect(() => botsOf({ ...setupOf(golf4), weights: setupOf(golf6).weights }, "expert")).toThrow(
    /for the network golf6-3.*needs golf4-3/,
  );
});
