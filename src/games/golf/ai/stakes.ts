// What a round's points are worth to the match. Far behind and near the end, only a large win helps.

import { Payoff } from "../../duel/ai/judge.js";
import type { GolfRules, Slots } from "../rules/rules.js";
import type { GolfView } from "../rules/view.js";

/** About the standard deviation, in points, of a round's difference between sound players. */
const SWING = { 4: 7, 6: 14 };
/** By `Stage`, the share of a round's variance that is still to come. */
const STILL_OPEN = [0.8, 0.4, 0.3];
/** Even the last round's result is a little blurred, so that a point always counts for something. */
const RESULT_BLUR = 0.03;
/** A lead of more swings than this is played as if it were this many, so a decided match is played sensibly. */
const LARGEST_LEAD = 2;
/** With this, the payoff's curve bends about as much as a normal distribution of the same variance. */
const SPREAD_PER_VARIANCE = 2;

export class GolfStakes {
  /** The unit of a standing, in points. */
  readonly swing: number;
  readonly result = new Payoff();
  roundsAfter = 0;
  /** The lead in standard deviations of the rest of the match. */
  lead = 0;

  constructor(
    slots: Slots,
    private readonly rules: GolfRules,
    private readonly payoffs: readonly Payoff[],
  ) {
    this.swing = SWING[slots];
  }

  set(view: GolfView): void {
    this.roundsAfter = this.rules.rounds - view.round;
    const deviation = Math.sqrt(this.roundsAfter + 1);
    const lead = (view.theirTotal - view.myTotal) / this.swing / deviation;
    this.lead = Math.max(-LARGEST_LEAD, Math.min(LARGEST_LEAD, lead));
    for (let stage = 0; stage < STILL_OPEN.length; stage++) {
      this.shape(this.payoffs[stage], STILL_OPEN[stage], deviation);
    }
    this.shape(this.result, RESULT_BLUR, deviation);
  }

  private shape(payoff: Payoff, stillOpen: number, deviation: number): void {
    payoff.lead = this.lead * deviation;
    payoff.spread = SPREAD_PER_VARIANCE * (this.roundsAfter + stillOpen);
    // A swing is worth about 1 at any score, so that every round teaches as much and slips weigh the same.
    payoff.halfRange = (deviation * (SPREAD_PER_VARIANCE + this.lead * this.lead)) / Math.SQRT2;
  }
}
