import { type MemoryParams, memoryParams } from "../../../ai/memory-limits.js";
import { bestOf } from "../../../ai/near-best.js";
import { type WeightsSetting, weightsFile } from "../../../core/settings.js";
import type { Bot } from "../../../core/strategy.js";
import type { Memory } from "../rules/memory.js";
import { MOST_MOVES, type QFunction } from "./q-function.js";

export type ExpertParams = MemoryParams & { weights: WeightsSetting };

/** The limits of memory, all off, and the weights that ship under the name `weights`. */
export function expertParams(weights: string): ExpertParams {
  return {
    ...memoryParams(),
    weights: weightsFile({ default: weights, about: "shipped weights, or a file from `train`" }),
  };
}

/** A bot that always plays the move that `qFunction` values most. */
export function playBest<View>(qFunction: QFunction<View>, memory: Memory): Bot<View> {
  const values = new Float64Array(MOST_MOVES);
  return {
    memory,
    observe: (event) => qFunction.observe(event),
    choose(view, legal) {
      qFunction.rate(view, legal, memory, values);
      return legal[bestOf(values, legal.length)];
    },
  };
}
