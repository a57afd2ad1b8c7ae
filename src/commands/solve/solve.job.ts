// Solves Scoundrel deals with every card known. No bot plays, so no move is timed.
import { formatCards } from "../../core/notation.js";
import type { Solution } from "../../games/scoundrel/ai/solver.js";
import { formatScoundrelMove, type ScoundrelRules } from "../../games/scoundrel/rules/rules.js";
import { ScoundrelState } from "../../games/scoundrel/rules/state.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { solverFor } from "../../run/jobs/scoundrel-solver.js";
import type { Chunk } from "../../run/plan.js";
import { Seeds } from "../../run/seeds.js";
import { addCount, type Histogram, type Tally } from "../../stats/tally.js";

export type SolveJobOptions = {
  readonly best: boolean;
  readonly budget: number | null;
  readonly rows: boolean;
};

type SolveTally = Tally<"winnable" | "undecided" | "nodes", "bestHealth">;

type SolveRow = {
  readonly deal: string;
  readonly winnable: Solution["winnable"];
  readonly moves: string;
  readonly best_health: number | null;
};

function rowOf(state: ScoundrelState, { winnable, moves, health, isBest }: Solution): SolveRow {
  const line = moves.map(formatScoundrelMove).join(" ");
  return { deal: formatCards(state.deck.deal()), winnable, moves: line, best_health: isBest ? health : null };
}

async function run({
  plan,
  from,
  to,
  deals,
}: Chunk<SolveJobOptions>): Promise<JobResult<SolveTally, undefined, SolveRow>> {
  const { best, budget, rows: wantsRows } = plan.options;
  const options = { best, budget: budget ?? undefined };
  const solver = solverFor(plan.game);
  const state = new ScoundrelState(plan.game.rules as ScoundrelRules);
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
    if (best && solution.isBest) addCount(bestHealth, solution.health);
    if (wantsRows) rows.push(rowOf(state, solution));
  }
  return { tally: { sums, histograms: { bestHealth }, least: {} }, rows };
}

export const job = defineJob({
  name: "solve/solve",
  run,
  columns: ({ options }) => [
    "deal",
    "winnable",
    "moves",
    ...(options.best ? (["best_health"] as const) : []),
  ],
});
