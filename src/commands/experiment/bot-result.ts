// What one bot's tally says, with its intervals.
import { WIN } from "../../core/game.js";
import type { PlayTally } from "../../run/jobs/play-tally.js";
import { type Distribution, describeDistribution } from "../../stats/distribution.js";
import { meanInterval, rateInterval } from "../../stats/intervals.js";
import { entriesOf } from "../../stats/tally.js";
import { winRateOf } from "./play-batch.js";

export interface BotResult {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  readonly meanScore: number;
  /** Null unless at least two independent samples differ. */
  readonly meanScoreLow: number | null;
  readonly meanScoreHigh: number | null;
  readonly standardDeviation: number;
  readonly minScore: number;
  readonly maxScore: number;
  readonly quantiles: Distribution["quantiles"];
  readonly histogram: readonly { readonly score: number; readonly count: number }[];
  /** Totals over the games that were played out. */
  readonly moves: number;
  readonly turns: number;
  readonly rounds: number;
  readonly turnLimitRounds: number;
  /** Games lost by this bot's faults, and games won by its opponent's. They have no score. */
  readonly forfeits: number;
  readonly opponentForfeits: number;
  /** In a two-player game, how often whoever sat first won. One half is no advantage. */
  readonly firstSeatWinRate?: number;
  readonly firstSeatWinRateLow?: number;
  readonly firstSeatWinRateHigh?: number;
}

export function summarizeBot(
  bot: string,
  tally: PlayTally,
  games: number,
  unit: number,
  inPairs: boolean,
): BotResult {
  const { wins, draws, moves, turns, rounds, forfeits, opponentForfeits } = tally;
  const winRate = winRateOf(tally, unit);
  const scores = describeDistribution(tally.scores);
  const mean = meanInterval(tally.unitScores, unit);
  // The two means differ only where a forfeit has left part of a unit without a score.
  const shift = forfeits + opponentForfeits === 0 ? 0 : scores.mean - mean.value;
  const firstSeat = inPairs ? rateInterval(tally.firstSeat, unit * WIN) : undefined;
  return {
    bot,
    games,
    wins,
    draws,
    losses: games - wins - draws,
    winRate: winRate.value,
    winRateLow: winRate.low,
    winRateHigh: winRate.high,
    meanScore: scores.mean,
    meanScoreLow: mean.low === null ? null : mean.low + shift,
    meanScoreHigh: mean.high === null ? null : mean.high + shift,
    standardDeviation: Number.isNaN(scores.mean) ? Number.NaN : scores.standardDeviation,
    minScore: scores.min,
    maxScore: scores.max,
    quantiles: scores.quantiles,
    histogram: entriesOf(tally.scores).map(([score, count]) => ({ score, count })),
    moves,
    turns,
    rounds,
    turnLimitRounds: tally.cutRounds,
    forfeits,
    opponentForfeits,
    ...(firstSeat && {
      firstSeatWinRate: firstSeat.value,
      firstSeatWinRateLow: firstSeat.low,
      firstSeatWinRateHigh: firstSeat.high,
    }),
  };
}
