// Spends samples where they can change the move: only on choices that the network rates near the best, and only
// until one is clearly behind.
import type { Random } from "../../core/random.js";
import type { Foresight } from "./foresight.js";
import { chanceOf, LOG_ODDS_UNIT } from "./network/odds.js";

export const R = {
  width: 4,
  margin: 0.5,
  lap: 12,
  z: 2,
  prior: 0,
  endWidth: 8,
  endMargin: 2,
  calls: 0,
  sure: 0,
};
const MOST_RUNNERS = 12;

export class Race {
  private readonly runners = new Int32Array(MOST_RUNNERS);
  private count = 0;
  /** Each runner's chance with each draw, and the mean of those so far. */
  private readonly results: Float64Array[];
  private readonly means = new Float64Array(MOST_RUNNERS);
  private readonly isOut = new Uint8Array(MOST_RUNNERS);

  constructor(
    private readonly foresight: Foresight,
    samples: number,
  ) {
    this.results = Array.from({ length: MOST_RUNNERS }, () => new Float64Array(Math.max(24, samples)));
  }

  /** The best of the root's choices, which must have been rated. */
  run(favourite: number, random: Random): number {
    const { root } = this.foresight;
    const ending = root.prospect.unseenCount <= 3;
    this.enter(favourite, ending ? R.endWidth : R.width, ending ? R.endMargin : R.margin);
    if (this.count === 1) return favourite;
    if (!ending && chanceOf(root.choices.logOdds[favourite]) > 1 - R.sure) return favourite;
    root.draw(random);
    let left = this.count;
    let leader = 0;
    for (let from = 0, more = true; more && left > 1; from += R.lap) {
      more = false;
      leader = -1;
      for (let runner = 0; runner < this.count; runner++) {
        if (this.isOut[runner]) continue;
        const unfinished = this.runLap(runner, from, random);
        if (!unfinished && this.means[runner] === 1) return this.runners[runner];
        more ||= unfinished;
        if (leader < 0 || this.means[runner] > this.means[leader]) leader = runner;
      }
      for (let runner = 0; runner < this.count; runner++) {
        if (this.isOut[runner] || runner === leader || !this.isBeaten(runner, leader, from + R.lap)) continue;
        this.isOut[runner] = 1;
        left--;
      }
    }
    return this.runners[leader];
  }

  /** Lists the near-best choices, the best first. */
  private enter(favourite: number, most: number, margin: number): void {
    const { runners } = this;
    const { logOdds, count } = this.foresight.root.choices;
    this.count = 0;
    for (let choice = 0; choice < count; choice++) {
      if (logOdds[favourite] - logOdds[choice] > margin * LOG_ODDS_UNIT) continue;
      let place = this.count;
      for (; place > 0 && logOdds[runners[place - 1]] < logOdds[choice]; place--)
        runners[place] = runners[place - 1];
      runners[place] = choice;
      this.count = Math.min(most, this.count + 1);
    }
    this.isOut.fill(0);
  }

  /** Returns whether the runner has draws left. */
  private runLap(runner: number, from: number, random: Random): boolean {
    const { foresight } = this;
    const choice = this.runners[runner];
    const results = this.results[runner];
    const { count, complete } = foresight.root.drawsFor(choice);
    const to = Math.min(count, from + R.lap);
    for (let draw = from; draw < to; draw++) {
      R.calls++;
      results[draw] = foresight.chanceWithDraw(foresight.root, choice, draw, random);
    }
    let total = 0;
    for (let draw = 0; draw < to; draw++) total += results[draw];
    const prior = complete && to === count ? 0 : R.prior;
    this.means[runner] = (total + prior * chanceOf(foresight.root.choices.logOdds[choice])) / (to + prior);
    return to < count;
  }

  private isBeaten(runner: number, leader: number, drawn: number): boolean {
    const { root } = this.foresight;
    const count = Math.min(
      drawn,
      root.drawsFor(this.runners[runner]).count,
      root.drawsFor(this.runners[leader]).count,
    );
    let sum = 0;
    let squares = 0;
    for (let draw = 0; draw < count; draw++) {
      const gap = this.results[leader][draw] - this.results[runner][draw];
      sum += gap;
      squares += gap * gap;
    }
    const lead = this.means[leader] - this.means[runner];
    return lead * lead * count * (count - 1) > R.z * R.z * (squares - (sum * sum) / count);
  }
}
