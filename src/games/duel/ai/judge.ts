// A judge puts a value on each legal move. The expert plays the best, the dial plays a good one, and training
// corrects the values.
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { Observer } from "../../../core/strategy.js";
import type { Belief } from "../rules/belief.js";
import { EXTRAS, type StageSum } from "./network.js";

/** No decision in Golf or Scat has more legal moves. */
export const MOST_MOVES = 7;

/** It reads the opponent's play from events, and takes all that it knows of cards from a `Belief`. */
export interface Judge<View> extends Observer {
  /** Writes the value of each legal move into `values`: the higher, the better the chance of the match. */
  rate(view: View, legal: readonly Move[], belief: Belief, values: Float64Array): void;
  /** The points that a move just rated throws away on its face, as an onlooker would count them. */
  waste(move: Move, view: View): number;
}

/** Makes the judge for a new match. The judge before it must be finished with. */
export type JudgeMaker<View> = () => Judge<View>;

/** Turns a position's standing in the round into a value, along an S-shaped curve that the match score sets. */
export class Payoff {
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
type Recorder = (value: number, sum?: StageSum, extra?: Int32Array) => void;

/** A judge that values the position at the end of a turn with a network. */
export abstract class NetworkJudge<View> implements Judge<View> {
  /** By `Stage`. */
  protected readonly payoffs = [new Payoff(), new Payoff(), new Payoff()];
  /** The features that differ from move to move. */
  protected readonly extra = new Int32Array(EXTRAS);
  private recorder: Recorder | undefined;

  abstract observe(event: GameEvent): void;
  abstract waste(move: Move, view: View): number;
  /** Forgets the last match. */
  abstract reset(): this;
  /** The value of the last round's result, given what each seat added to its total. */
  abstract valueOfResult(mine: number, theirs: number): number;
  /** Works out what all moves of this decision share. */
  protected abstract survey(view: View, belief: Belief): void;
  protected abstract valueOfMove(move: Move, view: View): number;

  rate(view: View, legal: readonly Move[], belief: Belief, values: Float64Array): void {
    this.survey(view, belief);
    for (let index = 0; index < legal.length; index++) values[index] = this.valueOfMove(legal[index], view);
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
    const value = this.payoffs[stage].of(counted + sum.output(stage, this.extra));
    this.recorder?.(value, sum, this.extra);
    return value;
  }

  protected certain(value: number): number {
    this.recorder?.(value);
    return value;
  }
}

/** The place of the highest of the first `count` values. Of equals, the first. */
export function bestOf(values: Float64Array, count: number): number {
  let best = 0;
  for (let index = 1; index < count; index++) if (values[index] > values[best]) best = index;
  return best;
}
