// What the tally of two bots' games says about which is stronger.
import { isDeepStrictEqual } from "node:util";
import { WIN } from "../../core/game.js";
import { type PlayTally, readPlayTally } from "../../run/jobs/play-tally.js";
import type { BotSpec } from "../../run/spec.js";
import {
  fixedDifference,
  pairsForFixedTest,
  pairVariance,
  sequentialDifference,
  shareOf,
  type Verdict,
  verdictOf,
} from "../../stats/difference.js";
import { eloOf } from "../../stats/elo.js";
import type { Estimate } from "../../stats/intervals.js";
import { logLikelihoodRatio } from "../../stats/likelihood.js";
import { sampleOf } from "../../stats/sample.js";
import { anytimeInterval } from "../../stats/sequential.js";
import { entriesOf, type Histogram, type Tally } from "../../stats/tally.js";
import { type Lineup, winRateOf } from "./play-batch.js";

export interface Contest {
  readonly a: BotSpec;
  readonly b: BotSpec;
  /** Whether they play each other, or each plays the same deals alone. */
  readonly headToHead: boolean;
  readonly unit: number;
  readonly margin: number;
  readonly sequential: boolean;
}

export interface Side {
  readonly bot: string;
  readonly wins: number;
  readonly draws: number;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  /** Games lost by this bot's faults. */
  readonly forfeits: number;
}

export interface Comparison {
  readonly verdict: Verdict;
  /** How many games each bot played. */
  readonly games: number;
  /** A's win rate minus B's. */
  readonly difference: number;
  readonly differenceLow: number;
  readonly differenceHigh: number;
  readonly margin: number;
  /** Whether the run could stop early, so that its intervals are those that allow for it. */
  readonly sequential: boolean;
  /** In a two-player game, A's lead on the Elo scale. */
  readonly elo?: number;
  readonly eloLow?: number;
  readonly eloHigh?: number;
  /** Fishtest's figure, for a lead of the margin against no lead. The verdict does not depend on it. */
  readonly logLikelihoodRatio: number;
  readonly a: Side;
  readonly b: Side;
  /** The pairs, or shared deals, by how many more games A won than B. */
  readonly pairs: readonly { readonly lead: number; readonly count: number }[];
  /** About how many games the same interval would take without common deals. Null if it cannot be told. */
  readonly gamesUnpaired: number | null;
  /** About how many games a test of fixed length would need for this margin. Null if it cannot be told. */
  readonly gamesFixed: number | null;
}

/** Alone, B goes first, since a tally has each bot's lead over the first. */
export function lineupOf({ a, b, headToHead }: Contest): Pick<Lineup, "bots" | "opponent"> {
  return headToHead ? { bots: [a], opponent: b } : { bots: [b, a] };
}

/** The half-wins that A and B share out in a unit. */
export function sharedPoints({ headToHead, unit }: Pick<Contest, "headToHead" | "unit">): number {
  return (headToHead ? 1 : 2) * unit * WIN;
}

/** Units by A's part of `sharedPoints`. */
function pointsOfA(contest: Contest, tally: Tally): Histogram {
  if (contest.headToHead) return readPlayTally(tally, 0).points;
  const leads = entriesOf(readPlayTally(tally, 1).lead);
  return Object.fromEntries(leads.map(([lead, count]) => [sharedPoints(contest) / 2 + lead, count]));
}

export function judge(contest: Contest, tally: Tally): Estimate & { readonly verdict: Verdict } {
  const { a, b, margin } = contest;
  const points = pointsOfA(contest, tally);
  const isMirror =
    isDeepStrictEqual({ ...a, label: b.label }, b) &&
    entriesOf(points).every(([taken]) => taken === sharedPoints(contest) / 2);
  // Two different bots that have tied so far may yet differ. A bot and itself cannot.
  if (isMirror) return { value: 0, low: 0, high: 0, verdict: "equal" };
  const difference = contest.sequential
    ? sequentialDifference(points, margin)
    : fixedDifference(points, sharedPoints(contest));
  return { ...difference, verdict: verdictOf(difference, margin) };
}

function sideOf(bot: BotSpec, counts: Pick<PlayTally, "wins" | "draws" | "forfeits">, rate: Estimate): Side {
  const { wins, draws, forfeits } = counts;
  return {
    bot: bot.label,
    wins,
    draws,
    winRate: rate.value,
    winRateLow: rate.low,
    winRateHigh: rate.high,
    forfeits,
  };
}

function sidesOf(
  contest: Contest,
  tally: Tally,
  games: number,
  { value, low, high }: Estimate,
): [Side, Side] {
  const { a, b, unit, margin } = contest;
  if (!contest.headToHead) {
    const alone = (bot: BotSpec, own: PlayTally): Side =>
      sideOf(
        bot,
        own,
        contest.sequential ? anytimeInterval(own.points, unit * WIN, margin) : winRateOf(own, unit),
      );
    return [alone(a, readPlayTally(tally, 1)), alone(b, readPlayTally(tally, 0))];
  }
  const own = readPlayTally(tally, 0);
  const theirs = { wins: games - own.wins - own.draws, draws: own.draws, forfeits: own.opponentForfeits };
  return [
    sideOf(a, own, { value: shareOf(value), low: shareOf(low), high: shareOf(high) }),
    sideOf(b, theirs, { value: shareOf(-value), low: shareOf(-high), high: shareOf(-low) }),
  ];
}

function savings(
  contest: Contest,
  tally: Tally,
  games: number,
  sides: readonly Side[],
): Pick<Comparison, "gamesUnpaired" | "gamesFixed"> {
  const paired = pairVariance(pointsOfA(contest, tally));
  const hasTries = !contest.headToHead && (contest.unit > 1 || (tally.weight ?? 1) < 1);
  if (paired === 0 || hasTries) return { gamesUnpaired: null, gamesFixed: null };
  // A draw is worth a half, so its square is a quarter.
  const unpaired = sides.reduce(
    (sum, side) => sum + (side.wins + side.draws / 4) / games - side.winRate ** 2,
    0,
  );
  return {
    gamesUnpaired: Math.round((games * unpaired) / paired),
    gamesFixed: pairsForFixedTest(paired, contest.margin) * contest.unit,
  };
}

export function summarizeContest(contest: Contest, tally: Tally, games: number): Comparison {
  const { margin, sequential } = contest;
  const { verdict, ...difference } = judge(contest, tally);
  const points = pointsOfA(contest, tally);
  const most = sharedPoints(contest);
  const [a, b] = sidesOf(contest, tally, games, difference);
  return {
    verdict,
    games,
    difference: difference.value,
    differenceLow: difference.low,
    differenceHigh: difference.high,
    margin,
    sequential,
    ...(contest.headToHead && {
      elo: eloOf(a.winRate),
      eloLow: eloOf(a.winRateLow),
      eloHigh: eloOf(a.winRateHigh),
    }),
    logLikelihoodRatio: logLikelihoodRatio(sampleOf(points, most), shareOf(0), shareOf(margin)),
    a,
    b,
    pairs: entriesOf(points).map(([taken, count]) => ({
      lead: (contest.unit * (2 * taken - most)) / most,
      count: count / (tally.weight ?? 1),
    })),
    ...savings(contest, tally, games, [a, b]),
  };
}
