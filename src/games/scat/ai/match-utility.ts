// What a round's losses are worth to the match. On the last life a failed knock costs no more than any loss.

import { FINAL, GONE_OUT, PLAYING } from "../../duel/ai/network.js";
import type { UtilityCurve } from "../../duel/ai/q-function.js";
import { ScatMatchOdds } from "../rules/match-odds.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatView } from "../rules/view.js";

/** More lives than this are played as if they were this many. */
const MOST_LIVES = 6;
/** About how often a round between sound players costs a given one of them one loss, and two. */
const ONE_LOSS = 0.4;
const TWO_LOSSES = 0.1;
/** My losses and theirs, from the worst ending of a round to the best. */
const ENDINGS = [
  [2, 0],
  [1, 0],
  [0, 0],
  [0, 1],
  [0, 2],
];
/** An estimate is never certain. */
const LEAST_DOUBT = 0.0001;

export class ScatMatchUtility {
  /** The chance of the match, by my lives and then theirs. */
  private readonly chances: number[][] = [];
  private mine = 1;
  private theirs = 1;
  private readonly lives: number;
  private readonly odds: ScatMatchOdds;

  constructor(
    rules: ScatRules,
    private readonly curves: readonly UtilityCurve[],
  ) {
    this.lives = rules.lives;
    this.odds = new ScatMatchOdds(rules);
    for (let mine = 1; mine <= MOST_LIVES; mine++) {
      this.chances.push([]);
      for (let theirs = 1; theirs <= MOST_LIVES; theirs++) {
        const after = (losses: number): number =>
          this.chance(mine - losses, theirs) + this.chance(mine, theirs - losses);
        this.chances[mine - 1].push(ONE_LOSS * after(1) + TWO_LOSSES * after(2));
      }
    }
  }

  set(view: ScatView): void {
    this.mine = Math.min(MOST_LIVES, this.lives - view.myTotal);
    this.theirs = Math.min(MOST_LIVES, this.lives - view.theirTotal);
    span(this.curves[PLAYING], this.valueOfLosses(2, 0), this.valueOfLosses(0, 2));
    span(this.curves[GONE_OUT], this.valueOfLosses(2, 0), this.valueOfLosses(0, 1));
    span(this.curves[FINAL], this.valueOfLosses(1, 0), this.valueOfLosses(0, 2));
  }

  /** Scaled so that at any score one loss each way is worth 1 on average, and no loss is worth 0. */
  valueOfLosses(myLosses: number, theirLosses: number): number {
    const { mine, theirs } = this;
    const oneLoss = (this.chance(mine, theirs - 1) - this.chance(mine - 1, theirs)) / 2;
    return (this.chance(mine - myLosses, theirs - theirLosses) - this.chance(mine, theirs)) / oneLoss;
  }

  /**
   * The chance of the match that a value stands for, between those of the two endings that it lies between.
   * `started` is whether the seat started this round.
   */
  chanceOf(value: number, { myTotal, theirTotal }: ScatView, started: boolean): number {
    const { lives } = this;
    let below = { value: Number.NEGATIVE_INFINITY, chance: 0 };
    for (const [mine, theirs] of ENDINGS) {
      const chance = this.odds.afterRound(lives - myTotal, lives - theirTotal, started, mine, theirs);
      const above = { value: this.valueOfLosses(mine, theirs), chance };
      if (value < above.value) {
        if (below.value === Number.NEGATIVE_INFINITY) return Math.max(LEAST_DOUBT, chance);
        const share = (value - below.value) / (above.value - below.value);
        return Math.max(LEAST_DOUBT, below.chance + share * (chance - below.chance));
      }
      below = above;
    }
    return Math.min(1 - LEAST_DOUBT, below.chance);
  }

  private chance(mine: number, theirs: number): number {
    return mine <= 0 ? 0 : theirs <= 0 ? 1 : this.chances[mine - 1][theirs - 1];
  }
}

function span(curve: UtilityCurve, worst: number, best: number): void {
  curve.middle = (best + worst) / 2;
  curve.halfRange = (best - worst) / 2;
}
