// What the games of two bots say about which is stronger. Alone, each plays the same deals. Otherwise one A sits among Bs.
import { isDeepStrictEqual } from "node:util";
import { type Fields, fieldsOf } from "../../report/figure.js";
import type { Played } from "../../run/experiment.js";
import type { BotSpec } from "../../run/spec.js";
import {
  dealsForFixedTest,
  dealVariance,
  fixedDifference,
  rescaled,
  sequentialDifference,
  shareAtLead,
  type Verdict,
  verdictOf,
} from "../../stats/difference.js";
import { eloOf } from "../../stats/elo.js";
import type { Estimate } from "../../stats/intervals.js";
import { logLikelihoodRatio } from "../../stats/likelihood.js";
import { sampleOf } from "../../stats/sample.js";
import { anytimeInterval } from "../../stats/sequential.js";
import { entriesOf, type Histogram } from "../../stats/tally.js";
import { meanPlaceOf } from "../simulation/bot-result.js";

export interface Contest {
  readonly a: BotSpec;
  readonly b: BotSpec;
  readonly margin: number;
  readonly sequential: boolean;
}

/** With more than two seats, B's win rate is that of each of its seats, and its counts are of all of them together. */
export interface Side extends Fields<"winRate"> {
  readonly bot: string;
  readonly wins: number;
  readonly draws: number;
  /** Games lost by this bot's faults. */
  readonly forfeits: number;
}

/** `difference` is A's win rate minus B's. `elo` is A's lead in a game of two players. */
export interface Comparison
  extends Fields<"difference">,
    Partial<Fields<"elo">>,
    Partial<Fields<"meanPlace">> {
  readonly verdict: Verdict;
  /** How many games each bot played. */
  readonly games: number;
  readonly margin: number;
  /** Whether the run could stop early, so that its intervals are those that allow for it. */
  readonly sequential: boolean;
  /** In a game of several players, the win rate of each of equal players. */
  readonly fairShare?: number;
  /** Fishtest's figure, for a lead of the margin against no lead. The verdict does not depend on it. */
  readonly logLikelihoodRatio: number;
  readonly a: Side;
  readonly b: Side;
  /** The deals by how many more games A won than each B. */
  readonly pairs: readonly { readonly lead: number; readonly count: number }[];
  /** About how many games the same interval would take without common deals. Null if it cannot be told. */
  readonly gamesUnpaired: number | null;
  /** About how many games a test of fixed length would need for this margin. Null if it cannot be told. */
  readonly gamesFixed: number | null;
}

/** The places of two bots that play alone. A tally has each bot's lead over the first. */
const [B, A] = [0, 1];

/** The deals by the points that A took, of `mostPoints` among so many `sharers`. */
function pairingOf(played: Played): { points: Histogram; mostPoints: number; sharers: number } {
  const { seats, mostPoints } = played;
  return seats === 1
    ? { points: played.sharedWithFirst(A), mostPoints: 2 * mostPoints, sharers: 2 }
    : { points: played.countsOf().points, mostPoints, sharers: seats };
}

export function judge(
  { a, b, margin, sequential }: Contest,
  played: Played,
): Estimate & { readonly verdict: Verdict } {
  const { points, mostPoints, sharers } = pairingOf(played);
  const isMirror =
    isDeepStrictEqual({ ...a, label: b.label }, b) &&
    entriesOf(points).every(([taken]) => taken * sharers === mostPoints);
  // Two different bots that have tied so far may yet differ. A bot and itself cannot.
  if (isMirror) return { unit: "points", value: 0, low: 0, high: 0, verdict: "equal" };
  const difference = sequential
    ? sequentialDifference(points, margin, mostPoints, sharers)
    : fixedDifference(points, mostPoints, sharers);
  return { ...difference, verdict: verdictOf(difference, margin) };
}

function sidesOf({ a, b, margin, sequential }: Contest, played: Played, difference: Estimate): Side[] {
  const { seats, games, mostPoints } = played;
  const side = (
    bot: BotSpec,
    { wins, draws, forfeits }: Pick<Side, "wins" | "draws" | "forfeits">,
    rate: Estimate,
  ): Side => ({
    bot: bot.label,
    wins,
    draws,
    ...fieldsOf("winRate", rate),
    forfeits,
  });
  if (seats === 1) {
    const rateOf = (place: number): Estimate =>
      sequential ? anytimeInterval(played.countsOf(place).points, mostPoints, margin) : played.winRate(place);
    return [side(a, played.countsOf(A), rateOf(A)), side(b, played.countsOf(B), rateOf(B))];
  }
  const own = played.countsOf();
  const theirs = { wins: games - own.wins - own.draws, draws: own.draws, forfeits: own.opponentForfeits };
  const rate = rescaled(difference, (lead) => shareAtLead(lead, seats));
  return [
    side(a, own, rate),
    side(
      b,
      theirs,
      rescaled(rate, (share) => (1 - share) / (seats - 1)),
    ),
  ];
}

function savings(
  margin: number,
  played: Played,
  sides: readonly Side[],
): Pick<Comparison, "gamesUnpaired" | "gamesFixed"> {
  const { seats, games, tally, arm } = played;
  const { unit } = arm.schedule;
  const { points, mostPoints, sharers } = pairingOf(played);
  const paired = dealVariance(points, mostPoints, sharers);
  const hasTries = unit > seats || (tally.weight ?? 1) < 1;
  if (paired === 0 || hasTries) return { gamesUnpaired: null, gamesFixed: null };
  // A draw of two is worth a half, so its square is a quarter. A larger table's draws are of many sizes.
  const unpaired = sides.reduce(
    (sum, { wins, draws, winRate }) => sum + (wins + draws / 4) / games - winRate ** 2,
    0,
  );
  return {
    gamesUnpaired: seats > 2 ? null : Math.round((games * unpaired) / paired),
    gamesFixed: dealsForFixedTest(paired, margin) * unit,
  };
}

export function summarizeContest(contest: Contest, played: Played): Comparison {
  const { margin, sequential } = contest;
  const { seats, games, tally, arm } = played;
  const { verdict, ...difference } = judge(contest, played);
  const { points, mostPoints, sharers } = pairingOf(played);
  const [a, b] = sidesOf(contest, played, difference);
  const placeInterval = sequential
    ? (units: Histogram, most: number) => anytimeInterval(units, most, margin)
    : undefined;
  return {
    verdict,
    games,
    ...fieldsOf("difference", difference),
    margin,
    sequential,
    ...(seats > 1 && {
      fairShare: 1 / seats,
      ...fieldsOf("meanPlace", meanPlaceOf(played, 0, placeInterval)),
    }),
    ...(seats === 2 &&
      fieldsOf(
        "elo",
        rescaled(difference, (lead) => eloOf(shareAtLead(lead, seats))),
      )),
    logLikelihoodRatio: logLikelihoodRatio(
      sampleOf(points, mostPoints),
      1 / sharers,
      shareAtLead(margin, sharers),
    ),
    a,
    b,
    pairs: entriesOf(points).map(([taken, count]) => ({
      lead: (arm.schedule.unit * (sharers * taken - mostPoints)) / ((sharers - 1) * mostPoints),
      count: count / (tally.weight ?? 1),
    })),
    ...savings(margin, played, [a, b]),
  };
}
