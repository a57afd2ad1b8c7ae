// `tournament`: all against all on the same deals, and a rating for each bot.

import { InputError } from "../../core/errors.js";
import { WIN } from "../../core/game.js";
import { seatsOf } from "../../core/seats.js";
import { scheduleOf } from "../../run/deals/schedule.js";
import { type Arm, type Played, playInTurn } from "../../run/experiment.js";
import { type Fault, FaultError } from "../../run/fault.js";
import { resolveBots } from "../../run/load/resolve-bot.js";
import { resolveGame } from "../../run/load/resolve-game.js";
import type { Run } from "../../run/run.js";
import { eloWithError } from "../../stats/elo.js";
import { rateInterval } from "../../stats/intervals.js";
import { rateBots } from "../../stats/ratings.js";
import { asSamples, entriesOf, type Histogram } from "../../stats/tally.js";
import type { Analysis, ResultOf } from "../simulation/analysis.js";
import { DEFAULT_GAMES, type TournamentRequest } from "./options.js";
import { cellName, companyAt, job as roundRobin, tableLabel } from "./round-robin.job.js";
import { meetingsOf, type Table, tablesFor } from "./tables.js";

const MOST_BOTS = 24;

export type TournamentFindings = ReturnType<typeof standings>;
export type TournamentResult = ResultOf<TournamentFindings>;

function standings(
  { arm, tally, games }: Played,
  tables: readonly Table[],
  seats: number,
  mostPoints: number,
) {
  const { bots, schedule } = arm;
  const { weight = 1 } = tally;
  const entrants = [...bots.keys()];
  const crosswise = <Cell>(cell: (bot: number, rival: number) => Cell): Cell[][] =>
    entrants.map((bot) => entrants.map((rival) => cell(bot, rival)));
  const meetings = meetingsOf(tables, bots.length);
  const results = crosswise((bot, rival): Histogram => {
    const units = asSamples(
      tally.histograms[cellName(Math.min(bot, rival), Math.max(bot, rival))] ?? {},
      tally,
    );
    const most = mostPoints * meetings[bot][rival];
    return bot < rival
      ? units
      : Object.fromEntries(entriesOf(units).map(([points, count]) => [most - points, count]));
  });
  const ratings = rateBots({
    deals: (games / schedule.unit) * weight,
    mostPoints,
    meetings,
    points: crosswise((bot, rival) =>
      entriesOf(results[bot][rival]).reduce((sum, [points, count]) => sum + points * count, 0),
    ),
    products: crosswise((bot, other) => tally.sums[cellName(bot, other)] * weight),
  });
  const matchup = (bot: number, rival: number) => {
    const [units, most] = [results[bot][rival], mostPoints * meetings[bot][rival]];
    const { elo, error } = eloWithError(units, most);
    return {
      bot: bots[bot].label,
      opponent: bots[rival].label,
      /** Those that both played in. */
      games: games * tables.filter((table) => table.includes(bot) && table.includes(rival)).length,
      /** How often the bot is placed higher, with a tie as half. Alone, a deal that both win or both lose is a tie. */
      winRate: rateInterval(units, most),
      /** From this matchup alone, as "Elo ± error". */
      elo,
      eloError: error,
    };
  };
  const ranked = entrants.toSorted((a, b) => ratings[b].value - ratings[a].value);
  return {
    /** How many games each table had. With one seat or two, a table is a matchup. */
    games,
    seats,
    /** Who sat together. */
    tables: tables.map((table) => table.map((entrant) => bots[entrant].label)),
    /** The strongest first. Those that are not bounds average 0. */
    ratings: ranked.map((bot) => ({ bot: bots[bot].label, elo: ratings[bot], bound: ratings[bot].bound })),
    /** Each matchup from both sides, in the order of the ratings. */
    matchups: ranked.flatMap((bot) =>
      ranked.filter((rival) => rival !== bot).map((rival) => matchup(bot, rival)),
    ),
  };
}

/** Plays the arm, and files it as one part for each company that a table's first bot has, since a game is replayed from such a part. */
async function playTables(run: Run, arm: Arm, tables: readonly Table[]): Promise<Played[]> {
  const { bots } = arm;
  const companyOf = (table: Table): string => table.slice(1).join();
  const companies = [...new Set(tables.map(companyOf))];
  const filed = (fault: Fault): Fault & { part: number } => {
    const table = tables.find((each) => tableLabel(bots, each) === fault.bot) ?? tables[0];
    return { ...fault, bot: bots[table[0]].label, part: 1 + companies.indexOf(companyOf(table)) };
  };
  try {
    return await playInTurn(run, [arm]);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    const { part, ...fault } = filed(error.fault);
    throw new FaultError(fault, part);
  } finally {
    run.faults.push(...run.faults.splice(0).map(filed));
    for (const whole of run.parts.splice(0)) {
      for (const company of companies) {
        const own = tables.filter((table) => companyOf(table) === company);
        run.parts.push({
          ...whole,
          bots: own.map(([first]) => whole.bots[first]),
          ...companyAt(whole.bots, own[0]),
        });
      }
    }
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
  const seats = seatsOf(game.game, game.spec.rules);
  const tables = tablesFor(bots.length, seats);
  // Two who play alone each have a game's half-wins to win or to miss.
  const mostPoints = (seats === 1 ? 2 : 1) * unit * WIN;
  const arm: Arm = {
    game: game.spec,
    bots,
    schedule,
    job: (fields) => roundRobin.plan({ ...fields, options: { unit, mostPoints } }),
  };

  return {
    command: "tournament",
    game,
    bots,
    settings: { deals: deals?.hash ?? null, tries },
    files: ["ratings.csv", "matchups.csv"],
    async execute(run) {
      const [played] = await (seats === 1 ? playInTurn(run, [arm]) : playTables(run, arm, tables));
      return standings(played, tables, seats, mostPoints);
    },
  };
}
