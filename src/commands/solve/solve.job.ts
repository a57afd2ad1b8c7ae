// Solves deals with every card known. No bot plays, so no move is timed.

import { formatCards } from "../../core/notation.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { Seeds } from "../../run/jobs/seeds.js";
import { loadGame } from "../../run/load/load.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Chunk } from "../../run/plan.js";
import type { Cell } from "../../run/store/csv.js";
import { addCount, type Histogram, type Tally } from "../../stats/tally.js";

export type SolveJobOptions = {
  readonly best: boolean;
  readonly budget: number | null;
  readonly rows: boolean;
};

type SolveTally = Tally<"winnable" | "undecided" | "nodes", "bestHealth">;

const COLUMNS = ["deal", "winnable", "moves", "best_health"] as const;
type SolveRow = Record<(typeof COLUMNS)[number], Cell>;

async function run({
  plan,
  from,
  to,
  deals,
}: Chunk<SolveJobOptions>): Promise<JobResult<SolveTally, undefined, SolveRow>> {
  const { best, budget, rows: wantsRows } = plan.options;
  const options = { best, budget: budget ?? undefined };
  const solver = await loadSolver(plan.game);
  const game = await loadGame(plan.game);
  const state = game.create(plan.game.rules);
  const seeds = new Seeds(plan.seed);
  const sums = { winnable: 0, undecided: 0, nodes: 0 };
  const bestHealth: Histogram = {};
  const rows: SolveRow[] = [];

  for (let index = from; index < to; index++) {
    if (deals === undefined) state.start(seeds.deal(index));
    else state.startFrom(deals[index - from], seeds.deal(index));
    const solution = solver.solveFrom(state, options);
    if (solution.winnable === "undecided") sums.undecided++;
    else if (solution.winnable) sums.winnable++;
    sums.nodes += solution.nodes;
    if (best && solution.isBest) addCount(bestHealth, solution.margin);
    if (!wantsRows) continue;
    rows.push({
      deal: formatCards(solver.dealOf(state)),
      winnable: solution.winnable,
      moves: solution.moves.map((move) => game.formatMove(move)).join(" "),
      best_health: solution.isBest ? solution.margin : null,
    });
  }
  return { tally: { sums, histograms: { bestHealth }, least: {} }, rows };
}

export const job = defineJob({
  name: "solve/solve",
  run,
  columns: ({ options }) => (options.best ? COLUMNS : COLUMNS.slice(0, -1)),
});
