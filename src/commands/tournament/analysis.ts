// `tournament`: all against all on the same deals, and a rating for each bot.

import { InputError } from "../../core/errors.js";
import type { Batch, BatchResult } from "../../run/batch.js";
import { type Fault, FaultError } from "../../run/fault.js";
import { resolveBots } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import type { BotSpec } from "../../run/spec.js";
import { eloWithError } from "../../stats/elo.js";
import { rateInterval } from "../../stats/intervals.js";
import { type Rating, rateBots } from "../../stats/ratings.js";
import { entriesOf, type Histogram, type Tally } from "../../stats/tally.js";
import { sharedPoints } from "../experiment/contest.js";
import { notePairing } from "../experiment/pairing.js";
import { scheduleOf } from "../experiment/play-batch.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { matchupLabel, matchupPoints, matchupsOf, pointsProduct } from "./matchups.js";
import type { TournamentRequest } from "./options.js";
import { DEFAULT_GAMES } from "./options.js";
import { job as roundRobin } from "./round-robin.job.js";

const MOST_BOTS = 24;

export interface BotRating {
  readonly bot: string;
  readonly elo: number;
  readonly eloLow: number;
  readonly eloHigh: number;
  /** `lower`: it won everything, so it is at least `eloLow` and `eloHigh` is the end of the scale. `both`: it has no limit either way. */
  readonly bound: Rating["bound"];
}

export interface MatchupResult {
  readonly bot: string;
  readonly opponent: string;
  /** In a one-player game, a deal that both win or both lose is a draw between them. */
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  /** From this matchup alone, as "Elo ± error". */
  readonly elo: number;
  readonly eloError: number | null;
}

export interface TournamentFindings {
  /** How many games each matchup had. */
  readonly games: number;
  /** The strongest first. Those that are not bounds average 0. */
  readonly ratings: readonly BotRating[];
  /** Each matchup from both sides, in the order of the ratings. */
  readonly matchups: readonly MatchupResult[];
}

export type TournamentResult = TournamentFindings & RunSummary;

/** Units by the half-wins that `bot` took from `rival`. */
function pointsAgainst(tally: Tally, bot: number, rival: number, mostPoints: number): Histogram {
  if (bot <= rival) return matchupPoints(tally, [bot, rival]);
  const theirs = entriesOf(matchupPoints(tally, [rival, bot]));
  return Object.fromEntries(theirs.map(([points, count]) => [mostPoints - points, count]));
}

function standings(
  bots: readonly BotSpec[],
  tally: Tally,
  pairs: number,
  mostPoints: number,
): Omit<TournamentFindings, "games"> {
  const places = [...bots.keys()];
  const results = places.map((bot) => places.map((rival) => pointsAgainst(tally, bot, rival, mostPoints)));
  const total = (units: Histogram): number =>
    entriesOf(units).reduce((sum, [points, count]) => sum + points * count, 0);
  const ratings = rateBots({
    pairs,
    mostPoints,
    points: results.map((row) => row.map(total)),
    products: places.map((bot) => places.map((other) => pointsProduct(tally, bot, other))),
  });
  const ranked = places.toSorted((a, b) => ratings[b].value - ratings[a].value);
  const matchup = (bot: number, rival: number): MatchupResult => {
    const { value, low, high } = rateInterval(results[bot][rival], mostPoints);
    const { elo, error } = eloWithError(results[bot][rival], mostPoints);
    const names = { bot: bots[bot].label, opponent: bots[rival].label };
    return { ...names, winRate: value, winRateLow: low, winRateHigh: high, elo, eloError: error };
  };
  return {
    ratings: ranked.map((bot) => {
      const { value, low, high, bound } = ratings[bot];
      return { bot: bots[bot].label, elo: value, eloLow: low, eloHigh: high, bound };
    }),
    matchups: ranked.flatMap((bot) =>
      ranked.filter((rival) => rival !== bot).map((rival) => matchup(bot, rival)),
    ),
  };
}

/** Plays the batch, and files it as one part for each opponent, since a game is replayed from such a part. */
async function playHeadToHead(run: Run, batch: Batch): Promise<BatchResult> {
  const { bots } = batch.plan;
  const matchups = new Map(matchupsOf(bots).map((matchup) => [matchupLabel(bots, matchup), matchup]));
  const filed = (fault: Fault): Fault & { part: number } => {
    const [bot, rival] = matchups.get(fault.bot) ?? [0, 1];
    return { ...fault, bot: bots[bot].label, part: rival };
  };
  try {
    return await run.batchSoFar(batch);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    const { part, ...fault } = filed(error.fault);
    throw Object.assign(new FaultError(fault), { part });
  } finally {
    run.faults.push(...run.faults.splice(0).map(filed));
    for (const whole of run.parts.splice(0))
      for (let rival = 1; rival < bots.length; rival++)
        run.parts.push({ ...whole, bots: whole.bots.slice(0, rival), opponent: whole.bots[rival] });
  }
}

export async function planTournament(options: TournamentRequest): Promise<Analysis<TournamentFindings>> {
  const game = await resolveGame(options.game, options.rules);
  const entered = options.bots.length;
  if (entered < 2 || entered > MOST_BOTS)
    throw new InputError(`a tournament takes from 2 to ${MOST_BOTS} bots, not ${entered}.`);
  const bots = await resolveBots(options.bots, game.spec, options.allowCode);
  const schedule = scheduleOf(game, options, DEFAULT_GAMES);
  const { unit, tries, deals } = schedule;
  const headToHead = game.game.seats === 2;
  const mostPoints = sharedPoints({ headToHead, unit });

  return {
    command: "tournament",
    game,
    bots,
    settings: { deals: deals?.hash ?? null, tries },
    files: ["ratings.csv", "matchups.csv"],
    async execute(run) {
      notePairing(run, options, schedule);
      const plan = roundRobin.plan({
        game: game.spec,
        seed: run.seed,
        bots,
        tries,
        options: { unit, mostPoints },
      });
      const batch = { plan, label: game.spec.name, games: schedule.games, unit, deals };
      const { tally, games } = await (headToHead ? playHeadToHead(run, batch) : run.batchSoFar(batch));
      return { games, ...standings(bots, tally, (games / unit) * (tally.weight ?? 1), mostPoints) };
    },
  };
}
