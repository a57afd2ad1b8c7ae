// The chance of a Scat match from the lives left, by the recurrence over how a round can end.
import { nextStarter } from "../../duel/rules/match.js";
import type { ScatRules } from "./switches.js";

/** Measured between experts under the default rules: the shares of rounds by the losses of the starter and the other. */
const ENDINGS = [
  { starter: 1, other: 0, share: 0.38 },
  { starter: 2, other: 0, share: 0.06 },
  { starter: 0, other: 1, share: 0.51 },
  { starter: 0, other: 2, share: 0.05 },
];

export class ScatMatchOdds {
  /** The chance of the seat that starts the next round, by its lives and the other's. NaN until it is needed. */
  private readonly ofStarter: Float64Array;

  constructor(private readonly rules: ScatRules) {
    this.ofStarter = new Float64Array(rules.lives * rules.lives).fill(Number.NaN);
  }

  /** `starts` is whether this seat starts the next round. */
  chance(myLives: number, theirLives: number, starts: boolean): number {
    if (myLives <= 0 || theirLives <= 0) return myLives <= 0 ? 0 : 1;
    if (!starts) return 1 - this.chance(theirLives, myLives, true);
    const place = (myLives - 1) * this.rules.lives + theirLives - 1;
    if (Number.isNaN(this.ofStarter[place])) {
      let sum = 0;
      for (const { starter, other, share } of ENDINGS)
        sum += share * this.afterRound(myLives, theirLives, true, starter, other);
      this.ofStarter[place] = sum;
    }
    return this.ofStarter[place];
  }

  /** The chance once a round, which this seat `started` or not, has cost these losses. */
  afterRound(
    myLives: number,
    theirLives: number,
    started: boolean,
    myLosses: number,
    theirLosses: number,
  ): number {
    const { starter = "alternate" } = this.rules;
    const starts =
      starter === "first" ? started : nextStarter(starter, +!started, myLosses, theirLosses) === 0;
    return this.chance(myLives - myLosses, theirLives - theirLosses, starts);
  }
}
