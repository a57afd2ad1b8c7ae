// One `skill` from a beginner to the expert. A lower skill forgets more, and picks among moves that are further
// from the best, but never a move beyond its reach: by what it believes, no move that it makes is absurd.

import type { MemoryLimits } from "../../../ai/memory-limits.js";
import { bestOf, moveChances, pickByChance, reachAt } from "../../../ai/near-best.js";
import type { Move } from "../../../core/game.js";
import { type NumberSetting, real } from "../../../core/settings.js";
import type { Bot } from "../../../core/strategy.js";
import type { Belief } from "../rules/belief.js";
import { CardMemory, type MemoryContext } from "../rules/memory.js";
import { type ExpertParams, expertParams } from "./expert.js";
import { type LapseChances, LapsingMemory } from "./lapses.js";
import { MOST_MOVES, type QFunction, type QFunctionMaker } from "./q-function.js";

/** What a game's dial is made of. */
export interface Dial<View> {
  readonly judges: QFunctionMaker<View>;
  /** The most value that a move may give up, at even steps of skill from 0 to 1. */
  readonly reach: readonly number[];
}

export function dialParams(weights: string): { skill: NumberSetting<never> } & ExpertParams {
  return {
    skill: real({ min: 0, max: 1, default: 0.5, about: "0 is a beginner, and 1 is the expert" }),
    ...expertParams(weights),
  };
}

/** At skill 0, the chance in each turn to lose each face-down card. */
const MOST_SLOT_LAPSE = 0.12;

export function lapseChances(skill: number): LapseChances {
  const slack = 1 - skill;
  return { slot: MOST_SLOT_LAPSE * slack * slack, table: slack };
}

/** A move that throws away this many points on its face is played only if it is the best. */
const ABSURD_WASTE = 8;

/**
 * Rates the moves as a person sees them. Early in a round even a joker swapped for a queen costs little in the
 * end, but no person would do it. So the more points a move wastes, the further from the best it is rated.
 */
export function rateAsTempting<View>(
  qFunction: QFunction<View>,
  view: View,
  legal: readonly Move[],
  belief: Belief,
  values: Float64Array,
): void {
  qFunction.rate(view, legal, belief, values);
  const best = bestOf(values, legal.length);
  for (let index = 0; index < legal.length; index++) {
    if (index === best) continue;
    const sense = 1 - Math.max(0, qFunction.waste(legal[index], view)) / ABSURD_WASTE;
    values[index] =
      sense > 0 ? values[best] - (values[best] - values[index]) / sense : Number.NEGATIVE_INFINITY;
  }
}

export function playAtSkill<View>(
  params: { readonly skill: number } & MemoryLimits,
  context: MemoryContext & { readonly prepared: Dial<View> },
): Bot<View> {
  const { random, prepared } = context;
  const qFunction = prepared.judges();
  const reach = reachAt(prepared.reach, params.skill);
  const memory = new LapsingMemory(new CardMemory(context, params), lapseChances(params.skill), random);
  const values = new Float64Array(MOST_MOVES);
  const chances = new Float64Array(MOST_MOVES);
  return {
    memory,
    observe: (event) => qFunction.observe(event),
    choose(view, legal) {
      rateAsTempting(qFunction, view, legal, memory, values);
      moveChances(values, legal.length, reach, chances);
      return legal[pickByChance(chances, legal.length, random)];
    },
  };
}
