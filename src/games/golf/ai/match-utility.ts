// What a round's points are worth to the match. Far behind and near the end, only a large win helps. Several opponents
// count as the one, the field, who would be as hard to beat.
import { logistic, logit } from "../../../ai/math.js";
import { PLAYING, STAGES } from "../../duel/ai/network.js";
import { type MatchScore, UtilityCurve } from "../../duel/ai/q-function.js";
import { GolfMatchOdds } from "../rules/match-odds.js";
import type { GolfRules, Slots } from "../rules/switches.js";

/** About the standard deviation, in points, of a round's difference between two sound players. */
const SWING = { 4: 7, 6: 14 };
/** By `Stage`, the share of a round's variance that is still to come. */
const STILL_OPEN = [0.8, 0.4, 0.3];
/** Even the last round's result is a little blurred, so that a point always counts for something. */
const RESULT_BLUR = 0.004;
/** A lead of more deviations than this is played as if it were this many, so a decided match is played sensibly. */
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
  roundsAfter = 0;
  /** The lead over the field as the round began: in standard deviations of the rest of the match, and in points. */
  lead = 0;
  points = 0;
  /** By opponent, in the order of play: their likely score in this round, which the caller sets, and their share of the field. */
  readonly scores: Float64Array;
  readonly threats: Float64Array;
  /** The field's likely score in this round. */
  theirScore = 0;
  private readonly odds: GolfMatchOdds;
  private readonly result = new UtilityCurve();
  private readonly totals: Float64Array;
  /** The points of the lead beyond `LARGEST_LEAD`. */
  private leftOut = 0;

  constructor(
    slots: Slots,
    private readonly rules: GolfRules,
    private readonly curves: readonly UtilityCurve[],
  ) {
    this.swing = SWING[slots];
    this.odds = new GolfMatchOdds(slots, rules);
    [this.scores, this.threats, this.totals] = [0, 1, 2].map(() => new Float64Array(rules.players - 1));
  }

  /** `scores` must have been set. */
  set(view: MatchScore): void {
    const { odds, totals, scores } = this;
    this.setLead(view);
    const before = odds.field(totals, this.roundsAfter + STILL_OPEN[PLAYING]);
    for (let index = 0; index < totals.length; index++) totals[index] += scores[index];
    for (let stage = 0; stage < STAGES; stage++) {
      const threats = stage === PLAYING ? this.threats : undefined;
      const field = odds.field(totals, this.roundsAfter + STILL_OPEN[stage], threats);
      if (stage === PLAYING) this.theirScore = field - before;
      this.shape(this.curves[stage], STILL_OPEN[stage], field - this.theirScore - view.totals[view.seat]);
    }
  }

  /** The value of a round that added `points` to the totals, by seat. */
  valueOfResult(before: MatchScore, points: ArrayLike<number>): number {
    const { seat, opponents } = before;
    const { totals } = this;
    this.setLead(before);
    for (let index = 0; index < totals.length; index++) totals[index] += points[opponents[index]];
    const field = this.odds.field(totals, this.roundsAfter + RESULT_BLUR);
    this.shape(this.result, RESULT_BLUR, field - before.totals[seat] - points[seat]);
    return this.result.of(0);
  }

  /** The chance of the match before a round's first turn, `ahead` by these points. `place` is counted from the starter. */
  openingChance(ahead: number, place: number): number {
    return this.odds.chanceWithLead(this.points + ahead, this.totals, this.roundsAfter + 1, place);
  }

  /** The chance of the match that a value stands for. `place` is how many seats after this round's starter the seat is. */
  chanceOf(value: number, place: number): number {
    const { roundsAfter, odds, leftOut } = this;
    const { starter, players } = this.rules;
    const height = Math.max(-HIGHEST, Math.min(HIGHEST, value / this.curves[PLAYING].halfRange));
    const stillOpen = Math.sqrt(roundsAfter + USUALLY_OPEN);
    // In the last round a value is the chance itself. Before that, it is a margin on a curve with heavy tails.
    if (roundsAfter === 0)
      return logistic(
        logit((1 + height) / 2) + (LOG_ODDS_PER_DEVIATION * leftOut) / (odds.deviation * stillOpen),
      );
    const deviations = height * Math.sqrt(SPREAD_PER_VARIANCE / (1 - height * height));
    const lead = deviations * stillOpen * this.swing * odds.scale + leftOut;
    // If this round's result decides who starts the next, the seat may expect the middle place.
    const nextPlace =
      starter === "first"
        ? place
        : starter === "alternate"
          ? (place + players - 1) % players
          : (players - 1) / 2;
    return odds.chanceWithLead(lead, this.totals, roundsAfter, nextPlace, USUALLY_OPEN);
  }

  private setLead({ seat, opponents, totals, round }: MatchScore): void {
    for (let index = 0; index < opponents.length; index++) this.totals[index] = totals[opponents[index]];
    this.roundsAfter = this.rules.rounds - round;
    const deviation = this.swing * this.odds.scale * Math.sqrt(this.roundsAfter + 1);
    this.points = this.odds.field(this.totals, this.roundsAfter + 1) - totals[seat];
    this.lead = Math.max(-LARGEST_LEAD, Math.min(LARGEST_LEAD, this.points / deviation));
    this.leftOut = this.points - this.lead * deviation;
  }

  private shape(curve: UtilityCurve, stillOpen: number, points: number): void {
    const { roundsAfter, lead } = this;
    const { scale } = this.odds;
    curve.lead = (points - this.leftOut) / this.swing;
    curve.spread = SPREAD_PER_VARIANCE * (roundsAfter + stillOpen) * scale * scale;
    // A swing is worth about 1 at any score, so that every round teaches as much and slips weigh the same.
    curve.halfRange = (scale * Math.sqrt(roundsAfter + 1) * (SPREAD_PER_VARIANCE + lead * lead)) / Math.SQRT2;
  }
}
