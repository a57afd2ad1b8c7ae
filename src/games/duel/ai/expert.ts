// The expert of Golf and Scat, in the parts that a strategy file puts together.
import { type MemoryParams, memoryParams } from "../../../ai/memory-limits.js";
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import { type WeightsSetting, weightsFile } from "../../../core/settings.js";
import type { Bot, Observer } from "../../../core/strategy.js";
import type { KnownCards } from "../rules/belief.js";
import type { HistoryTracker } from "../rules/history.js";
import type { Memory } from "../rules/memory.js";
import type { DuelView } from "../rules/view.js";
import type { Depth, NetworkQFunction } from "./q-function.js";

/** Rates one seat's moves through one match. It reads the others' play from events, and knows of cards only by `belief`. */
export interface QFunction<View> extends Observer {
  /** It may be changed between moves. */
  depth: Depth;
  /**
   * Writes the value of each legal move into `values`: the higher, the better the chance of the match. A usual round is
   * worth about 1 either way, at any score.
   */
  rate(view: View, legal: readonly Move[], belief: KnownCards, values: Float64Array): void;
  /** The move of the highest value. It is quicker than `rate`, but `belief` must not change within a turn. */
  best(view: View, legal: readonly Move[], belief: KnownCards): Move;
}

/** Makes the Q-function of one seat for a new match. */
export type QFunctionMaker<View> = (depth?: number) => QFunction<View>;

class SeatQFunction<View extends DuelView> implements QFunction<View> {
  private readonly history: HistoryTracker<object>;

  constructor(
    private readonly qFunction: NetworkQFunction<View>,
    public depth: Depth,
  ) {
    this.history = qFunction.newHistory();
  }

  observe(event: GameEvent): void {
    this.history.observe(event);
  }

  rate(view: View, legal: readonly Move[], belief: KnownCards, values: Float64Array): void {
    this.qFunction.rate(view, legal, belief, this.history, values, this.depth);
  }

  best(view: View, legal: readonly Move[], belief: KnownCards): Move {
    return this.qFunction.best(view, legal, belief, this.history, this.depth);
  }
}

export function judgesOf<View extends DuelView>(qFunction: NetworkQFunction<View>): QFunctionMaker<View> {
  return (depth = 1) => new SeatQFunction(qFunction, depth === 0 ? 0 : 1);
}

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
  return {
    memory,
    observe: (event) => qFunction.observe(event),
    choose: (view, legal) => qFunction.best(view, legal, memory),
  };
}
