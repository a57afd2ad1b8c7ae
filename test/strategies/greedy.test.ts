import { describe, expect, test } from "vitest";
import { rulesOf } from "../../src/core/game.js";
import { formatCard } from "../../src/core/notation.js";
import { Referee } from "../../src/core/referee.js";
import { golf4, golf6 } from "../../src/games/golf/rules/game.js";
import { scat } from "../../src/games/scat/rules/game.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { greedyGolf4, greedyGolf6 } from "../../strategies/golf/greedy.js";
import random from "../../strategies/random.js";
import greedyScat from "../../strategies/scat/greedy.js";
import greedyScoundrel from "../../strategies/scoundrel/greedy.js";
import { plainGolfWorth, plainScatPoints, plainScatValue } from "../support/plain-scores.js";
import { botsOf, play } from "../support/play.js";

/** The yardsticks as the rules describe them, in card notation. `hand` is what a Golf player knows of its cards. */
function plainGolfMove(view, hand, rules, { knockAt = 4, takeAt = 3 }) {
  if (view.phase === "flip") return hand[0] === "??" ? "flip1" : "flip2";
  const size = 52 + rules.jokers;
  const worth = plainGolfWorth(hand, rules);
  const card = view.drawn ?? view.topDiscard;
  const gains = hand.map((_, slot) => worth - plainGolfWorth(hand.with(slot, card), rules));
  const gain = Math.max(...gains);
  if (view.phase === "place") return gain > 0 || view.took ? `put${gains.indexOf(gain) + 1}` : "drop";
  if (view.mayKnock && worth <= knockAt * size) return "knock";
  return gain >= takeAt * size ? "take" : "stock";
}

function plainScatMove({ hand, ...view }, _known, { trips }, { knockAt = 26, takeAt = 4 }) {
  const value = (cards) => plainScatValue(cards, trips);
  const without = (card) => value(hand.filter((other) => other !== card));
  if (view.mustDiscard) {
    const allowed = hand.filter((card) => !(view.took && card === view.drawn));
    return allowed.sort((a, b) => without(b) - without(a) || plainScatPoints(a) - plainScatPoints(b))[0];
  }
  if (view.mayKnock && value(hand) >= knockAt) return "knock";
  const best = Math.max(...hand.map((_, place) => value(hand.with(place, view.topDiscard))));
  return best - value(hand) >= takeAt ? "take" : "stock";
}

const GOLF_SWITCHES = { pairBy: "value", jokerPair: "keep", jokers: 4, kingValue: -3 };

test.each([
  ["golf4", {}, {}, golf4, greedyGolf4],
  ["golf4", { knockAt: 9, takeAt: 0 }, { ...GOLF_SWITCHES, triple: "pair" }, golf4, greedyGolf4],
  ["golf6", {}, {}, golf6, greedyGolf6],
  ["golf6", { takeAt: 6 }, { ...GOLF_SWITCHES, lastTurn: true, returnDiscard: true }, golf6, greedyGolf6],
  ["scat", {}, {}, scat, greedyScat],
  ["scat", { knockAt: 31, takeAt: 0 }, { trips: 30.5 }, scat, greedyScat],
  ["scat", { takeAt: 1 }, { trips: "none" }, scat, greedyScat],
])("%s's greedy with %j under %j moves as the rules fix it", (_, params, switches, game, strategy) => {
  const rules = rulesOf(game, switches);
  const plainMove = game === scat ? plainScatMove : plainGolfMove;
  const makers = [0, 1].map(() => botsOf(strategy, game, params, switches));
  const referee = new Referee(game, rules);
  const { state } = referee;
  const [found, expected] = [[], []];
  for (let seed = 0; seed < 8; seed++) {
    referee.start([makers[0](0), makers[1](0)], seed);
    while (!state.over) {
      const { seat } = state;
      const layout = state.layouts?.[seat];
      const known =
        layout &&
        [...layout.cards].map((card, slot) =>
          layout.unseenFrom(seat, slot) === undefined ? formatCard(card) : "??",
        );
      expected.push(plainMove(game.describe(state.view(seat)), known, rules, params));
      const move = referee.ask();
      found.push(game.formatMove(move));
      referee.play(move);
    }
  }
  expect(found.length).toBeGreaterThan(500);
  expect(found).toEqual(expected);
});

test.each([
  ["golf4", golf4, greedyGolf4],
  ["golf6", golf6, greedyGolf6],
])("%s's greedy never takes a discard that it then does not want", (_, game, strategy) => {
  const referee = new Referee(game, rulesOf(game));
  const { state } = referee;
  const [first, second] = [botsOf(strategy, game), botsOf(random, game)];
  const worth = () => {
    const [layout] = state.layouts;
    const known = [...layout.cards].map((card, slot) =>
      layout.unseenFrom(0, slot) === undefined ? formatCard(card) : "??",
    );
    return plainGolfWorth(known, state.rules);
  };
  const gains: number[] = [];
  for (let seed = 0; seed < 10; seed++) {
    referee.start([first(0), second(seed)], seed);
    while (!state.over) {
      const [round, took, before] = [state.rounds, state.seat === 0 && state.view(0).took, worth()];
      referee.play(referee.ask());
      if (took && state.rounds === round && !state.over) gains.push(before - worth());
    }
  }
  expect(gains.length).toBeGreaterThan(30);
  expect(Math.min(...gains)).toBeGreaterThanOrEqual(3 * 54);
});

describe("Scoundrel's greedy", () => {
  function movesOn(deal, count, switches = {}) {
    const { referee, state } = play(scoundrel, deal, "", switches);
    referee.start([botsOf(greedyScoundrel, scoundrel, {}, switches)(0)], 0, state.deck.deal());
    return Array.from({ length: count }, () => {
      const move = referee.ask();
      referee.play(move);
      return scoundrel.formatMove(move);
    }).join(" ");
  }

  test.each([
    ["takes the weapon first, and the stronger monster next", "QS TD KS 2H 2C", {}, "TD KSw QSw"],
    ["flees a room that would kill it", "AS AC KS KC 2D 3D 4D 5D", {}, "flee"],
    ["flees a room that would waste potions", "TH 9H 8H 7H 2D 3D 4D 5D", {}, "flee"],
    ["drinks after it is hurt", "9H 9S", {}, "9S 9H"],
    ["drinks the larger potion", "2H 9H 9S", {}, "9S 9H 2H"],
    ["drinks before a blow that would kill it", "9S 9H 9C", { health: 10 }, "9C 9H 9S"],
  ])("%s", (_, deal, switches, moves) => {
    expect(movesOn(deal, moves.split(" ").length, switches)).toBe(moves);
  });

  test.each([
    {},
    { health: 1 },
    { health: 99, wear: "none", potions: "any", remove: "AS" },
    { health: 60, wear: "loose", fleeOrder: "shuffled", remove: "2C+AS" },
    { health: 60, flee: "never" },
  ])("plays only legal moves under %j", (switches) => {
    const referee = new Referee(scoundrel, rulesOf(scoundrel, switches));
    const make = botsOf(greedyScoundrel, scoundrel, {}, switches);
    for (let seed = 0; seed < 300; seed++) {
      referee.start([make(0)], seed);
      expect(() => referee.playOut()).not.toThrow();
    }
  });
});
