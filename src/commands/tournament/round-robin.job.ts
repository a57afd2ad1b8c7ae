// Plays every table on each deal in turn, so that the luck which they share can be counted. In each game, two
// entrants share out two half-wins: both go to the one who is placed higher.
import { WIN } from "../../core/game.js";
import { type Fault, FaultError } from "../../run/fault.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { type Chunk, type Opponents, seatOpponents } from "../../run/plan.js";
import type { BotSpec } from "../../run/spec.js";
import { addCount, emptyTally } from "../../stats/tally.js";
import { type Table, tablesFor } from "./tables.js";

/** `mostPoints` is the half-wins that two entrants share out over a unit at one table. */
type RoundRobinOptions = { readonly unit: number; readonly mostPoints: number };

/** Adds the half-wins that the row's entrant took from the column's, in the unit that starts at game `first`. */
type Round = (first: number, taken: number[][]) => void;

/**
 * Names a histogram, of units by the half-wins that the earlier entrant took from the later. It also names a sum,
 * over the units, of the one's half-wins against everyone times the other's.
 */
export function cellName(row: number, column: number): string {
  return `${row}.${column}`;
}

/** What a fault has for its `bot`, since a bot's game n is played at many tables. */
export function tableLabel(bots: readonly BotSpec[], table: Table): string {
  return JSON.stringify(table.map((entrant) => bots[entrant].label));
}

/** Who sits with a table's first entrant. A player gains from the one before it, so their order changes by the deal. */
export function companyAt(bots: readonly BotSpec[], table: Table): Opponents {
  return {
    ...seatOpponents(table.slice(1).map((entrant) => bots[entrant])),
    ...(table.length > 2 && { shuffled: true }),
  };
}

/** Each bot plays the deal once for all its matchups, and takes the half-wins that its rival missed too. */
function alone(runner: GameRunner, { plan }: Chunk<RoundRobinOptions>, pairs: readonly Table[]): Round {
  const { unit } = plan.options;
  return (first, taken) => {
    const points = plan.bots.map(() => 0);
    for (const bot of points.keys())
      for (let game = first; game < first + unit; game++) points[bot] += runner.play(bot, game);
    for (const [one, other] of pairs) {
      taken[one][other] = unit * WIN + points[one] - points[other];
      taken[other][one] = unit * WIN + points[other] - points[one];
    }
  };
}

function playTable(runner: GameRunner, table: Table, place: number, game: number, taken: number[][]): void {
  const outcome = runner.play(place, game);
  const places =
    table.length === 2
      ? [WIN - outcome, outcome]
      : table.map((_, member) => runner.placeAt(runner.seatOf(member, game)));
  for (let one = 0; one < table.length; one++) {
    for (let other = 0; other < table.length; other++)
      if (table[one] !== table[other])
        taken[table[one]][table[other]] += 1 + Math.sign(places[other] - places[one]);
  }
}

async function together(
  chunk: Chunk<RoundRobinOptions>,
  tables: readonly Table[],
  faults: Fault[],
): Promise<Round> {
  const { plan } = chunk;
  // A crash is known by its game and its bot's place, so each table has a place of its own.
  const bots = tables.map(([first]) => plan.bots[first]);
  const byCompany = new Map<string, GameRunner>();
  const runners: GameRunner[] = [];
  for (const table of tables) {
    const company = table.slice(1).join();
    const runner =
      byCompany.get(company) ??
      (await GameRunner.open({ ...chunk, plan: { ...plan, bots, ...companyAt(plan.bots, table) } }));
    byCompany.set(company, runner);
    runners.push(runner);
  }
  return (first, taken) => {
    for (const [place, table] of tables.entries()) {
      const marked = (fault: Fault): Fault => ({ ...fault, bot: tableLabel(plan.bots, table) });
      try {
        for (let game = first; game < first + plan.options.unit; game++)
          playTable(runners[place], table, place, game, taken);
      } catch (error) {
        throw error instanceof FaultError ? new FaultError(marked(error.fault)) : error;
      }
      faults.push(...runners[place].faults.splice(0).map(marked));
    }
  };
}

async function run(chunk: Chunk<RoundRobinOptions>): Promise<JobResult> {
  const { bots, options } = chunk.plan;
  const runner = await GameRunner.open(chunk);
  const { faults, seats } = runner;
  const tables = tablesFor(bots.length, seats);
  const playRound = seats === 1 ? alone(runner, chunk, tables) : await together(chunk, tables, faults);

  const taken = bots.map(() => bots.map(() => 0));
  const cells = bots.flatMap((_, row) => bots.map((_, column) => ({ row, column, product: 0, units: {} })));
  for (let first = chunk.from; first < chunk.to; first += options.unit) {
    for (const row of taken) row.fill(0);
    playRound(first, taken);
    const totals = taken.map((row) => row.reduce((sum, points) => sum + points));
    for (const cell of cells) {
      cell.product += totals[cell.row] * totals[cell.column];
      if (cell.row < cell.column) addCount(cell.units, taken[cell.row][cell.column]);
    }
  }
  const tally = emptyTally();
  for (const { row, column, product, units } of cells) {
    tally.sums[cellName(row, column)] = product;
    if (row < column) tally.histograms[cellName(row, column)] = units;
  }
  return { tally, faults };
}

export const job = defineJob({ name: "tournament/round-robin", run });
