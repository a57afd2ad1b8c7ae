import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Solution } from "../../../src/core/kit/solver.js";
import { formatCards, parseCard, parseCards } from "../../../src/core/notation.js";
import { Random } from "../../../src/core/random.js";
import { withWeapon } from "../../../src/games/scoundrel/rules/moves.js";
import type { ScoundrelState } from "../../../src/games/scoundrel/rules/state.js";
import type { ScoundrelRules } from "../../../src/games/scoundrel/rules/switches.js";
import { anyRules, built, DEFAULT_RULES, shuffledDeck } from "./support.js";

const { scoundrel } = built("src/bot");
const { ScoundrelSolver: Solver } = built("src/games/scoundrel/ai/solver");

const SOLVED: Record<string, string>[] = parse(readFileSync(new URL("solved.csv", import.meta.url)), {
  columns: true,
});

function legal(state: ScoundrelState) {
  const moves = new Uint8Array(16);
  return [...moves.subarray(0, state.legalMoves(moves))];
}

function started(rules: ScoundrelRules, deal: number[]) {
  const state = scoundrel.create(rules);
  state.startFrom(deal, 0);
  return state;
}

/** The health with which the engine ends a solution's line, or 0 if the line is illegal or does not win. */
function replayed(state: ScoundrelState, { moves }: Solution) {
  for (const move of moves) {
    if (state.over || !legal(state).includes(move)) return 0;
    state.play(move);
  }
  return state.over ? Math.max(0, state.hero.health) : 0;
}

/** Tries every legal move in the engine. It shares nothing with the solver, and only identical states are merged. */
function bruteForce(root: ScoundrelState) {
  const seen = new Map<string, number>();
  const states: ScoundrelState[] = [];
  const visit = (state: ScoundrelState, depth: number): number => {
    if (state.over) return Math.max(0, state.hero.health);
    const { health, weapon, weaponReach, potionSpent, toPlay, mayFlee, room } = state.view();
    const key = String.fromCharCode(
      health,
      weapon,
      weaponReach,
      +potionSpent,
      toPlay,
      +mayFlee,
      ...room,
      99,
      ...state.deck.remaining(),
    );
    let best = seen.get(key);
    if (best !== undefined) return best;
    best = 0;
    states[depth] ??= scoundrel.create(root.rules);
    for (const move of legal(state)) {
      states[depth].copyFrom(state);
      states[depth].play(move);
      best = Math.max(best, visit(states[depth], depth + 1));
    }
    seen.set(key, best);
    return best;
  };
  return visit(root, 0);
}

test.each([
  ["strict", "best_health"],
  ["loose", "best_health_loose"],
] as const)("it finds an independent solver's best health for 200 deals, with wear=%s", (wear, column) => {
  const rules = { ...DEFAULT_RULES, wear };
  const solver = new Solver(rules);
  expect(SOLVED).toHaveLength(200);
  for (const row of SOLVED) {
    const deal = parseCards(row.deal);
    const health = Number(row[column]);
    const solution = solver.solve(deal, { best: true });
    expect(solution, row.deal).toMatchObject({ winnable: health > 0, margin: health, isBest: true });
    expect(replayed(started(rules, deal), solution), row.deal).toBe(health);
  }
});

test("it agrees with a search without pruning on 3,000 short deals, from any move, under random switches", () => {
  const outcomes = { won: 0, lost: 0 };
  fc.assert(
    fc.property(anyRules("drawn", "reversed"), fc.nat(), (rules, seed) => {
      const solver = new Solver(rules);
      const random = new Random(seed);
      for (let round = 0; round < 30; round++) {
        const deal = shuffledDeck(rules, random.nextSeed()).slice(0, round === 0 ? 12 : 1 + random.below(10));
        const state = started(rules, deal);
        while (!state.over && random.chance(0.5)) state.play(random.pick(legal(state)));
        const health = bruteForce(state);
        const anyWin = solver.solveFrom(state);
        const solution = solver.solveFrom(state, { best: true });
        expect([anyWin.winnable, solution.margin], formatCards(deal)).toEqual([health > 0, health]);
        expect(replayed(state, solution), formatCards(deal)).toBe(health);
        outcomes[health > 0 ? "won" : "lost"]++;
      }
    }),
    { numRuns: 100 },
  );
  expect(Math.min(outcomes.won, outcomes.lost)).toBeGreaterThan(500);
});

test("its lines win whole deals in the engine, under random switches", () => {
  fc.assert(
    fc.property(anyRules("drawn", "reversed"), fc.nat(), (rules, seed) => {
      const deal = shuffledDeck(rules, seed);
      const solution = new Solver(rules).solve(deal, { budget: 20_000 });
      expect(replayed(started(rules, deal), solution)).toBe(solution.margin);
      expect(solution.margin > 0).toBe(solution.winnable === true);
    }),
    { numRuns: 60 },
  );
});

test("with restarts it gives the same verdicts, and lines that win", () => {
  const solver = new Solver(DEFAULT_RULES);
  for (const row of SOLVED) {
    const deal = parseCards(row.deal);
    const solution = solver.solve(deal);
    expect(solution.winnable, row.deal).toBe(row.best_health !== "0");
    expect(replayed(started(DEFAULT_RULES, deal), solution), row.deal).toBe(solution.margin);
  }
});

test("a weapon as strong as the worn one that it replaces is fresh", () => {
  // The 5 held is blunted on the 3, so the ten and the nine can be survived only with the 5 of diamonds.
  const state = started(
    { ...DEFAULT_RULES, health: 10, weapon: 5, flee: "never" },
    parseCards("3C 5D TS 9S 2D"),
  );
  state.play(withWeapon(parseCard("3C")));
  expect(new Solver(state.rules).solveFrom(state).winnable).toBe(true);
});

test("a budget that runs out gives undecided, never a guess", () => {
  const solver = new Solver(DEFAULT_RULES);
  for (const row of SOLVED.slice(0, 40)) {
    const deal = parseCards(row.deal);
    const full = solver.solve(deal);
    expect(solver.solve(deal, { budget: full.nodes })).toEqual(full);
    expect(solver.solve(deal, { budget: full.nodes - 1 })).toMatchObject({
      winnable: "undecided",
      moves: [],
      isBest: false,
    });
  }
});

test("a budget that runs out after a win keeps the win, and does not call it the best", () => {
  const solver = new Solver(DEFAULT_RULES);
  const deal = parseCards(SOLVED.find((row) => row.best_health === "19")?.deal ?? "");
  const budget = solver.solve(deal).nodes;
  expect(solver.solve(deal, { best: true, budget })).toMatchObject({ winnable: true, isBest: false });
});

test("an answer does not depend on what was solved before", () => {
  const used = new Solver(DEFAULT_RULES);
  for (const row of SOLVED.slice(0, 30)) {
    const deal = parseCards(row.deal);
    expect(used.solve(deal)).toEqual(new Solver(DEFAULT_RULES).solve(deal));
  }
});

test("it refuses rooms that are shuffled when fled", () => {
  expect(() => new Solver({ ...DEFAULT_RULES, fleeOrder: "shuffled" })).toThrow(/Use fleeOrder=drawn/);
});
