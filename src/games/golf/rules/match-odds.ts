// The chance of a Golf match from the totals, if each round to come adds a roughly normal score to each.
import { exp, log } from "../../../ai/math.js";
import { normalCdf } from "../../../ai/normal.js";
import { KING } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import { defaultsOf } from "../../../core/settings.js";
import { golfPoints } from "./scorer.js";
import { type GolfRules, golf4Switches, golf6Switches, golfDeck, type Slots } from "./switches.js";

/**
 * Fitted to matches between experts. The lists go by the number of players, from two. `deviation` is that of the
 * difference that a round makes between two totals, and `edge` the points that starting it gains.
 */
const ROUND = {
  4: {
    deviation: [7.1, 6.7, 6.6, 6.5, 6.5],
    edge: [1.2, 1.2, 1.3, 1.3, 1.3],
    aboveTen: 0.15,
    perKingPoint: 0.02,
  },
  6: {
    deviation: [13.8, 14, 13.6, 13.7, 13.8],
    edge: [3.3, 2.8, 2.6, 2.7, 2.7],
    aboveTen: 0.4,
    perKingPoint: 0.009,
  },
};
/**
 * Most rounds are close and a few are routs, so a small lead is safer than a normal curve says, and a large one is not. A
 * last round is taken as calm or wild, with its deviation changed by these shares. A sum of more rounds is nearer to normal.
 */
const CALM_AND_WILD = { 4: [-0.6, 0.35], 6: [-0.3, 0.2] };
/** What a last turn multiplies both by, and what a full penalty adds to that multiple. Fear of it lengthens the rounds. */
const LAST_TURN = 0.83;
const PENALTY = { full: 15, effect: [-0.1, -0.15, -0.27, -0.3, -0.3] };
/** Starting counts for as much as the round is a race. These multiply the edge again, and a penalty of `halvedBy` halves it. */
const RACE = { lastTurn: 0.72, flipOnDrop: 1.25, halvedBy: 9 };

/** With this softness, in standard deviations, each of up to six level players gets an equal share of the win. */
const SOFTNESS = 0.61;
/** An opponent who is this many softnesses behind the best is no threat. */
const FAR_BEHIND = 20;

/** How widely rounds vary under these rules, in no unit. A high card is seldom kept, so its points count for less. */
function spreadOf(slots: Slots, rules: GolfRules): number {
  const { aboveTen, perKingPoint } = ROUND[slots];
  const points = golfDeck(rules)
    .map((card) => golfPoints(card, rules))
    .map((one) => Math.min(one, 10) + aboveTen * Math.max(0, one - 10));
  const mean = points.reduce((sum, one) => sum + one) / points.length;
  const cards = Math.sqrt(points.reduce((sum, one) => sum + (one - mean) * (one - mean), 0) / points.length);
  const penalty = Math.min(1, (rules.knockPenalty ?? 0) / PENALTY.full) * PENALTY.effect[rules.players - 2];
  const kings = perKingPoint * Math.max(0, Math.min(KING, rules.kingValue));
  return cards * (1 + kings) * (1 + penalty) * (rules.lastTurn ? LAST_TURN : 1);
}

export class GolfMatchOdds {
  readonly deviation: number;
  /** `deviation` as a multiple of that for two players under the default rules. */
  readonly scale: number;
  private readonly edge: number;
  private readonly stretches: readonly number[];

  constructor(
    slots: Slots,
    private readonly rules: GolfRules,
  ) {
    const { deviation, edge } = ROUND[slots];
    const spread =
      spreadOf(slots, rules) / spreadOf(slots, defaultsOf(slots === 4 ? golf4Switches : golf6Switches));
    this.deviation = deviation[rules.players - 2] * spread;
    this.stretches = CALM_AND_WILD[slots];
    this.scale = this.deviation / deviation[0];
    const race = rules.lastTurn ? RACE.lastTurn : rules.flipOnDrop ? RACE.flipOnDrop : 1;
    this.edge = (edge[rules.players - 2] * spread * race) / (1 + (rules.knockPenalty ?? 0) / RACE.halvedBy);
  }

  /** Before the first of `rounds` more, which `starter` starts. */
  chanceOf(seat: Seat, totals: ArrayLike<number>, rounds: number, starter: Seat): number {
    const { players } = this.rules;
    // An edge is over the mean of the others, who between them lose what the seat gains.
    const expected = Array.from(
      totals,
      (total, player) =>
        total - this.edgeOver(rounds, (player - starter + players) % players) * (1 - 1 / players),
    );
    const [calm, wild] = this.stretches.map((change) => {
      const stretch = 1 + change / Math.sqrt(rounds);
      const variance = rounds * stretch * stretch;
      const chances = expected.map((total, player) => {
        const others = expected.filter((_, other) => other !== player);
        return normalCdf((this.field(others, variance) - total) / (this.deviation * Math.sqrt(variance)));
      });
      return chances[seat] / chances.reduce((sum, chance) => sum + chance);
    });
    return (calm + wild) / 2;
  }

  /**
   * The total of one opponent who would be as hard to beat as all of these, with `rounds` to come: a soft minimum.
   * `threats` gets each one's share in it.
   */
  field(totals: ArrayLike<number>, rounds: number, threats?: Float64Array): number {
    const { length } = totals;
    if (length === 1) return totals[0];
    const softness = SOFTNESS * this.deviation * Math.sqrt(rounds);
    let lowest = totals[0];
    for (let index = 1; index < length; index++) lowest = Math.min(lowest, totals[index]);
    let sum = 0;
    for (let index = 0; index < length; index++) {
      const threat = exp(-Math.min(FAR_BEHIND, (totals[index] - lowest) / softness));
      if (threats !== undefined) threats[index] = threat;
      sum += threat;
    }
    for (let index = 0; threats !== undefined && index < length; index++) threats[index] /= sum;
    return lowest - softness * log(sum);
  }

  /**
   * `lead` is the `field` less this seat's total, and `place` how many seats after the starter it plays in the next of
   * `rounds`. A round in progress has the share `open` of its variance still to come.
   */
  chanceWithLead(lead: number, rounds: number, place: number, open = 0): number {
    return normalCdf((lead + this.edgeOver(rounds, place)) / (this.deviation * Math.sqrt(rounds + open)));
  }

  /** The points that the order of play is expected to gain the seat. */
  private edgeOver(rounds: number, place: number): number {
    const { starter, players } = this.rules;
    // Going round the table evens out. Who will lose or win a round is not known.
    const uneven =
      starter === "first" ? rounds : starter === "alternate" ? rounds % players : Math.min(1, rounds);
    let edge = 0;
    for (let round = 0; round < uneven; round++) {
      const then = starter === "first" ? place : (place - round + players) % players;
      edge += this.edge * (1 - (2 * then) / (players - 1));
    }
    return edge;
  }
}
