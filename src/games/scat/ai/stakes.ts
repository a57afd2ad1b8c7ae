// What a round's losses are worth to the match. On the last life a failed knock costs no more than any loss.

import type { Payoff } from "../../duel/ai/judge.js";
import { FINAL, GONE_OUT, PLAYING } from "../../duel/ai/network.js";
import type { ScatView } from "../rules/view.js";

/** More lives than this are played as if they were this many. */
const MOST_LIVES = 6;
/** About how often a round between sound players costs a given one of them one loss, and two. */
const ONE_LOSS = 0.4;
const TWO_LOSSES = 0.1;

export class ScatStakes {
  /** The chance of the match, by my lives and then theirs. */
  private readonly chances: number[][] = [];
  private mine = 1;
  private theirs = 1;

  constructor(
    private readonly lives: number,
    private readonly payoffs: readonly Payoff[],
  ) {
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
    span(this.payoffs[PLAYING], this.valueOfLosses(2, 0), this.valueOfLosses(0, 2));
    span(this.payoffs[GONE_OUT], this.valueOfLosses(2, 0), this.valueOfLosses(0, 1));
    span(this.payoffs[FINAL], this.valueOfLosses(1, 0), this.valueOfLosses(0, 2));
  }

  /** Scaled so that at any score one loss each way is worth 1 on average, and no loss is worth 0. */
  valueOfLosses(myLosses: number, theirLosses: number): number {
    const { mine, theirs } = this;
    const oneLoss = (this.chance(mine, theirs - 1) - this.chance(mine - 1, theirs)) / 2;
    return (this.chance(mine - myLosses, theirs - theirLosses) - this.chance(mine, theirs)) / oneLoss;
  }

  private chance(mine: number, theirs: number): number {
    return mine <= 0 ? 0 : theirs <= 0 ? 1 : this.chances[mine - 1][theirs - 1];
  }
}

function span(payoff: Payoff, worst: number, best: number): void {
  payoff.middle = (best + worst) / 2;
  payoff.halfRange = (best - worst) / 2;
}
