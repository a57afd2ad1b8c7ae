// A Q-function puts a value on each legal move. The expert plays the best, the dial plays a good one, the evaluator
// turns the values into chances, and training corrects them.
import { Accumulator } from "../../../ai/network/accumulator.js";
import type { Kernel } from "../../../ai/network/kernel.js";
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { KnownCards } from "../rules/belief.js";
import type { History, HistoryLog, Turn } from "../rules/history.js";
import { STOCK } from "../rules/moves.js";
import type { DuelView } from "../rules/view.js";
import { DRAW_BIAS, DRAW_GAIN, firstOutput, StageSum } from "./network.js";

/** No decision in Golf or Scat has more legal moves. */
export const MOST_MOVES = 7;

/** At depth 1 a draw is worth the mean over the unseen cards. At depth 0 the network estimates that mean. */
export type Depth = 0 | 1;

/** What a round's result is worth depends on this much of a view. */
export type MatchScore = Pick<DuelView, "seat" | "opponents" | "totals" | "round" | "turn">;

/** Turns a standing, which is how far ahead a seat is in the round, into a value, along an S-shaped curve that the match score sets. */
export class UtilityCurve {
  middle = 0;
  halfRange = 1;
  lead = 0;
  /** The square of the standing at which the curve has flattened by about two thirds. */
  spread = 1;

  of(standing: number): number {
    const margin = this.lead + standing;
    // Unlike exp and pow, a square root is rounded the same way everywhere.
    return this.middle + (this.halfRange * margin) / Math.sqrt(this.spread + margin * margin);
  }
}

/** The draw's bias is small beside the luck of a draw, so its output is scaled down and learns more slowly. */
const DRAW_BIAS_SCALE = 0.25;

/**
 * Values each move by the position at the end of the turn, its afterstate: a plain count of the cards, corrected by the
 * network, and weighed by the score of the match. One of these serves every seat.
 */
export abstract class NetworkQFunction<View extends DuelView = DuelView, Habits extends object = object> {
  /** By `Stage`. */
  protected readonly curves = [new UtilityCurve(), new UtilityCurve(), new UtilityCurve()];
  /** The inputs that all moves of a turn share. */
  protected readonly table: Accumulator;
  /** Those with the inputs of a turn that keeps the hand as it is, and does not knock. */
  protected readonly keeping: StageSum;
  /** The inputs that differ from move to move. */
  protected readonly extra: Int32Array;
  protected depth: Depth = 1;
  private outputs = 0;
  /** Of the position last valued, unless its value was certain. */
  private shown: StageSum | undefined;
  /** What tells the turn last looked at from any other. */
  private turns: readonly Turn[] | undefined;
  private turn = 0;
  private stockSize = 0;
  private isTableShown = false;

  constructor(kernel: Kernel, extras: number) {
    this.table = new Accumulator(kernel);
    this.keeping = new StageSum(kernel, this.table);
    this.extra = new Int32Array(extras);
  }

  abstract newLog(): HistoryLog<Habits>;
  /** The value of a round that added `points` to the totals, by seat. */
  abstract valueOfResult(before: MatchScore, points: ArrayLike<number>): number;
  /** The chance of the match that the value of a move just rated stands for. It rises with the value. */
  abstract chanceOf(value: number, view: View): number;
  /** Counts the cards as this turn began. `taken` is the card in hand, if it came from the discards. */
  protected abstract count(view: View, belief: KnownCards, taken: Card): void;
  /** After `count`: a bit for each of the legal moves that may be the best. There is at least one. */
  protected abstract shortlist(view: View, legal: readonly Move[]): number;
  /** After `count`: lists the inputs that all moves of this turn share. */
  protected abstract showTable(view: View, belief: KnownCards, history: History<Habits>): void;
  /** Any move but `STOCK`. */
  protected abstract valueOfMove(move: Move, view: View): number;
  /** The mean, over the unseen cards, of the best thing to do with each. */
  protected abstract meanOverDraws(view: View): number;
  /** Fills `extra` for the hand as it is, with `top` on the discards, and returns its standing by a plain count. */
  protected abstract showKept(top: Card): number;
  /** What a draw is expected to add to that count. */
  protected abstract countedGain(): number;

  /** The stock's size as the turn began. */
  protected get stockBefore(): number {
    return this.stockSize;
  }

  /** Writes the value of each legal move into `values`. With `again`, see `best`. */
  rate(
    view: View,
    legal: readonly Move[],
    belief: KnownCards,
    history: History<Habits>,
    values: Float64Array,
    depth: Depth = 1,
    again = false,
  ): void {
    this.read(view, belief, history, depth, again);
    this.show(view, belief, history);
    for (let index = 0; index < legal.length; index++) values[index] = this.value(legal[index], view);
  }

  /**
   * The move of the highest value. At depth 0 the network sees only those that the plain count leaves in doubt. The table
   * is read once a turn, as it was before the draw, so `belief` must not change in between.
   */
  best(view: View, legal: readonly Move[], belief: KnownCards, history: History<Habits>, depth: Depth): Move {
    this.read(view, belief, history, depth, true);
    const tried = depth === 0 ? this.shortlist(view, legal) : (1 << legal.length) - 1;
    let best = 31 - Math.clz32(tried);
    if (tried === 1 << best) return legal[best];
    this.show(view, belief, history);
    let highest = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < legal.length; index++) {
      const value = (tried >> index) & 1 ? this.value(legal[index], view) : highest;
      if (value <= highest) continue;
      highest = value;
      best = index;
    }
    return legal[best];
  }

  /** The value of a draw in the turn just rated. */
  valueOfDraw(view: View, depth: Depth): number {
    const { keeping, extra, outputs } = this;
    if (depth === 0) {
      const counted = this.showKept(HIDDEN) + this.countedGain();
      return this.estimate(keeping, counted + keeping.output(outputs + DRAW_GAIN, extra));
    }
    const mean = this.meanOverDraws(view);
    this.showKept(view.topDiscard);
    return mean + DRAW_BIAS_SCALE * keeping.output(outputs + DRAW_BIAS, extra);
  }

  /** For training: lists the inputs of the position after a move that was just rated, and that ends the turn. */
  listAfter(move: Move, view: View, inputs: Int32Array): Listed {
    this.shown = undefined;
    this.valueOfMove(move, view);
    return this.list(this.shown, inputs);
  }

  /** For training: lists the inputs from which one of a draw's outputs was read in the turn just rated. */
  listDraw(output: typeof DRAW_BIAS | typeof DRAW_GAIN, view: View, inputs: Int32Array): Listed {
    this.showKept(output === DRAW_BIAS ? view.topDiscard : HIDDEN);
    return this.list(this.keeping, inputs, output);
  }

  /** `counted` is the standing by a plain count of the cards, which the network corrects. */
  protected estimate(sum: StageSum, counted: number): number {
    const { stage } = sum;
    this.shown = sum;
    return this.curves[stage].of(
      this.afterPenalty(counted + sum.output(this.outputs + stage, this.extra), sum),
    );
  }

  protected afterPenalty(standing: number, _sum: StageSum): number {
    return standing;
  }

  private read(
    view: View,
    belief: KnownCards,
    { turns }: History<Habits>,
    depth: Depth,
    again: boolean,
  ): void {
    const holds = view.drawn !== NO_CARD;
    const stockSize = view.stockSize + +(holds && !view.took);
    this.depth = depth;
    if (again && holds && turns === this.turns && view.turn === this.turn && stockSize === this.stockSize)
      return;
    this.turns = again ? turns : undefined;
    this.turn = view.turn;
    this.stockSize = stockSize;
    this.outputs = firstOutput(view.opponents.length + 1);
    this.isTableShown = false;
    this.count(view, belief, view.took ? view.drawn : NO_CARD);
  }

  private show(view: View, belief: KnownCards, history: History<Habits>): void {
    if (!this.isTableShown) this.showTable(view, belief, history);
    this.isTableShown = true;
  }

  private value(move: Move, view: View): number {
    return move === STOCK ? this.valueOfDraw(view, this.depth) : this.valueOfMove(move, view);
  }

  private list(sum: StageSum | undefined, inputs: Int32Array, output: number = sum?.stage ?? 0): Listed {
    if (sum === undefined) return { count: 0, output };
    const { extra } = this;
    let count = sum.listInto(inputs);
    for (let index = 0; index < extra.length; index++) inputs[count++] = extra[index];
    return { count, output: this.outputs + output };
  }
}

/** How many inputs were listed, which is 0 for a value that is certain, and the output that they are for. */
export interface Listed {
  readonly count: number;
  readonly output: number;
}
