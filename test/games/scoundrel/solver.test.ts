import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCard, parseCards } from "../../../src/core/notation.js";
import { withWeapon } from "../../../src/games/scoundrel/rules/moves.js";
import { anyRules, built, DEFAULT_RULES, replayed, shuffledDeck, started } from "./support.js";

const { ScoundrelSolver: Solver } = built("src/games/scoundrel/ai/solver");

const SOLVED: Record<string, string>[] = parse(readFileSync(new URL("solved.csv", import.meta.url)), {
  columns: true,
});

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

test("asked only for a win, it gives the same verdicts, and lines that win", () => {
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
