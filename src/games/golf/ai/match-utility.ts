// What a round's points are worth to the match. Far behind and near the end, only a large win helps.

import { logistic, logit } from "../../../ai/math.js";
import { UtilityCurve } from "../../duel/ai/q-function.js";
import { GolfMatchOdds } from "../rules/match-odds.js";
import type { GolfRules, Slots } from "../rules/switches.js";
import type { GolfView } from "../rules/view.js";

/** About the standard deviation, in points, of a round's difference between sound players. */
const SWING = { 4: 7, 6: 14 };
/** By `Stage`, the share of a round's variance that is still to come. */
const STILL_OPEN = [0.8, 0.4, 0.3];
/** Even the last round's result is a little blurred, so that a point always counts for something. */
const RESULT_BLUR = 0.004;
/** A lead of more swings than this is played as if it were this many, so a decided match is played sensibly. */
const LARGEST_LEAD = 2;
/** With this, the utility curve bends about as much as a normal distribution of the same variance. */
const SPREAD_PER_VARIANCE = 2;
const USUALLY_OPEN = 0.7;
const LOG_ODDS_PER_DEVIATION = 1.7;
/** Of the range of a value. A learned correction may carry one beyond it. */
const HIGHEST = 0.9999;

export class GolfMatchUtility {
  /** The unit of a standing, in points. */
  readonly swing: number;
  readonly result = new UtilityCurve();
  roundsAfter = 0;
  /** The lead in standard deviations of the rest of the match. */
  lead = 0;
  /** The lead in points. */
  points = 0;
  readonly odds: GolfMatchOdds;

  constructor(
    slots: Slots,
    private readonly rules: GolfRules,
    private readonly curves: readonly UtilityCurve[],
  ) {
    this.swing = SWING[slots];
    this.odds = new GolfMatchOdds(slots, rules);
  }

  set(view: GolfView): void {
    this.roundsAfter = this.rules.rounds - view.round;
    const deviation = Math.sqrt(this.roundsAfter + 1);
    this.points = view.theirTotal - view.myTotal;
    const lead = this.points / this.swing / deviation;
    this.lead = Math.max(-LARGEST_LEAD, Math.min(LARGEST_LEAD, lead));
    for (let stage = 0; stage < STILL_OPEN.length; stage++) {
      this.shape(this.curves[stage], STILL_OPEN[stage], deviation);
    }
    this.shape(this.result, RESULT_BLUR, deviation);
  }

  /** The chance of the match that a value stands for. `started` is whether the seat started this round. */
  chanceOf(value: number, started: boolean): number {
    const { roundsAfter, odds, result } = this;
    const height = Math.max(-HIGHEST, Math.min(HIGHEST, value / result.halfRange));
    const leadLeftOut = this.points - result.lead * this.swing;
    const stillOpen = Math.sqrt(roundsAfter + USUALLY_OPEN);
    // In the last round a value is the chance itself. Before that, it is a margin on a curve with heavy tails.
    if (roundsAfter === 0)
      return logistic(
        logit((1 + height) / 2) + (LOG_ODDS_PER_DEVIATION * leadLeftOut) / (odds.deviation * stillOpen),
      );
    const margin = height * Math.sqrt(SPREAD_PER_VARIANCE / (1 - height * height)) * stillOpen * this.swing;
    const startsNext = this.rules.starter === "first" ? started : !started;
    return odds.chance(margin + leadLeftOut, roundsAfter, startsNext, USUALLY_OPEN);
  }

  private shape(curve: UtilityCurve, stillOpen: number, deviation: number): void {
    curve.lead = this.lead * deviation;
    curve.spread = SPREAD_PER_VARIANCE * (this.roundsAfter + stillOpen);
    // A swing is worth about 1 at any score, so that every round teaches as much and slips weigh the same.
    curve.halfRange = (deviation * (SPREAD_PER_VARIANCE + this.lead * this.lead)) / Math.SQRT2;
  }
}
