// The chance of a Golf match from the totals, if each round to come adds a roughly normal score to each.
import { exp, log, logistic } from "../../../ai/math.js";
import { normalCdf } from "../../../ai/normal.js";
import { KING } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import { defaultsOf } from "../../../core/settings.js";
import { golfPoints } from "./scorer.js";
import { type GolfRules, golf4Switches, golf6Switches, golfDeck, type Slots } from "./switches.js";

/**
 * Fitted to matches between experts. The lists go by the number of players, from two. `deviation` is roughly that of the
 * difference that a round makes between two totals, and `edge` the points that starting it gains. Stored weights learned
 * their values in this rough deviation, so it must stay as it is. Chances correct it.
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
/** Starting counts for as much as the round is a race. These multiply the edge again, and a penalty halves or ends it. */
const RACE = { lastTurn: 0.72, flipOnDrop: 1.25, halvedBy: 13, goneInCrowd: 10 };

/** Six cards: what the rough deviation is multiplied by under each rule. */
const SIX = { lastTurn: 0.9, flipOnDrop: 1.06 };
/** From this penalty the expert seldom knocks, and long rounds leave every layout low. */
const FEARED = 8;
/** Four cards: the same multiple for two players, at each of these penalties. */
const FOUR = { penalties: [0, FEARED - 1, FEARED, 20], multiples: [1.09, 1.43, 1.15, 0.82] };
/** For more players. A lesser penalty takes this off for each of its points and each player beyond three. */
const FOUR_IN_CROWD = { usual: 1.14, perPointAndPlayer: 0.023, feared: 0.45 };
/** The log-odds of four alike, which at best every other layout makes. The expert tries for a large prize, and in a long round. */
const FOUR_ALIKE = { usual: -2.92, perPoint: 0.09, perPenalty: 0.19, tripleIsPair: -2.9 };
/** For each deviation of `edge`: the correlation of two players' result with their last, if its winner starts. */
const STREAK = 0.8;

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

/** The value at `x` of the line through these points, which is level beyond them. */
function along(xs: readonly number[], ys: readonly number[], x: number): number {
  const next = xs.findIndex((each) => each > x);
  if (next < 0) return ys[ys.length - 1];
  return ys[next - 1] + ((ys[next] - ys[next - 1]) * (x - xs[next - 1])) / (xs[next] - xs[next - 1]);
}

/** The true deviation of a round, from the `rough` one. */
function corrected(slots: Slots, rules: GolfRules, rough: number): number {
  if (slots === 6)
    return rough * (rules.lastTurn ? SIX.lastTurn : 1) * (rules.flipOnDrop ? SIX.flipOnDrop : 1);
  const { knockPenalty = 0, fourValue = 0, triple, players } = rules;
  const inCrowd =
    knockPenalty >= FEARED
      ? FOUR_IN_CROWD.feared
      : FOUR_IN_CROWD.usual - FOUR_IN_CROWD.perPointAndPlayer * knockPenalty * (players - 3);
  const ordinary = rough * (players > 2 ? inCrowd : along(FOUR.penalties, FOUR.multiples, knockPenalty));
  const prize = Math.max(0, -fourValue);
  const { usual, perPoint, perPenalty, tripleIsPair } = FOUR_ALIKE;
  const length = perPenalty * Math.min(PENALTY.full, knockPenalty);
  const four = logistic(usual + perPoint * prize + length + (triple === "pair" ? tripleIsPair : 0)) / 2;
  return Math.sqrt(ordinary * ordinary + 2 * four * (1 - four) * prize * prize);
}

/** `threats` gets the share of each total in it. */
function softMinimum(totals: ArrayLike<number>, softness: number, threats?: Float64Array): number {
  const { length } = totals;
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

export class GolfMatchOdds {
  readonly deviation: number;
  private readonly rough: number;
  /** The rough deviation as a multiple of that for two players under the default rules. */
  readonly scale: number;
  private readonly edge: number;
  /** A lead is less safe if winning a round helps to win the next, and safer if losing does. */
  private readonly streak: number;
  private readonly stretches: readonly number[];

  constructor(
    slots: Slots,
    private readonly rules: GolfRules,
  ) {
    const { deviation, edge } = ROUND[slots];
    const spread =
      spreadOf(slots, rules) / spreadOf(slots, defaultsOf(slots === 4 ? golf4Switches : golf6Switches));
    this.rough = deviation[rules.players - 2] * spread;
    this.deviation = corrected(slots, rules, this.rough);
    this.stretches = CALM_AND_WILD[slots];
    this.scale = this.rough / deviation[0];
    const race = rules.lastTurn ? RACE.lastTurn : rules.flipOnDrop ? RACE.flipOnDrop : 1;
    const { knockPenalty = 0, players, starter } = rules;
    const fear =
      players === 2
        ? 1 / (1 + knockPenalty / RACE.halvedBy)
        : Math.max(0, 1 - knockPenalty / RACE.goneInCrowd);
    this.edge = edge[players - 2] * spread * race * fear;
    const sign = starter === "winner" ? 1 : starter === "loser" ? -1 : 0;
    this.streak = (sign * STREAK * this.edge) / this.deviation / Math.sqrt(players - 1);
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
      const deviation = this.deviationOver(rounds) * (1 + change / Math.sqrt(rounds));
      const chances = expected.map((total, player) => {
        const others = expected.filter((_, other) => other !== player);
        return normalCdf((softMinimum(others, SOFTNESS * deviation) - total) / deviation);
      });
      return chances[seat] / chances.reduce((sum, chance) => sum + chance);
    });
    return (calm + wild) / 2;
  }

  /**
   * The total of one opponent who would be as hard to beat as all of these, with `rounds` to come, as the weights learned it.
   */
  field(totals: ArrayLike<number>, rounds: number, threats?: Float64Array): number {
    return totals.length === 1
      ? totals[0]
      : softMinimum(totals, SOFTNESS * this.rough * Math.sqrt(rounds), threats);
  }

  /**
   * `lead` is the `field` of `others` less this seat's total, and `place` how many seats after the starter it plays in the next of
   * `rounds`. A round in progress has the share `open` of its variance still to come.
   */
  chanceWithLead(lead: number, others: ArrayLike<number>, rounds: number, place: number, open = 0): number {
    const deviation = this.deviationOver(rounds + open);
    const correction = softMinimum(others, SOFTNESS * deviation) - this.field(others, rounds + open);
    return normalCdf((lead + correction + this.edgeOver(rounds, place)) / deviation);
  }

  private deviationOver(rounds: number): number {
    return this.deviation * Math.sqrt(rounds + 2 * this.streak * Math.max(0, rounds - 1));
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
