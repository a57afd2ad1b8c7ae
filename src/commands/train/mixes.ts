// The mixes of house rules that a network is trained, calibrated and checked on.
import type { AnyGame } from "../../core/game.js";
import type { Learner } from "../../core/kit/learner.js";
import { deriveSeed, Random } from "../../core/random.js";
import { allows, drawChanges, drawMix, type RuleRange } from "../../core/rule-range.js";
import type { GameSpec } from "../../run/spec.js";

/** The share of training and calibration that goes to the usual rules, which most users keep. */
export const USUAL_SHARE = 0.3;

export class Mixes {
  constructor(
    private readonly game: AnyGame,
    private readonly usual: GameSpec,
    private readonly learner: Learner,
    private readonly range: RuleRange,
    private readonly seed: number,
  ) {}

  /** Mix number `number`: the usual spec itself with a chance of `usualShare`, and else one with other rules. */
  at(number: number, usualShare = 0): GameSpec {
    const { game, usual, learner, range } = this;
    const random = new Random(deriveSeed(this.seed, number));
    if (random.chance(usualShare)) return usual;
    // The learner draws from all its range, and this one may be narrower.
    const draw = (): object => {
      const changes = Object.entries(learner.drawRules?.(random) ?? drawChanges(range, random));
      return Object.fromEntries(changes.filter(([key, value]) => allows(range[key] ?? [], value)));
    };
    const rules = drawMix(game, usual.rules, draw);
    return rules === usual.rules ? usual : { ...usual, rules };
  }
}
