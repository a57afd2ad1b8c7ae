// A Q-function puts a value on each legal move. The expert plays the best, the dial plays a good one, the evaluator
// turns the values into chances, and training corrects them.
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { Observer } from "../../../core/strategy.js";
import type { KnownCards } from "../rules/belief.js";
import type { History, HistoryLog } from "../rules/history.js";
import { DRAW_BIAS, type DuelNetwork, type StageSum } from "./network.js";

/** No decision in Golf or Scat has more legal moves. */
export const MOST_MOVES = 7;

/** It reads the opponent's play from events, and takes all that it knows of cards from `belief`. */
export interface QFunction<View> extends Observer {
  /** Writes the value of each legal move into `values`: the higher, the better the chance of the match. */
  rate(view: View, legal: readonly Move[], belief: KnownCards, values: Float64Array): void;
  /** The points that a move just rated throws away on its face, as an onlooker would count them. */
  waste(move: Move, view: View): number;
}

/** Makes the Q-function for a new match. The one before it must be finished with. */
export type QFunctionMaker<View> = () => QFunction<View>;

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

/** Is told how a position was valued. A position whose value is certain has no `sum`. */
export type Recorder = (value: number, sum?: StageSum, extra?: Int32Array) => void;

/** The draw's bias is small beside the luck of a draw, so its output is scaled down and learns more slowly. */
const DRAW_BIAS_SCALE = 0.25;

/** Values each move by a network's estimate of the position at the end of the turn: its afterstate. */
export abstract class NetworkQFunction<View, Habits extends object = object> implements QFunction<View> {
  /** By `Stage`. */
  protected readonly curves = [new UtilityCurve(), new UtilityCurve(), new UtilityCurve()];
  /** The features that differ from move to move. */
  protected readonly extra: Int32Array;
  private readonly hasDrawBias: boolean;
  private log: HistoryLog<Habits>;
  private recorder: Recorder | undefined;

  constructor(
    { shape, extras }: DuelNetwork,
    private readonly newLog: () => HistoryLog<Habits>,
  ) {
    this.extra = new Int32Array(extras);
    this.hasDrawBias = shape.outputs > DRAW_BIAS;
    this.log = newLog();
  }

  abstract waste(move: Move, view: View): number;
  /** The value of the last round's result, given what each seat added to its total. */
  abstract valueOfResult(mine: number, theirs: number): number;
  /** The chance of the match that the value of a move just rated stands for. It rises with the value. */
  abstract chanceOf(value: number, view: View): number;
  /** Works out what all moves of this decision share. */
  protected abstract prepare(view: View, belief: KnownCards, history: History<Habits>): void;
  protected abstract valueOfMove(move: Move, view: View): number;
  /** Fills `extra` for the position as it is, and returns its sum. */
  protected abstract showBeforeDraw(view: View): StageSum;

  /** Forgets the last match. */
  reset(): this {
    this.log = this.newLog();
    return this;
  }

  observe(event: GameEvent): void {
    this.log.observe(event);
  }

  rate(
    view: View,
    legal: readonly Move[],
    belief: KnownCards,
    values: Float64Array,
    history: History<Habits> = this.log,
  ): void {
    this.prepare(view, belief, history);
    for (let index = 0; index < legal.length; index++) values[index] = this.valueOfMove(legal[index], view);
  }

  /** Shows `recorder` the position from which a draw that was just rated is made, if the network has `DRAW_BIAS`. */
  recordDraw(view: View, value: number, recorder: Recorder): void {
    if (this.hasDrawBias) recorder(value, this.showBeforeDraw(view), this.extra);
  }

  /** Shows `recorder` the position after a move that was just rated, and that ends the turn. */
  record(move: Move, view: View, recorder: Recorder): void {
    this.recorder = recorder;
    this.valueOfMove(move, view);
    this.recorder = undefined;
  }

  /** `counted` is the standing by a plain count of the cards, which the network corrects. */
  protected estimate(sum: StageSum, counted: number): number {
    const { stage } = sum;
    const value = this.curves[stage].of(this.afterPenalty(counted + sum.output(stage, this.extra), sum));
    this.recorder?.(value, sum, this.extra);
    return value;
  }

  protected afterPenalty(standing: number, _sum: StageSum): number {
    return standing;
  }

  protected drawBias(view: View): number {
    return this.hasDrawBias ? DRAW_BIAS_SCALE * this.showBeforeDraw(view).output(DRAW_BIAS, this.extra) : 0;
  }

  protected certain(value: number): number {
    this.recorder?.(value);
    return value;
  }
}
