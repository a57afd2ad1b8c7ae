// `solve`: which Scoundrel deals can be won by someone who sees every card.

import { z } from "zod";
import { wilson } from "../../stats/intervals.js";
import { countOf, entriesOf } from "../../stats/tally.js";
import { chooseDeals, DEALS_FILE, rowsOf, rowsToReturn, solvableGame } from "../deals/deal-source.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { DEFAULT_DEALS, type SolveRequest } from "./options.js";
import { type SolveJobOptions, job as solving } from "./solve.job.js";

export const BEST_HEALTH_FILE = "best-health.csv";

export interface SolvedDeal {
  readonly deal: string;
  readonly winnable: boolean | "undecided";
  /** A winning line, or nothing. */
  readonly moves: string;
  /** With `best`: 0 if it cannot be won, and null if the budget ran out first. */
  readonly bestHealth?: number | null;
}

export interface SolveFindings {
  /** Whether the deals were given, and not seeded. */
  readonly listed: boolean;
  readonly deals: number;
  readonly winnable: number;
  readonly unwinnable: number;
  readonly undecided: number;
  /** The share proved winnable. */
  readonly rate: number;
  /** The low end counts every undecided deal as lost, and the high end counts it as won. */
  readonly rateLow: number;
  readonly rateHigh: number;
  /** How many rooms were searched in all. */
  readonly nodes: number;
  /** With `best`: the deals by their highest finishing health, and how many the budget left without one. */
  readonly bestHealth?: readonly { readonly health: number; readonly deals: number }[];
  readonly bestUndecided?: number;
  /** For listed deals, or with `rows`. With `out` these are the first 1,000, and deals.csv has all. */
  readonly solutions?: readonly SolvedDeal[];
}

export type SolveResult = SolveFindings & RunSummary;

const solvedRow = z.object({
  deal: z.string(),
  winnable: z.union([z.stringbool(), z.literal("undecided")]),
  moves: z.string(),
  bestHealth: z
    .string()
    .regex(/^\d*$/)
    .transform((health) => (health === "" ? null : Number(health)))
    .optional(),
});

export async function planSolve(options: SolveRequest): Promise<Analysis<SolveFindings>> {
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
    async execute(run) {
      const plan = solving.plan({ game: game.spec, seed: run.seed, bots: [], tries: 1, options: jobOptions });
      const { tally, games: solved } = await run.batchSoFar({
        plan,
        label: "solving",
        games: count,
        unit: 1,
        deals,
        rows: rows ? { file: DEALS_FILE, columns: solving.columns(plan) } : undefined,
      });
      const { winnable, undecided, nodes } = tally.sums;
      const { bestHealth } = tally.histograms;
      const { weight = 1 } = tally;
      return {
        listed: deals !== undefined,
        deals: solved,
        winnable,
        unwinnable: solved - winnable - undecided,
        undecided,
        rate: winnable / solved,
        rateLow: wilson(winnable * weight, solved * weight).low,
        rateHigh: wilson((winnable + undecided) * weight, solved * weight).high,
        nodes,
        ...(best && {
          bestHealth: entriesOf(bestHealth).map(([health, deals]) => ({ health, deals })),
          bestUndecided: solved - countOf(bestHealth),
        }),
        ...(rows && { solutions: await rowsToReturn(run, rowsOf(run, DEALS_FILE, solvedRow)) }),
      };
    },
  };
}
