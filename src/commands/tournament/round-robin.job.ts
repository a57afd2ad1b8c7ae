// Plays every matchup on each deal in turn, so that the luck which they share can be counted.
import { WIN } from "../../core/game.js";
import { type Fault, FaultError } from "../../run/fault.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import type { Chunk } from "../../run/plan.js";
import { addCount, emptyTally, type Histogram, type Tally } from "../../stats/tally.js";
import { cellName, type Matchup, matchupLabel, matchupsOf } from "./matchups.js";

/** `mostPoints` is the half-wins that a matchup shares out in a unit. */
type RoundRobinOptions = { readonly unit: number; readonly mostPoints: number };

interface Arena {
  /** For the unit that starts at game `first`, the half-wins of each matchup's earlier bot. */
  play(first: number): number[];
  readonly faults: readonly Fault[];
}

function playUnit(runner: GameRunner, botIndex: number, first: number, unit: number): number {
  let points = 0;
  for (let game = first; game < first + unit; game++) points += runner.play(botIndex, game);
  return points;
}

/** Each bot plays the deal once for all its matchups, and takes the half-wins that its rival missed too. */
function alone(runner: GameRunner, { plan }: Chunk, matchups: readonly Matchup[], unit: number): Arena {
  return {
    play(first) {
      const points = plan.bots.map((_, bot) => playUnit(runner, bot, first, unit));
      return matchups.map(([bot, rival]) => points[bot] + unit * WIN - points[rival]);
    },
    faults: runner.faults,
  };
}

async function headToHead(chunk: Chunk, matchups: readonly Matchup[], unit: number): Promise<Arena> {
  const { plan } = chunk;
  // A crash is known by its game and its bot's place, so each matchup has a place of its own.
  const bots = matchups.map(([bot]) => plan.bots[bot]);
  const runners: GameRunner[] = [];
  for (const opponent of plan.bots.slice(1))
    runners.push(await GameRunner.open({ ...chunk, plan: { ...plan, bots, opponent } }));
  const faults: Fault[] = [];
  const playMatchup = (matchup: Matchup, place: number, first: number): number => {
    const runner = runners[matchup[1] - 1];
    const marked = (fault: Fault): Fault => ({ ...fault, bot: matchupLabel(plan.bots, matchup) });
    try {
      return playUnit(runner, place, first, unit);
    } catch (error) {
      throw error instanceof FaultError ? new FaultError(marked(error.fault)) : error;
    } finally {
      if (runner.faults.length > 0) faults.push(...runner.faults.splice(0).map(marked));
    }
  };
  return { play: (first) => matchups.map((matchup, place) => playMatchup(matchup, place, first)), faults };
}

function tallyOf(
  matchups: readonly Matchup[],
  histograms: readonly Histogram[],
  products: number[][],
): Tally {
  const tally = emptyTally();
  for (const [place, matchup] of matchups.entries())
    tally.histograms[cellName(...matchup)] = histograms[place];
  for (const [row, cells] of products.entries())
    for (const [column, product] of cells.entries()) tally.sums[cellName(row, column)] = product;
  return tally;
}

async function run(chunk: Chunk<RoundRobinOptions>): Promise<JobResult> {
  const { bots, options } = chunk.plan;
  const { unit, mostPoints } = options;
  const matchups = matchupsOf(bots);
  // This also loads each bot once, before the matchups ask for it many times over.
  const runner = await GameRunner.open(chunk);
  const arena =
    runner.game.seats === 1 ? alone(runner, chunk, matchups, unit) : await headToHead(chunk, matchups, unit);

  const histograms = matchups.map((): Histogram => ({}));
  const products = bots.map(() => bots.map(() => 0));
  const totals = bots.map(() => 0);
  for (let first = chunk.from; first < chunk.to; first += unit) {
    totals.fill(0);
    for (const [place, points] of arena.play(first).entries()) {
      const [bot, rival] = matchups[place];
      addCount(histograms[place], points);
      totals[bot] += points;
      totals[rival] += mostPoints - points;
    }
    for (let row = 0; row < bots.length; row++)
      for (let column = 0; column < bots.length; column++)
        products[row][column] += totals[row] * totals[column];
  }
  return { tally: tallyOf(matchups, histograms, products), faults: arena.faults };
}

export const job = defineJob({ name: "tournament/round-robin", run });
