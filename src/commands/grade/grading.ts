// The batch that grades deals, and its rows.

import { z } from "zod";
import type { Batch } from "../../run/batch.js";
import type { Run } from "../../run/run.js";
import { type DealChoice, rowsOf } from "../deals/deal-source.js";
import type { Grader } from "../deals/find-deals.js";
import { type GradeTally, job as gradeJob } from "./grade.job.js";
import { DEFAULT_BOUNDS } from "./options.js";
import { type Grade, TIERS, type TierBounds } from "./tiers.js";

export interface Grading extends DealChoice {
  readonly tries: number;
  readonly bounds?: TierBounds;
}

export interface GradedDeal extends Grade {
  readonly deal: string;
}

/** Plays each deal `tries` times, and writes its grade to `file`. */
export function gradeBatch(
  { game, seed, player }: Grader,
  grading: Grading,
  file: string,
): Batch<{ tally: GradeTally }> {
  const { count, deals, tries, bounds = DEFAULT_BOUNDS } = grading;
  const plan = gradeJob.plan({ game, seed, bots: [player], tries, options: { bounds } });
  return {
    plan,
    label: "grading",
    games: count * tries,
    unit: tries,
    deals,
    rows: { file, columns: gradeJob.columns(plan) },
  };
}

const rate = z.coerce.number().min(0).max(1);
const gradedRow = z
  .object({
    deal: z.string(),
    winnable: z.stringbool(),
    win_rate: rate,
    win_rate_low: rate,
    win_rate_high: rate,
    tier: z.enum(TIERS),
  })
  .transform(
    (row): GradedDeal => ({
      deal: row.deal,
      winnable: row.winnable,
      winRate: row.win_rate,
      winRateLow: row.win_rate_low,
      winRateHigh: row.win_rate_high,
      tier: row.tier,
    }),
  );

/** The grades that a `gradeBatch` has written, in the order of the deals. */
export function readGrades(run: Run, file: string): AsyncGenerator<GradedDeal> {
  return rowsOf(run, file, gradedRow);
}
