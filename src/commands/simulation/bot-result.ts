// What one bot's tally says, with its intervals.
import type { Played } from "../../run/experiment.js";
import { rescaled } from "../../stats/difference.js";
import { describeDistribution } from "../../stats/distribution.js";
import type { Estimate, Flat, OpenEstimate } from "../../stats/estimate.js";
import { meanInterval, rateInterval } from "../../stats/intervals.js";
import { countOf, entriesOf } from "../../stats/tally.js";

/** A place lies between two limits as a rate does, so it takes the same interval. */
export function meanPlaceOf(played: Played, bot: number, interval = rateInterval): Estimate {
  const { seats, mostPoints } = played;
  const { points, places } = played.countsOf(bot);
  if (seats === 2) return rescaled(interval(points, mostPoints), (rate) => 2 - rate, "number");
  const behindFirst = entriesOf(places).map(([doubled, units]) => [doubled - 2 * seats, units]);
  const share = interval(Object.fromEntries(behindFirst), 2 * seats * (seats - 1));
  return rescaled(share, (behind) => 1 + (seats - 1) * behind, "number");
}

/** It has no interval unless at least two independent samples differ. */
function meanScoreOf(played: Played, bot: number, value: number): OpenEstimate {
  const { unitScores, forfeits, opponentForfeits } = played.countsOf(bot);
  const mean = meanInterval(unitScores, played.arm.schedule.unit);
  // The two means differ only where a forfeit has left part of a unit without a score.
  const shift = forfeits + opponentForfeits === 0 ? 0 : value - mean.value;
  const [low, high] = [mean.low, mean.high].map((end) => (end === null ? null : end + shift));
  return { ...mean, value, low, high };
}

function amongOthers(played: Played, bot: number) {
  const { firstSeat, laterSeats } = played.countsOf(bot);
  const [first, ...later] = [firstSeat, ...laterSeats].map((units) => rateInterval(units, played.mostPoints));
  const rates = [first, ...(played.seats === 2 ? [rescaled(first, (rate) => 1 - rate)] : later)];
  return {
    firstSeatWinRate: first,
    /** The win rate of each of several equal players: 1 in the number of seats. */
    fairShare: 1 / played.seats,
    /** From 1. Those who tie share their places. */
    meanPlace: meanPlaceOf(played, bot),
    /** How often whoever sat in each seat won. */
    seats: rates.map((winRate, index) => ({ seat: index + 1, winRate })),
  };
}

export function summarizeBot(played: Played, bot = 0) {
  const { arm, games, seats } = played;
  const tally = played.countsOf(bot);
  const { wins, draws } = tally;
  const scores = describeDistribution(tally.scores);
  // A run that an earlier release began has no scores for its first wins.
  const knowsWins = seats === 1 && countOf(tally.wonScores) === wins;
  return {
    bot: arm.bots[bot].label,
    games,
    wins,
    /** Any win that was shared. */
    draws,
    losses: games - wins - draws,
    winRate: played.winRate(bot),
    meanScore: meanScoreOf(played, bot, scores.mean),
    standardDeviation: Number.isNaN(scores.mean) ? Number.NaN : scores.standardDeviation,
    minScore: scores.min,
    maxScore: scores.max,
    quantiles: scores.quantiles,
    /** In a one-player game, `wins` is how many of the `count` were won. */
    histogram: entriesOf(tally.scores).map(([score, count]) => ({
      score,
      count,
      ...(knowsWins && { wins: tally.wonScores[score] ?? 0 }),
    })),
    ...(seats > 1 && amongOthers(played, bot)),
    /** These four are totals over the games that were played out. */
    moves: tally.moves,
    turns: tally.turns,
    rounds: tally.rounds,
    turnLimitRounds: tally.cutRounds,
    /** Games lost by this bot's faults, and games ended by an opponent's. They have no score. */
    forfeits: tally.forfeits,
    opponentForfeits: tally.opponentForfeits,
  };
}

export type BotSummary = ReturnType<typeof summarizeBot>;
export type BotResult = Flat<BotSummary>;
