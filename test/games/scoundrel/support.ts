import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { rulesOf } from "../../../src/core/game.js";
import type { Solution } from "../../../src/core/kit/solver.js";
import { Random } from "../../../src/core/random.js";
import { Referee } from "../../../src/core/referee.js";
import { decodeWeights } from "../../../src/core/weights.js";
import { scoundrel } from "../../../src/games/scoundrel/rules/game.js";
import type { ScoundrelState } from "../../../src/games/scoundrel/rules/state.js";
import { type ScoundrelRules, scoundrelSwitches } from "../../../src/games/scoundrel/rules/switches.js";

export const DEFAULT_RULES = rulesOf(scoundrel);

/** Any switches, with the fled rooms in one of `fleeOrders` if any are given. */
export function anyRules(...fleeOrders: ScoundrelRules["fleeOrder"][]): fc.Arbitrary<ScoundrelRules> {
  const switches = fc.record({
    health: fc.oneof(fc.integer({ min: 1, max: 25 }), fc.constantFrom(20, 40, 99)),
    headroom: fc.constantFrom(0, 0, 1, 7),
    weapon: fc.oneof(fc.constant(0), fc.integer({ min: 2, max: 14 })),
    wear: fc.constantFrom("strict", "loose", "none"),
    flee: fc.constantFrom("once", "later", "never"),
    fleeOrder: fc.constantFrom(...(fleeOrders.length > 0 ? fleeOrders : scoundrelSwitches.fleeOrder.options)),
    potions: fc.constantFrom("one", "any"),
    potionBonus: fc.boolean(),
    remove: fc.constantFrom("none", "AS", "AC+AS", "2H+9D+TD"),
    add: fc.constantFrom("none", "none", "JD+AH", "JD+JH+QD+QH+KD+KH+AD+AH"),
    lossCounts: fc.constantFrom("all", "deck"),
    overkill: fc.boolean(),
  });
  return switches.map(({ headroom, ...rules }) => ({
    ...rules,
    maxHealth: headroom === 0 ? "health" : Math.min(99, rules.health + headroom),
  }));
}

export function shuffledDeck(rules: ScoundrelRules, seed: number) {
  const deck = scoundrel.deck(rules);
  new Random(seed).shuffle(deck);
  return deck;
}

/** Each position of a game played at random, with the move that follows it. */
export function* randomPlay(rules: ScoundrelRules, deal: number[], seed: number) {
  const positions = scoundrel.positions(rules);
  const memory = positions.track();
  const referee = new Referee(scoundrel, rules);
  const { state } = referee;
  const random = new Random(seed);
  referee.start([{ memory }], seed, deal);
  while (!state.over) {
    const move = random.pick(referee.legal());
    yield { position: positions.copy(memory.position(state.view())), state, move };
    referee.play(move);
  }
}

/** A module of the build, loaded by Node itself: hot loops are several times slower under vitest's transform. */
export function built(path: string) {
  return createRequire(import.meta.url)(`../../../dist/${path}.js`);
}

export function shipped(name: string) {
  return decodeWeights(readFileSync(new URL(`../../../weights/${name}.bin`, import.meta.url)));
}

export function legal(state: ScoundrelState) {
  const moves = new Uint8Array(16);
  return [...moves.subarray(0, state.legalMoves(moves))];
}

export function started(rules: ScoundrelRules, deal: number[]) {
  const state: ScoundrelState = built("src/bot").scoundrel.create(rules);
  state.startFrom(deal, 0);
  return state;
}

/** The health with which the engine ends a solution's line, or 0 if the line is illegal or does not win. */
export function replayed(state: ScoundrelState, { moves }: Solution) {
  for (const move of moves) {
    if (state.over || !legal(state).includes(move)) return 0;
    state.play(move);
  }
  return state.over ? Math.max(0, state.hero.health) : 0;
}
