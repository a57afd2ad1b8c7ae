// Grading Scoundrel deals and proving packs of them: the steps that `grade` and `tune` are made of.
import { z } from "zod";
import { parseCards } from "../../core/notation.js";
import type { Batch } from "../../run/batch.js";
import { DealList } from "../../run/deal-list.js";
import { readPlayTally } from "../../run/jobs/play-tally.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { DEFAULT_BOUNDS, type Grade, TIERS, type TierBounds } from "../../run/tiers.js";
import { wilson } from "../../stats/intervals.js";
import { type GradeTally, job as gradeJob } from "../grade/grade.job.js";
import { type DealChoice, rowsOf } from "./deal-source.js";
import { playBatch } from "./play-batch.js";

export { solvableScoundrel } from "./deal-source.js";

export interface Grader {
  readonly game: GameSpec;
  readonly seed: string;
  readonly player: BotSpec;
}

export interface Grading extends DealChoice {
  readonly tries: number;
  readonly bounds?: TierBounds;
}

export interface GradedDeal extends Grade {
  readonly deal: string;
}

export interface PackRate {
  readonly games: number;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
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

/**
 * The player's win rate on a pack. The seed must not be the one that picked the pack: deals that were picked
 * for their results owe part of them to luck.
 */
export async function playPack(
  run: Run,
  { game, seed, player }: Grader,
  pack: readonly string[],
  tries: number,
): Promise<PackRate> {
  const deals = DealList.of(pack.map(parseCards));
  // The question is about these very deals, so each try is a sample.
  const batch = playBatch(
    { game, seed, bots: [player] },
    { games: deals.count * tries, tries, unit: 1, deals },
  );
  const { tally, games } = await run.batch({ ...batch, label: "fresh tries" });
  const { value, low, high } = wilson(readPlayTally(tally, 0).wins, games);
  return { games, winRate: value, winRateLow: low, winRateHigh: high };
}
