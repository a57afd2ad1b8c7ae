// What one bot's tally says, with its intervals.
import { type Fields, fieldsOf } from "../../report/figure.js";
import type { Played } from "../../run/experiment.js";
import { rescaled } from "../../stats/difference.js";
import { type Distribution, describeDistribution } from "../../stats/distribution.js";
import { type Estimate, meanInterval, rateInterval } from "../../stats/intervals.js";
import { countOf, entriesOf } from "../../stats/tally.js";

/** How often whoever sat in one seat won. The fair share is no advantage. */
export interface SeatResult extends Fields<"winRate"> {
  /** From 1. */
  readonly seat: number;
}

export interface BotResult
  extends Fields<"winRate">,
    // Its ends are null unless at least two independent samples differ.
    Fields<"meanScore", number | null>,
    // The rest are for games of several players. A place is from 1, and those who tie share their places.
    Partial<Fields<"meanPlace">>,
    Partial<Fields<"firstSeatWinRate">> {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  /** Any win that was shared. */
  readonly draws: number;
  readonly losses: number;
  /** The win rate of each of several equal players: 1 in the number of seats. */
  readonly fairShare?: number;
  readonly seats?: readonly SeatResult[];
  readonly standardDeviation: number;
  readonly minScore: number;
  readonly maxScore: number;
  readonly quantiles: Distribution["quantiles"];
  /** In a one-player game, `wins` is how many of the `count` were won. */
  readonly histogram: readonly { readonly score: number; readonly count: number; readonly wins?: number }[];
  /** Totals over the games that were played out. */
  readonly moves: number;
  readonly turns: number;
  readonly rounds: number;
  readonly turnLimitRounds: number;
  /** Games lost by this bot's faults, and games ended by an opponent's. They have no score. */
  readonly forfeits: number;
  readonly opponentForfeits: number;
}

/** A place lies between two limits as a rate does, so it takes the same interval. */
export function meanPlaceOf(played: Played, bot: number, interval = rateInterval): Estimate {
  const { seats, mostPoints } = played;
  const { points, places } = played.countsOf(bot);
  if (seats === 2) return rescaled(interval(points, mostPoints), (rate) => 2 - rate);
  const behindFirst = entriesOf(places).map(([doubled, units]) => [doubled - 2 * seats, units]);
  return rescaled(
    interval(Object.fromEntries(behindFirst), 2 * seats * (seats - 1)),
    (share) => 1 + (seats - 1) * share,
  );
}

function tableFields(played: Played, bot: number): Partial<BotResult> {
  const { firstSeat, laterSeats } = played.countsOf(bot);
  const [first, ...later] = [firstSeat, ...laterSeats].map((units) => rateInterval(units, played.mostPoints));
  const rates = [first, ...(played.seats === 2 ? [rescaled(first, (rate) => 1 - rate)] : later)];
  return {
    fairShare: 1 / played.seats,
    ...fieldsOf("meanPlace", meanPlaceOf(played, bot)),
    ...fieldsOf("firstSeatWinRate", first),
    seats: rates.map((rate, index) => ({ seat: index + 1, ...fieldsOf("winRate", rate) })),
  };
}

export function summarizeBot(played: Played, bot = 0): BotResult {
  const { arm, games, seats } = played;
  const tally = played.countsOf(bot);
  const { wins, draws, moves, turns, rounds, forfeits, opponentForfeits } = tally;
  const scores = describeDistribution(tally.scores);
  const mean = meanInterval(tally.unitScores, arm.schedule.unit);
  // The two means differ only where a forfeit has left part of a unit without a score.
  const shift = forfeits + opponentForfeits === 0 ? 0 : scores.mean - mean.value;
  const [low, high] = [mean.low, mean.high].map((end) => (end === null ? null : end + shift));
  // A run that an earlier release began has no scores for its first wins.
  const knowsWins = seats === 1 && countOf(tally.wonScores) === wins;
  return {
    bot: arm.bots[bot].label,
    games,
    wins,
    draws,
    losses: games - wins - draws,
    ...fieldsOf("winRate", played.winRate(bot)),
    ...fieldsOf("meanScore", { value: scores.mean, low, high }),
    standardDeviation: Number.isNaN(scores.mean) ? Number.NaN : scores.standardDeviation,
    minScore: scores.min,
    maxScore: scores.max,
    quantiles: scores.quantiles,
    histogram: entriesOf(tally.scores).map(([score, count]) => ({
      score,
      count,
      ...(knowsWins && { wins: tally.wonScores[score] ?? 0 }),
    })),
    moves,
    turns,
    rounds,
    turnLimitRounds: tally.cutRounds,
    forfeits,
    opponentForfeits,
    ...(seats > 1 && tableFields(played, bot)),
  };
}
