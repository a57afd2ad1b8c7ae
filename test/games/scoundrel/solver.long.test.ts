import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCards } from "../../../src/core/notation.js";
import { Random } from "../../../src/core/random.js";
import type { ScoundrelState } from "../../../src/games/scoundrel/rules/state.js";
import { anyRules, built, legal, replayed, shuffledDeck, started } from "./support.js";

const { scoundrel } = built("src/bot");
const { ScoundrelSolver: Solver } = built("src/games/scoundrel/ai/solver");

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
