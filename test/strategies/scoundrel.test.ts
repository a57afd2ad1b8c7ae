import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatCards, parseCards } from "../../src/core/notation.js";
import { Random } from "../../src/core/random.js";
import { defaultsOf } from "../../src/core/settings.js";
import { anyRules, built, DEFAULT_RULES, shipped, shuffledDeck } from "../games/scoundrel/support.js";
import { ROOT } from "../support/cli.js";

const { scoundrel, FLEE } = built("src/bot");
const { Referee } = built("src/core/referee");
const { prepareBots } = built("src/core/strategy");
const { ScoundrelSolver: Solver } = built("src/games/scoundrel/ai/solver");
const { ScoundrelEvaluator } = built("src/games/scoundrel/ai/evaluator");
const STRATEGIES = built("strategies/index").STRATEGIES.filter(({ games }) => games.includes("scoundrel"));
const weights = shipped("scoundrel-expectimax-3");

function botsOf(name: string, params = {}, rules = DEFAULT_RULES) {
  const strategy = STRATEGIES.find((candidate) => candidate.name === name);
  const setup = { game: scoundrel, rules, weights };
  return prepareBots(strategy, { ...defaultsOf(strategy.params), ...params }, setup);
}

/** Each move, with how many of the deal's cards had been shown when it was made. The referee refuses an illegal one. */
function play(bot, rules, deal: number[]) {
  const referee = new Referee(scoundrel, rules);
  referee.start([bot], 0, deal);
  const moves = [];
  while (!referee.state.over) {
    const move = referee.ask();
    moves.push({ move, shown: Math.min(deal.length, referee.state.deck.top) });
    referee.play(move);
  }
  return moves;
}

describe.each([
  ...STRATEGIES.map(({ name }) => [name, name === "rollout" ? { samples: 2 } : {}]),
  ["expectimax", { depth: 0 }],
  ["expectimax", { depth: 2, samples: 2 }],
])("%s %j", (name, params) => {
  test("makes the same legal moves in two deals that agree on all cards shown so far, under any switches", () => {
    fc.assert(
      fc.property(anyRules(), fc.nat(), (rules, seed) => {
        const bots = botsOf(name, params, rules);
        const random = new Random(seed);
        const deck = shuffledDeck(rules, seed);
        const size = random.chance(0.6) ? deck.length : 1 + random.below(deck.length);
        const moves = play(bots(seed), rules, deck.slice(0, size));
        const { shown } = random.pick(moves);
        // In a short deal this changes which cards are in the deck, as well as their order.
        random.shuffle(deck, shown);
        const early = (move) => move.shown <= shown;
        expect(play(bots(seed), rules, deck.slice(0, size)).filter(early)).toEqual(moves.filter(early));
      }),
      { numRuns: 25 },
    );
  });
});

test.each(["casual", "expectimax"])(
  "%s gives a legal hint at every move of a game that someone else plays",
  (name) => {
    fc.assert(
      fc.property(anyRules(), fc.nat(), (rules, seed) => {
        const random = new Random(seed);
        const referee = new Referee(scoundrel, rules);
        referee.start([botsOf(name, name === "casual" ? {} : { samples: 4 }, rules)(seed)], seed);
        while (!referee.state.over) {
          const hint = referee.ask();
          expect(referee.legal()).toContain(hint);
          referee.play(random.chance(0.8) ? hint : random.pick(referee.legal()));
        }
      }),
      { numRuns: 25 },
    );
  },
);

test("once every card has been shown, expectimax wins exactly the games that the solver can", () => {
  const bots = botsOf("expectimax", { depth: 0 });
  const solver = new Solver(DEFAULT_RULES);
  const referee = new Referee(scoundrel, DEFAULT_RULES);
  const { state } = referee;
  const verdicts = new Set();
  for (let seed = 0; seed < 400; seed++) {
    referee.start([bots(seed)], seed);
    while (!state.over && state.deck.top < 44) referee.play(referee.ask());
    if (state.over) continue;
    const { winnable } = solver.solveFrom(state);
    referee.playOut();
    expect(!state.hero.dead).toBe(winnable);
    verdicts.add(winnable);
  }
  expect(verdicts.size).toBe(2);
});

test("once every card has been shown, expectimax finishes with the most health that the solver can", () => {
  const bots = botsOf("expectimax", { samples: 1 });
  const solver = new Solver(DEFAULT_RULES);
  const referee = new Referee(scoundrel, DEFAULT_RULES);
  const { state } = referee;
  const healths = new Set();
  for (let seed = 0; seed < 60; seed++) {
    referee.start([bots(seed)], seed);
    while (!state.over && state.deck.top < 44) referee.play(referee.ask());
    const { margin: health } = solver.solveFrom(state, { best: true });
    referee.playOut();
    expect(Math.max(0, state.hero.health)).toBe(health);
    healths.add(health);
  }
  expect(healths.size).toBeGreaterThan(10);
});

test("with four cards unseen or fewer, depth=0 makes a move that the exact chances call best", () => {
  const bots = botsOf("expectimax", { depth: 0 });
  const evaluator = new ScoundrelEvaluator({ rules: DEFAULT_RULES, weights });
  const referee = new Referee(scoundrel, DEFAULT_RULES);
  const { state } = referee;
  let mattered = 0;
  for (let seed = 0; seed < 60; seed++) {
    const bot = bots(seed);
    referee.start([bot], seed);
    while (!state.over && state.deck.top < 44) {
      const move = referee.ask();
      const chances = state.deck.top < 40 ? [] : evaluator.evaluate(bot.memory.position(state.view()));
      if (chances.length > 0 && chances.every(({ exact }) => exact)) {
        const best = Math.max(...chances.map(({ chance }) => chance));
        expect(chances.find((one) => one.move === move).chance).toBeCloseTo(best, 9);
        mattered += +chances.some(({ chance }) => chance < best);
      }
      referee.play(move);
    }
  }
  expect(mattered).toBeGreaterThan(50);
});

test("with four cards unseen or fewer, expectimax takes the best score among the moves of the best chance", () => {
  let mattered = 0;
  for (let seed = 0; seed < 20; seed++) {
    const remove = formatCards(shuffledDeck(DEFAULT_RULES, seed).slice(8)).replaceAll(" ", "+");
    const rules = { ...DEFAULT_RULES, remove };
    const bot = botsOf("expectimax", {}, rules)(seed);
    const referee = new Referee(scoundrel, rules);
    referee.start([bot], seed);
    const chances = new ScoundrelEvaluator({ rules, weights }).evaluate(
      bot.memory.position(referee.state.view()),
    );
    const scores = chances.flatMap(({ score }) => score ?? []);
    if (scores.length === 0) continue;
    const move = referee.ask();
    expect(chances.find((one) => one.move === move).score).toBe(Math.max(...scores));
    mattered += +(new Set(scores).size > 1);
  }
  expect(mattered).toBeGreaterThan(5);
});

test("casual forgets which cards it fled, and expectimax does not", () => {
  const differences = { casual: 0, expectimax: 0 };
  for (const name of ["casual", "expectimax"]) {
    const bots = botsOf(name, name === "casual" ? {} : { depth: 0 });
    for (let seed = 0; seed < 100; seed++) {
      const deck = shuffledDeck(DEFAULT_RULES, seed);
      const swapped = [...deck.slice(40), ...deck.slice(4, 40), ...deck.slice(0, 4)];
      const [one, other] = [deck, swapped].map((deal) => {
        const referee = new Referee(scoundrel, DEFAULT_RULES);
        referee.start([bots(seed)], 0, deal);
        referee.play(FLEE);
        return referee.ask();
      });
      if (one !== other) differences[name]++;
    }
  }
  expect(differences.casual).toBe(0);
  expect(differences.expectimax).toBeGreaterThan(0);
});

test("casual's tries at one deal differ by its random stream, and repeat with it", () => {
  const bots = botsOf("casual");
  const deal = shuffledDeck(DEFAULT_RULES, 1);
  const tries = [1, 2, 3, 4, 5, 1].map((seed) => JSON.stringify(play(bots(seed), DEFAULT_RULES, deal)));
  expect(new Set(tries).size).toBe(5);
});

test("casual plays a try alike whether or not it has met the deal before, under any switches", () => {
  fc.assert(
    fc.property(anyRules(), fc.nat(), (rules, seed) => {
      const deal = shuffledDeck(rules, seed);
      const practised = botsOf("casual", {}, rules);
      for (let attempt = 0; attempt < 30; attempt++) play(practised(attempt), rules, deal);
      expect(play(practised(seed), rules, deal)).toEqual(
        play(botsOf("casual", {}, rules)(seed), rules, deal),
      );
    }),
    { numRuns: 15 },
  );
});

test("even at skill 0, casual never dies in a room that it could live through", () => {
  const rules = { ...DEFAULT_RULES, health: 5, flee: "never" as const };
  const bots = botsOf("casual", { skill: 0 }, rules);
  for (let seed = 0; seed < 30; seed++) {
    expect(play(bots(seed), rules, parseCards("KS QS TD 2H 3D")).length).toBeGreaterThan(3);
  }
});

test("bundled for a browser, expectimax picks the same moves with and without WebAssembly", () => {
  const contents = `
    export { Random, scoundrel, searchingPlayer } from "./dist/src/bot.js";
    export { Referee } from "./dist/src/core/referee.js";`;
  const stdin = { contents, resolveDir: ROOT };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    logLevel: "error",
    write: false,
    platform: "browser",
    globalName: "bundle",
  }).outputFiles;
  let instances = 0;
  class Instance extends WebAssembly.Instance {
    readonly number = ++instances;
  }
  const games = [{ Module: WebAssembly.Module, Instance }, undefined].map((WebAssembly) => {
    const bundle = runInNewContext(`${text}; bundle`, { atob, WebAssembly });
    const player = bundle.searchingPlayer({ rules: DEFAULT_RULES, weights }, { depth: 1, samples: 8 });
    return [1, 2, 3].map((seed) =>
      play(player(new bundle.Random(seed)), DEFAULT_RULES, shuffledDeck(DEFAULT_RULES, seed)),
    );
  });
  expect(instances).toBe(1);
  expect(games[1]).toEqual(games[0]);
});
