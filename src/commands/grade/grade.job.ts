// Plays each Scoundrel deal many times with the plan's one bot, and grades it.

import { WIN } from "../../core/game.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Chunk } from "../../run/plan.js";
import type { Cell } from "../../run/store/csv.js";
import { addCount, type Tally } from "../../stats/tally.js";
import { provenDeal } from "../deals/sieve.job.js";
import { gradeOf, IMPOSSIBLE, type TierBounds } from "./tiers.js";

const COLUMNS = ["deal", "winnable", "win_rate", "win_rate_low", "win_rate_high", "tier"] as const;
type GradeRow = Record<(typeof COLUMNS)[number], Cell>;

/** `wins` has the winnable deals by their wins, and `lostIn` the lost games by their room. */
export type GradeTally = Tally<"impossible" | "forfeits", "wins" | "lostIn">;

async function run(
  chunk: Chunk<{ readonly bounds: TierBounds }>,
): Promise<JobResult<GradeTally, undefined, GradeRow>> {
  const { plan, from, to } = chunk;
  const runner = await GameRunner.open(chunk);
  const solver = await loadSolver(plan.game);
  const histograms: GradeTally["histograms"] = { wins: {}, lostIn: {} };
  const rows: GradeRow[] = [];
  let impossible = 0;

  for (let first = from; first < to; first += plan.tries) {
    let wins = 0;
    for (let game = first; game < first + plan.tries; game++) {
      if (runner.play(0, game) === WIN) wins++;
      else if (runner.forfeit === undefined)
        addCount(histograms.lostIn, solver.stageReached(runner.referee.state));
    }
    const { deal, winnable } = provenDeal(runner, solver, first, wins);
    if (winnable) addCount(histograms.wins, wins);
    else impossible++;
    const grade = winnable ? gradeOf(wins, plan.tries, plan.options.bounds) : IMPOSSIBLE;
    rows.push({
      deal,
      winnable,
      win_rate: grade.winRate,
      win_rate_low: grade.winRateLow,
      win_rate_high: grade.winRateHigh,
      tier: grade.tier,
    });
  }
  const { faults } = runner;
  const tally = { sums: { impossible, forfeits: faults.length }, histograms, least: {} };
  return { tally, rows, faults };
}

export const job = defineJob({ name: "grade/grade", run, columns: () => COLUMNS });
