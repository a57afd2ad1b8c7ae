// `solve`: which Scoundrel deals can be won by someone who sees every card.

import { z } from "zod";
import type { Run } from "../../run/run.js";
import { wilson } from "../../stats/intervals.js";
import { countOf, entriesOf } from "../../stats/tally.js";
import {
  chooseDeals,
  DEALS_FILE,
  type FindingsOf,
  rowsOf,
  rowsToReturn,
  solvableGame,
} from "../deals/deal-source.js";
import { DEFAULT_DEALS, type SolveRequest } from "./options.js";
import { type SolveJobOptions, job as solving } from "./solve.job.js";

export const BEST_HEALTH_FILE = "best-health.csv";

export type SolveFindings = FindingsOf<typeof planSolve>;
export type SolvedDeal = z.infer<typeof solvedRow>;

const solvedRow = z.object({
  deal: z.string(),
  winnable: z.union([z.stringbool(), z.literal("undecided")]),
  /** A winning line, or nothing. */
  moves: z.string(),
  /** With `best`: 0 if it cannot be won, and null if the budget ran out first. */
  bestHealth: z
    .string()
    .regex(/^\d*$/)
    .transform((health) => (health === "" ? null : Number(health)))
    .optional(),
});

export async function planSolve(options: SolveRequest) {
  const game = await solvableGame("solve", options);
  const { count, deals } = chooseDeals(game, options, DEFAULT_DEALS);
  const best = options.best === true;
  const rows = options.rows === true || deals !== undefined;
  const budget = options.budget ?? null;
  const jobOptions: SolveJobOptions = { best, budget, rows };

  return {
    command: "solve",
    game,
    bots: [],
    settings: { deals: deals?.hash ?? null, ...jobOptions },
    files: ["summary.csv", ...(best ? [BEST_HEALTH_FILE] : []), ...(rows ? [DEALS_FILE] : [])],
    async execute(run: Run) {
      const plan = solving.plan({ game: game.spec, seed: run.seed, options: jobOptions });
      const { tally, games: solved } = await run.batchSoFar({
        plan,
        label: "solving",
        games: count,
        deals,
        rows: rows ? { file: DEALS_FILE, columns: solving.columns(plan) } : undefined,
      });
      const { winnable, undecided, nodes } = tally.sums;
      const { bestHealth } = tally.histograms;
      const { weight = 1 } = tally;
      const [proved, possible] = [winnable, winnable + undecided].map((wins) =>
        wilson(wins * weight, solved * weight),
      );
      return {
        /** Whether the deals were given, and not seeded. */
        listed: deals !== undefined,
        deals: solved,
        winnable,
        unwinnable: solved - winnable - undecided,
        undecided,
        /** The share proved winnable. Its high end counts every undecided deal as won. */
        rate: { ...proved, value: winnable / solved, high: possible.high },
        /** How many rooms were searched in all. */
        nodes,
        /** With `best`: the deals by their highest finishing health, and how many the budget left without one. */
        bestHealth: best ? entriesOf(bestHealth).map(([health, deals]) => ({ health, deals })) : undefined,
        bestUndecided: best ? solved - countOf(bestHealth) : undefined,
        /** For listed deals, or with `rows`. With `out` these are the first 1,000, and deals.csv has all. */
        solutions: rows ? await rowsToReturn(run, rowsOf(run, DEALS_FILE, solvedRow)) : undefined,
      };
    },
  };
}
