// What a round's losses are worth to the match. On the last life a failed knock costs no more than any loss.
import { FINAL, GONE_OUT, PLAYING } from "../../duel/ai/network.js";
import type { MatchScore, UtilityCurve } from "../../duel/ai/q-function.js";
import { placeInLap } from "../../duel/ai/table-inputs.js";
import { starterAfter } from "../../duel/rules/starter.js";
import { ScatMatchOdds } from "../rules/match-odds.js";
import { FAILED_KNOCK_LOSSES } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";

/** An estimate is never certain. */
const LEAST_DOUBT = 0.0001;
/** Above this chance, the odds of tables of different sizes are too rough to compare, and a 31 could seem a loss. */
const FAR_AHEAD = 0.85;
/** Above any total, and any place. */
const KEY_BASE = 128;

/** Scaled so that at any score, taking a loss and making 31 are worth 1 each way on average, and no loss is worth 0. */
interface Stakes {
  /** Of the players still in, from this seat on in the order of play. */
  readonly lives: readonly number[];
  readonly starter: number;
  /** Set when far ahead, to weigh every ending as at this table. */
  readonly crowd: number | undefined;
  /** The chance of the match if nobody takes a loss, and what a value of 1 adds to it. */
  chance: number;
  unit: number;
  /** The values of a failed knock of mine, of one loss, of making 31, and of the best ending that there is. */
  failed: number;
  lost: number;
  thirtyOne: number;
  best: number;
}

/** Scores repeat, and a table of six has too many to work out in advance. */
const MOST_KEPT = 4096;

export class ScatMatchUtility {
  private readonly odds: ScatMatchOdds;
  private readonly kept = new Map<number, Stakes>();
  private stakes!: Stakes;

  constructor(
    private readonly rules: ScatRules,
    private readonly curves: readonly UtilityCurve[],
  ) {
    this.odds = new ScatMatchOdds(rules);
  }

  get thirtyOne(): number {
    return this.stakes.thirtyOne;
  }

  set(view: MatchScore): void {
    const { curves } = this;
    const stakes = this.stakesOf(view);
    this.stakes = stakes;
    span(curves[PLAYING], stakes.failed, stakes.best);
    span(curves[GONE_OUT], stakes.failed, stakes.thirtyOne);
    span(curves[FINAL], stakes.lost, stakes.best);
  }

  /** `losses` are by seat. */
  valueOfResult(before: MatchScore, losses: ArrayLike<number>): number {
    const stakes = this.stakesOf(before);
    const inOrder = [before.seat, ...before.opponents].map((seat) => losses[seat]);
    return (this.chanceAfter(stakes, inOrder) - stakes.chance) / stakes.unit;
  }

  /** The chance of the match that a value stands for. */
  chanceOf(value: number): number {
    const { chance, unit } = this.stakes;
    return Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, chance + value * unit));
  }

  private stakesOf(view: MatchScore): Stakes {
    const { seat, opponents, totals } = view;
    let key = (1 + placeInLap(view)) * KEY_BASE + totals[seat];
    for (let index = 0; index < opponents.length; index++) key = key * KEY_BASE + totals[opponents[index]];
    let stakes = this.kept.get(key);
    if (stakes === undefined) {
      if (this.kept.size === MOST_KEPT) this.kept.clear();
      stakes = this.weigh(view);
      this.kept.set(key, stakes);
    }
    return stakes;
  }

  private weigh(view: MatchScore): Stakes {
    const lives = [view.seat, ...view.opponents].map((seat) => this.rules.lives - view.totals[seat]);
    const starter = (lives.length - placeInLap(view)) % lives.length;
    const isFarAhead = this.odds.chanceOf(0, lives, starter) > FAR_AHEAD;
    const table = { lives, starter, crowd: isFarAhead ? lives.length : undefined };
    const after = (lossesOf: (index: number) => number): number =>
      this.chanceAfter(
        table,
        lives.map((_, index) => lossesOf(index)),
      );
    const chance = after(() => 0);
    const lost = after((index) => +(index === 0));
    const thirtyOne = after((index) => +(index !== 0));
    const [failed, ...theyFailed] = lives.map((_, knocker) =>
      after((index) => (index === knocker ? FAILED_KNOCK_LOSSES : 0)),
    );
    const unit = Math.max(Number.EPSILON, (thirtyOne - lost) / 2);
    const value = (reached: number): number => (reached - chance) / unit;
    const best = Math.max(thirtyOne, ...theyFailed);
    return {
      ...table,
      chance,
      unit,
      failed: value(failed),
      lost: value(lost),
      thirtyOne: value(thirtyOne),
      best: value(best),
    };
  }

  private chanceAfter(
    { lives, starter, crowd }: Pick<Stakes, "lives" | "starter" | "crowd">,
    losses: readonly number[],
  ): number {
    const rule = this.rules.starter;
    const left = lives.map((count, index) => count - losses[index]);
    return this.odds.chanceOf(
      0,
      left,
      rule === "first" ? starter : starterAfter(rule, starter, losses),
      crowd,
    );
  }
}

function span(curve: UtilityCurve, worst: number, best: number): void {
  curve.middle = (best + worst) / 2;
  curve.halfRange = (best - worst) / 2;
}
