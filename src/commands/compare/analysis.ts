// `compare`: is A stronger than B? Alone, each plays the same deals. Otherwise one A sits among Bs.
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../core/errors.js";
import { scheduleOf } from "../../run/deals/schedule.js";
import { type Arm, type Played, playInTurn } from "../../run/experiment.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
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
import type { Estimate } from "../../stats/estimate.js";
import { rateInterval } from "../../stats/intervals.js";
import { logLikelihoodRatio } from "../../stats/likelihood.js";
import { sampleOf } from "../../stats/sample.js";
import { anytimeInterval, nextLook } from "../../stats/sequential.js";
import { entriesOf, type Histogram } from "../../stats/tally.js";
import type { Analysis, ResultOf } from "../simulation/analysis.js";
import { meanPlaceOf } from "../simulation/bot-result.js";
import { keepReplays } from "../simulation/kept-games.js";
import { type CompareRequest, DEFAULT_CAP, type Requirement } from "./options.js";

interface Contest {
  readonly a: BotSpec;
  readonly b: BotSpec;
  readonly margin: number;
  /** Whether the run may stop early, so that its intervals must allow for it. */
  readonly sequential: boolean;
}

/** With more than two seats, B's win rate is that of each of its seats, and its counts are of all of them together. */
interface Side {
  readonly bot: string;
  readonly wins: number;
  readonly draws: number;
  readonly winRate: Estimate;
  /** Games lost by this bot's faults. */
  readonly forfeits: number;
}

type Comparison = ReturnType<typeof summarize>;
export type CompareFindings = Comparison & { readonly require?: Requirement; readonly passed?: boolean };
export type CompareResult = ResultOf<CompareFindings>;

/** The places of two bots that play alone. A tally has each bot's lead over the first. */
const [B, A] = [0, 1];

/** The deals by the points that A took, of `mostPoints` among so many `sharers`. */
function pairingOf(played: Played): { points: Histogram; mostPoints: number; sharers: number } {
  const { seats, mostPoints } = played;
  return seats === 1
    ? { points: played.sharedWithFirst(A), mostPoints: 2 * mostPoints, sharers: 2 }
    : { points: played.countsOf().points, mostPoints, sharers: seats };
}

function judge(
  { a, b, margin, sequential }: Contest,
  played: Played,
): { verdict: Verdict; difference: Estimate } {
  const { points, mostPoints, sharers } = pairingOf(played);
  const isMirror =
    isDeepStrictEqual({ ...a, label: b.label }, b) &&
    entriesOf(points).every(([taken]) => taken * sharers === mostPoints);
  // Two different bots that have tied so far may yet differ. A bot and itself cannot.
  if (isMirror) return { verdict: "equal", difference: { unit: "points", value: 0, low: 0, high: 0 } };
  const difference = sequential
    ? sequentialDifference(points, margin, mostPoints, sharers)
    : fixedDifference(points, mostPoints, sharers);
  return { verdict: verdictOf(difference, margin), difference };
}

function intervalFor({ margin, sequential }: Contest): typeof rateInterval {
  return sequential ? (units, most) => anytimeInterval(units, most, margin) : rateInterval;
}

function sidesOf(contest: Contest, played: Played, difference: Estimate): Side[] {
  const { seats, games, mostPoints } = played;
  if (seats === 1) {
    return [A, B].map((place) => {
      const { wins, draws, points, forfeits } = played.countsOf(place);
      const winRate = intervalFor(contest)(points, mostPoints);
      return { bot: played.arm.bots[place].label, wins, draws, winRate, forfeits };
    });
  }
  const { wins, draws, forfeits, opponentForfeits } = played.countsOf();
  const winRate = rescaled(difference, (lead) => shareAtLead(lead, seats), "rate");
  const theirs = rescaled(winRate, (share) => (1 - share) / (seats - 1));
  return [
    { bot: contest.a.label, wins, draws, winRate, forfeits },
    { bot: contest.b.label, wins: games - wins - draws, draws, winRate: theirs, forfeits: opponentForfeits },
  ];
}

/** Each is null if it cannot be told. */
function savings(margin: number, played: Played, sides: readonly Side[]) {
  const { seats, games, tally, arm } = played;
  const { unit } = arm.schedule;
  const { points, mostPoints, sharers } = pairingOf(played);
  const paired = dealVariance(points, mostPoints, sharers);
  const hasTries = unit > seats || (tally.weight ?? 1) < 1;
  const isKnown = paired !== 0 && !hasTries;
  // A draw of two is worth a half, so its square is a quarter. A larger table's draws are of many sizes.
  const unpaired = sides.reduce(
    (sum, { wins, draws, winRate }) => sum + (wins + draws / 4) / games - winRate.value ** 2,
    0,
  );
  return {
    /** About how many games the same interval would take without common deals. */
    gamesUnpaired: isKnown && seats <= 2 ? Math.round((games * unpaired) / paired) : null,
    /** About how many games a test of fixed length would need for this margin. */
    gamesFixed: isKnown ? dealsForFixedTest(paired, margin) * unit : null,
  };
}

function summarize(contest: Contest, played: Played) {
  const { margin, sequential } = contest;
  const { seats, games, tally, arm } = played;
  const { verdict, difference } = judge(contest, played);
  const { points, mostPoints, sharers } = pairingOf(played);
  const [a, b] = sidesOf(contest, played, difference);
  return {
    verdict,
    /** How many games each bot played. */
    games,
    /** A's win rate minus B's. */
    difference,
    margin,
    sequential,
    ...(seats > 1 && { fairShare: 1 / seats, meanPlace: meanPlaceOf(played, 0, intervalFor(contest)) }),
    ...(seats === 2 && { elo: rescaled(difference, (lead) => eloOf(shareAtLead(lead, seats)), "elo") }),
    /** Fishtest's figure, for a lead of the margin against no lead. The verdict does not depend on it. */
    logLikelihoodRatio: logLikelihoodRatio(
      sampleOf(points, mostPoints),
      1 / sharers,
      shareAtLead(margin, sharers),
    ),
    a,
    b,
    /** The deals by how many more games A won than each B. */
    pairs: entriesOf(points).map(([taken, count]) => ({
      lead: (arm.schedule.unit * (sharers * taken - mostPoints)) / ((sharers - 1) * mostPoints),
      count: count / (tally.weight ?? 1),
    })),
    ...savings(margin, played, [a, b]),
  };
}

/** A gate passes only on evidence: too few games to tell are a failure. */
function meets({ verdict, difference, margin }: Comparison, requirement: Requirement): boolean {
  return requirement === "stronger"
    ? verdict === "stronger"
    : verdict !== "weaker" && difference.low > -margin;
}

function atVerdict(contest: Contest, unit: number): Arm["stop"] {
  return {
    nextLook: (games) => nextLook(games / unit) * unit,
    isDone: (sofar) => judge(contest, sofar).verdict !== "undecided",
  };
}

export async function planCompare(options: CompareRequest): Promise<Analysis<CompareFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const { require: requirement, margin } = options;
  const sequential = options.games === undefined && options.deals === undefined;
  if (!sequential && options.maxGames !== undefined)
    throw new InputError(
      "--max-games caps a test that stops early, so it does not go with --games or --deals.",
    );
  const schedule = scheduleOf(game, options, options.maxGames ?? DEFAULT_CAP);
  const a = await resolveBot(options.a, game.spec, options.allowCode);
  const b = await resolveBot(options.b, game.spec, options.allowCode);
  const contest: Contest = { a, b, margin, sequential };
  const lineup = game.game.seats === 1 ? { bots: [b, a] } : { bots: [a], opponent: b };
  const arm: Arm = {
    game: game.spec,
    ...lineup,
    schedule,
    stop: sequential ? atVerdict(contest, schedule.unit) : undefined,
  };

  return {
    command: "compare",
    game,
    ...lineup,
    settings: { margin, sequential, deals: schedule.deals?.hash ?? null, tries: schedule.tries },
    files: ["comparison.csv", "pairs.csv"],
    async execute(run) {
      const [played] = await playInTurn(run, [arm]);
      await keepReplays(run, game.game, played);
      const comparison = summarize(contest, played);
      const gate = requirement && {
        require: requirement,
        passed: !run.partial && meets(comparison, requirement),
      };
      return { ...comparison, ...gate };
    },
  };
}
