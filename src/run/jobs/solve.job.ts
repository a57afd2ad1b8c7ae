// Solves Scoundrel deals with every card known. No bot plays, so no move is timed.
import { formatCards } from "../../core/notation.js";
import type { Solution } from "../../games/scoundrel/ai/solver.js";
import { formatScoundrelMove, type ScoundrelRules } from "../../games/scoundrel/rules/rules.js";
import { ScoundrelState } from "../../games/scoundrel/rules/state.js";
import { addCount, type Histogram } from "../../stats/tally.js";
import { type Cell, csvLines } from "../csv.js";
import type { Chunk } from "../plan.js";
import { Seeds } from "../seeds.js";
import type { JobResult } from "./job.js";
import { solverFor } from "./scoundrel-solver.js";

/** A plan's `options`. */
export type SolveJobOptions = {
  readonly best: boolean;
  readonly budget: number | null;
  readonly rows: boolean;
};

export function solveColumns(best: boolean): string[] {
  return ["deal", "winnable", "moves", ...(best ? ["best_health"] : [])];
}

function rowOf(state: ScoundrelState, { winnable, moves, health, isBest }: Solution, best: boolean): Cell[] {
  const row = [formatCards(state.deck.deal()), winnable, moves.map(formatScoundrelMove).join(" ")];
  return best ? [...row, isBest ? health : null] : row;
}

export async function run({ plan, from, to, deals }: Chunk): Promise<JobResult> {
  const { best, budget, rows: wantsRows } = plan.options as SolveJobOptions;
  const options = { best, budget: budget ?? undefined };
  const solver = solverFor(plan.game);
  const state = new ScoundrelState(plan.game.rules as ScoundrelRules);
  const seeds = new Seeds(plan.seed);
  const sums = { winnable: 0, undecided: 0, nodes: 0 };
  const bestHealth: Histogram = {};
  const rows: Cell[][] = [];

  for (let index = from; index < to; index++) {
    if (deals === undefined) state.start(seeds.deal(index));
    else state.startFrom(deals[index - from], seeds.deal(index));
    const solution = solver.solveFrom(state, options);
    if (solution.winnable === "undecided") sums.undecided++;
    else if (solution.winnable) sums.winnable++;
    sums.nodes += solution.nodes;
    if (best && solution.isBest) addCount(bestHealth, solution.health);
    if (wantsRows) rows.push(rowOf(state, solution, best));
  }
  return { tally: { sums, histograms: { bestHealth }, least: {} }, rows: csvLines(rows) };
}
