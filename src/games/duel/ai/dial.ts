// The dial of Golf and Scat. In a lapse it recalls only a few cards, and does not work through the draws.
import {
  type Care,
  type Dial,
  type Judge,
  type Scale,
  skillParam,
  styleParam,
  weakened,
} from "../../../ai/dial.js";
import { type MemoryLimits, NO_LIMITS } from "../../../ai/memory-limits.js";
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { NumberSetting } from "../../../core/settings.js";
import type { Bot } from "../../../core/strategy.js";
import type { KnownCards } from "../rules/belief.js";
import { type Memory, type MemoryContext, remember } from "../rules/memory.js";
import { KNOCK } from "../rules/moves.js";
import { type ExpertParams, expertParams, type QFunction, type QFunctionMaker } from "./expert.js";
import { MOST_MOVES } from "./q-function.js";

/** What a game's dial is made of. Only `judges` and `reach` are needed. */
export interface DuelDial<View> extends Partial<Scale> {
  readonly judges: QFunctionMaker<View>;
  readonly reach: readonly number[];
  /** How many cards out of sight it recalls in a lapse. */
  readonly recall?: number;
  /** `seen` is all that the seat can recall. */
  isBlunder?(view: View, move: Move, seen: KnownCards): boolean;
  /** From 0 to 1. By default only a knock is hasty. */
  hasteOf?(view: View, move: Move): number;
}

type DialParams = { skill: NumberSetting<never>; style: NumberSetting<never> } & ExpertParams;

export function dialParams(weights: string): DialParams {
  return { skill: skillParam(), style: styleParam(), ...expertParams(weights) };
}

class DuelJudge<View> implements Judge<View> {
  turn = 0;
  readonly memory: Memory;
  private readonly glance: Memory;
  private readonly qFunction: QFunction<View>;

  constructor(
    private readonly dial: DuelDial<View>,
    context: MemoryContext,
    limits: MemoryLimits,
  ) {
    const recall = Math.min(
      dial.recall ?? 0,
      limits.capacity === "all" ? Number.POSITIVE_INFINITY : limits.capacity,
    );
    this.memory = remember(context, limits);
    this.glance = remember(context, { ...NO_LIMITS, capacity: recall });
    this.qFunction = dial.judges();
  }

  observe(event: GameEvent): void {
    const { kind, mine } = event;
    if (kind === "round" || (mine && (kind === "put" || kind === "discard"))) this.turn++;
    this.glance.observe(event);
    this.qFunction.observe(event);
  }

  best(view: View, legal: readonly Move[], care: Care): Move {
    this.qFunction.depth = care === "full" ? 1 : 0;
    return this.qFunction.best(view, legal, this.memory);
  }

  rate(view: View, moves: readonly Move[], care: Care, values: Float64Array): void {
    this.qFunction.depth = care === "full" ? 1 : 0;
    this.qFunction.rate(view, moves, care === "lapse" ? this.glance : this.memory, values);
  }

  isBlunder(view: View, move: Move): boolean {
    return this.dial.isBlunder?.(view, move, this.memory) ?? false;
  }

  hasteOf(view: View, move: Move): number {
    return this.dial.hasteOf?.(view, move) ?? Number(move === KNOCK);
  }
}

export function dialOf<View>(dial: DuelDial<View>, context: MemoryContext, limits = NO_LIMITS): Dial<View> {
  const { lapse = [1, 0], reach, haste = [-0.2, 0.2] } = dial;
  return { scale: { lapse, reach, haste }, newJudge: () => new DuelJudge(dial, context, limits) };
}

export function playAtSkill<View>(
  params: { readonly skill: number; readonly style?: number } & MemoryLimits,
  context: MemoryContext & { readonly prepared: DuelDial<View> },
): Bot<View> {
  return weakened(dialOf(context.prepared, context, params), params, context.random, MOST_MOVES);
}
