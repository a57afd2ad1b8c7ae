import { formatCards, golf4, golf6, HIDDEN, parseCards, Random, remember, rulesOf, scat } from "cardlab/bot";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exp, log } from "../../../src/ai/math.js";
import { retention } from "../../../src/ai/memory-limits.js";
import { Referee } from "../../../src/core/referee.js";

const OFF = { capacity: "all", decay: 0, confusion: 0 };
const known = (cards) => cards.filter((card) => card !== HIDDEN);
const sorted = (cards) => [...cards].sort((a, b) => a - b);

const golfReferee = new Referee(golf4, rulesOf(golf4));

/** The first seat's memory after some moves of four-card Golf. */
function after(deal, moves, limits = {}, seed = 1) {
  const memory = remember(
    { game: golf4, rules: rulesOf(golf4), random: new Random(seed) },
    { ...OFF, ...limits },
  );
  golfReferee.start([{ memory }], 0, parseCards(deal));
  for (const move of moves.split(" ").filter(Boolean)) golfReferee.play(golfReferee.parseMove(move));
  return {
    mine: formatCards(memory.mine),
    theirs: formatCards(memory.theirs),
    discards: formatCards(memory.discards),
  };
}

/**
 * Plays at random, and calls `check` between turns with what the first seat has seen. That is worked out from
 * the true cards and the moves, with no use of events.
 */
function track(game, limits, seed, check) {
  const rules = rulesOf(game, game === scat ? {} : { rounds: 2, turnLimit: 130 });
  const random = new Random(seed);
  const memory = remember({ game, rules, random: new Random(seed + 1) }, limits);
  const referee = new Referee(game, rules);
  const { state } = referee;
  const cardsOf = (seat) => (game === scat ? state.hands[seat].list() : [...state.layouts[seat].cards]);
  referee.start([{ memory }], seed);
  let round = 0;
  let seen = [];
  let pile = [];
  while (!state.over) {
    if (state.rounds !== round) {
      round = state.rounds;
      pile = [state.view(0).topDiscard];
      seen = [new Set(game === golf4 ? [2, 3] : []), new Set()];
    }
    const { seat } = state;
    const { took, drawn, stockSize } = state.view(seat);
    if (drawn < 0) {
      const hand = (owner) =>
        cardsOf(owner).map((card, slot) =>
          (game === scat ? owner === 0 || seen[1].has(card) : seen[owner].has(slot)) ? card : HIDDEN,
        );
      check(memory, { mine: hand(0), theirs: hand(1), discards: pile }, game.deck(rules));
    }
    // Rounds must run long enough to empty the stock.
    const patient = referee.legalNames().filter((name) => !/knock|put6/.test(name) || random.chance(0.02));
    const name = random.pick(patient.includes("stock") ? [...patient, "stock", "stock"] : patient);
    const slot = Number(name.at(-1)) - 1;
    if (name === "stock" && stockSize === 0) pile = pile.slice(-1);
    else if (name === "take") pile.pop();
    else if (name === "drop") pile.push(drawn);
    else if (name.startsWith("flip")) seen[seat].add(slot);
    else if (name.startsWith("put")) {
      pile.push(cardsOf(seat)[slot]);
      seen[seat][seat === 0 || took || game === golf6 ? "add" : "delete"](slot);
    } else if (name.length === 2) {
      pile.push(parseCards(name)[0]);
      seen[seat].delete(pile.at(-1));
      if (took) seen[seat].add(drawn);
    }
    referee.play(referee.parseMove(name));
  }
}

describe.each([golf4, golf6, scat])("$name", (game) => {
  const order = game === scat ? sorted : (cards) => [...cards];

  test.each([OFF, { ...OFF, capacity: 1000 }])("with no limits, recall is perfect (%o)", (limits) => {
    for (let seed = 0; seed < 12; seed++) {
      track(game, limits, seed, (memory, truth, deck) => {
        const placed = [...truth.mine, ...truth.theirs, ...truth.discards];
        const copies = (cards, card) => cards.filter((other) => other === card).length;
        const unseen = Array.from({ length: 53 }, (_, card) => copies(deck, card) - copies(placed, card));
        const believed = [order(memory.mine), order(memory.theirs), memory.discards, [...memory.unseen()]];
        expect(believed.join("|")).toBe(
          [order(truth.mine), order(truth.theirs), truth.discards, unseen].join("|"),
        );
      });
    }
  });

  test("a limited memory holds at most its capacity, and only cards that it saw", () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    const anyLimits = fc.record({ capacity: fc.nat(8), decay: share, confusion: share });
    fc.assert(
      fc.property(anyLimits, fc.nat(), (limits, seed) => {
        track(game, limits, seed, (memory, truth) => {
          const outOfSight = [
            ...(game === golf4 ? memory.mine : []),
            ...(game === golf6 ? [] : memory.theirs),
            ...memory.discards.slice(0, -1),
          ];
          expect(known(outOfSight).length).toBeLessThanOrEqual(limits.capacity);
          expect(memory.discards.at(-1)).toBe(truth.discards.at(-1));
          if (game !== golf4) expect(order(memory.mine)).toEqual(order(truth.mine));
          if (game === golf4 && limits.confusion > 0) return;
          for (const zone of ["mine", "theirs", "discards"]) {
            expect(known(memory[zone]).filter((card) => !truth[zone].includes(card))).toEqual([]);
          }
        });
      }),
      { numRuns: 12 },
    );
  });
});

const DEAL = "2C 3C 4C 5C 6D 7D 8D 9D KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS";

test("a full memory gives up discards first, then the opponent's cards, then its own oldest", () => {
  const moves = "stock put1 take put2 stock drop";
  const recall = (capacity) => Object.values(after(DEAL, moves, { capacity })).join(" / ");
  expect(recall("all")).toBe("AS ?? 4C 5C / ?? 2C ?? ?? / KH 7D 2S");
  expect(recall(5)).toBe("AS ?? 4C 5C / ?? 2C ?? ?? / ?? 7D 2S");
  expect(recall(4)).toBe("AS ?? 4C 5C / ?? 2C ?? ?? / ?? ?? 2S");
  expect(recall(3)).toBe("AS ?? 4C 5C / ?? ?? ?? ?? / ?? ?? 2S");
  expect(recall(2)).toBe("AS ?? ?? 5C / ?? ?? ?? ?? / ?? ?? 2S");
  expect(recall(0)).toBe("?? ?? ?? ?? / ?? ?? ?? ?? / ?? ?? 2S");
});

function shareOf(tries, happens) {
  return Array.from({ length: tries }, (_, seed) => happens(seed)).filter(Boolean).length / tries;
}

test("a card fades as ACT-R says", () => {
  const recalled = (age) => 1 / (1 + Math.exp((-1 - Math.log(age ** -0.5)) / 0.25));
  expect(retention(0.5, 3)).toBeCloseTo(recalled(4) / recalled(1), 8);
  const moves = "stock drop ".repeat(6);
  const kept = shareOf(600, (seed) => after(DEAL, moves, { decay: 0.5 }, seed).mine.endsWith("5C"));
  expect(Math.abs(kept - recalled(4) / recalled(1))).toBeLessThan(0.05);
});

test("confusion swaps the cards of a row or a column, never of a diagonal", () => {
  const beliefs = Array.from(
    { length: 40 },
    (_, seed) => after(DEAL, "stock put1", { confusion: 1 }, seed).mine,
  );
  expect(new Set(beliefs)).toEqual(new Set(["?? AS 4C 5C", "AS ?? 5C 4C", "4C ?? AS 5C", "AS 5C 4C ??"]));
});

test("plain arithmetic agrees with the built-in functions", () => {
  for (const x of [-40, -3.3, 0, 0.5, 12]) expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 7);
  for (const x of [1, 1.99, 2, 7, 64]) expect(log(x)).toBeCloseTo(Math.log(x), 10);
});
