// The chance of a Golf match from the totals, if each round to come adds a roughly normal difference to them.
import { normalCdf } from "../../../ai/normal.js";
import { defaultsOf } from "../../../core/settings.js";
import { golfPoints } from "./scorer.js";
import { type GolfRules, golf4Switches, golf6Switches, golfDeck, type Slots } from "./switches.js";

/** Measured between experts under the default rules: a round's standard deviation, and the starter's mean edge. */
const ROUND = {
  4: { deviation: 7.3, edge: 1.3 },
  6: { deviation: 13.8, edge: 3.4 },
};

function cardDeviation(rules: GolfRules): number {
  const points = golfDeck(rules).map((card) => golfPoints(card, rules));
  const mean = points.reduce((sum, one) => sum + one) / points.length;
  return Math.sqrt(points.reduce((sum, one) => sum + (one - mean) * (one - mean), 0) / points.length);
}

export class GolfMatchOdds {
  readonly deviation: number;
  readonly edge: number;

  constructor(
    slots: Slots,
    private readonly rules: GolfRules,
  ) {
    const scale =
      cardDeviation(rules) / cardDeviation(defaultsOf(slots === 4 ? golf4Switches : golf6Switches));
    this.deviation = ROUND[slots].deviation * scale;
    this.edge = ROUND[slots].edge * scale;
  }

  /**
   * `lead` is the other total less this seat's, and `starts` whether it starts the next of `rounds`. A round in
   * progress has the share `open` of its variance still to come.
   */
  chance(lead: number, rounds: number, starts: boolean, open = 0): number {
    return normalCdf((lead + this.edgeOver(rounds, starts)) / (this.deviation * Math.sqrt(rounds + open)));
  }

  /** The points that starting rounds is expected to gain the seat. */
  private edgeOver(rounds: number, starts: boolean): number {
    const { starter = "alternate" } = this.rules;
    const extraStarts =
      starter === "first" ? rounds : starter === "alternate" ? rounds % 2 : Math.min(1, rounds);
    return (starts ? extraStarts : -extraStarts) * this.edge;
  }
}
