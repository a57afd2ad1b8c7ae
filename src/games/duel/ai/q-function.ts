// A Q-function puts a value on each legal move. The expert plays the best, the dial plays a good one, the evaluator
// turns the values into chances, and training corrects them.
import type { Kernel } from "../../../ai/network/kernel.js";
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { KnownCards } from "../rules/belief.js";
import type { History, HistoryTracker, Turn } from "../rules/history.js";
import { STOCK, TAKE } from "../rules/moves.js";
import type { DuelView } from "../rules/view.js";
import { AMONG_EQUALS, DRAW_BIAS, DRAW_GAIN, InputSum, PLAYING, type Twists } from "./network.js";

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

  /** What `value` would be if the standing were higher by `gain`. It rises with `value`. */
  shifted(value: number, gain: number): number {
    const height = (value - this.middle) / this.halfRange;
    if (Math.abs(height) >= 1) return value;
    return this.of(height * Math.sqrt(this.spread / (1 - height * height)) - this.lead + gain);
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
  protected readonly table: InputSum;
  /** Those with the inputs of a turn that keeps the hand as it is, and does not knock. */
  protected readonly keeping: InputSum;
  /** The inputs that differ from move to move. */
  protected readonly extra: Int32Array;
  protected depth: Depth = 1;
  /** The best way to end this turn with the top discard, once `TAKE` has been valued. */
  protected afterTaking: Move | undefined = undefined;
  /** Of the position last valued, unless its value was certain. */
  private shown: InputSum | undefined = undefined;
  /** What tells the turn last looked at from any other. */
  private turns: readonly Turn[] | undefined = undefined;
  private turn = 0;
  private stockSize = 0;
  private isTableShown = false;

  constructor(
    private readonly kernel: Kernel,
    private readonly twists: Twists,
    extras: number,
  ) {
    this.table = new InputSum(kernel, twists);
    this.keeping = this.newSum();
    this.extra = new Int32Array(extras);
  }

  abstract newHistory(): HistoryTracker<Habits>;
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
  protected abstract meanOverDraws(): number;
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
    this.read(view, legal, belief, history, depth, again);
    this.show(view, belief, history);
    for (let index = 0; index < legal.length; index++) values[index] = this.value(legal[index], view);
  }

  /**
   * The move of the highest value. At depth 0 the network sees only those that the plain count leaves in doubt. The table
   * is read once a turn, as it was before the draw, so `belief` must not change in between.
   */
  best(view: View, legal: readonly Move[], belief: KnownCards, history: History<Habits>, depth: Depth): Move {
    this.read(view, legal, belief, history, depth, true);
    if (view.took && this.afterTaking !== undefined) return this.afterTaking;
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
    const { keeping } = this;
    if (depth === 0) {
      const counted = this.showKept(HIDDEN) + this.countedGain();
      return this.estimate(keeping, counted + this.output(keeping, DRAW_GAIN));
    }
    const mean = this.meanOverDraws();
    this.showKept(view.topDiscard);
    return mean + DRAW_BIAS_SCALE * this.output(keeping, DRAW_BIAS);
  }

  /** A value of the turn just rated, as it is at a table of experts. */
  amongEquals(value: number): number {
    this.showKept(HIDDEN);
    return this.curves[PLAYING].shifted(value, this.output(this.keeping, AMONG_EQUALS));
  }

  /** For training: lists the inputs of the position after a move that was just rated, and that ends the turn. */
  listAfter(move: Move, view: View, inputs: Int32Array): Listed {
    this.shown = undefined;
    this.valueOfMove(move, view);
    return this.list(this.shown, inputs);
  }

  /** For training: lists the inputs from which an output of the whole turn was read in the turn just rated. */
  listTurn(output: number, view: View, inputs: Int32Array): Listed {
    this.showKept(output === DRAW_BIAS ? view.topDiscard : HIDDEN);
    return this.list(this.keeping, inputs, output);
  }

  /** For inputs that some moves add to the table's. */
  protected newSum(): InputSum {
    return new InputSum(this.kernel, this.twists, this.table);
  }

  /** `counted` is the standing by a plain count of the cards, which the network corrects. */
  protected estimate(sum: InputSum, counted: number): number {
    const { stage } = sum;
    this.shown = sum;
    return this.curves[stage].of(this.afterPenalty(counted + this.output(sum, stage), sum));
  }

  protected afterPenalty(standing: number, _sum: InputSum): number {
    return standing;
  }

  private output(sum: InputSum, output: number): number {
    return sum.output(this.twists.firstOutput + output, this.twists.echo(this.extra));
  }

  private read(
    view: View,
    legal: readonly Move[],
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
    // An opening flip has the number of the first turn, but is no part of it.
    this.turns = again && legal.includes(TAKE) ? turns : undefined;
    this.turn = view.turn;
    this.stockSize = stockSize;
    this.twists.seat(view.opponents.length + 1);
    this.isTableShown = false;
    this.afterTaking = undefined;
    this.count(view, belief, view.took ? view.drawn : NO_CARD);
  }

  private show(view: View, belief: KnownCards, history: History<Habits>): void {
    if (!this.isTableShown) this.showTable(view, belief, history);
    this.isTableShown = true;
  }

  private value(move: Move, view: View): number {
    return move === STOCK ? this.valueOfDraw(view, this.depth) : this.valueOfMove(move, view);
  }

  private list(sum: InputSum | undefined, inputs: Int32Array, output: number = sum?.stage ?? 0): Listed {
    if (sum === undefined) return { count: 0, output };
    const extra = this.twists.echo(this.extra);
    let count = sum.listInto(inputs);
    for (let index = 0; index < extra.length; index++) inputs[count++] = extra[index];
    return { count, output: this.twists.firstOutput + output };
  }
}

/** How many inputs were listed, which is 0 for a value that is certain, and the output that they are for. */
export interface Listed {
  readonly count: number;
  readonly output: number;
}
