// Plays plain players against the expert, and prices all their moves. True prices add up to how far they fall short
// of a fair share (Kakade and Langford's performance difference).
import { doubtfulGap } from "../../ai/accuracy.js";
import { bestOf } from "../../ai/review/pricing.js";
import { Cursor } from "../../core/cursor.js";
import type { Move } from "../../core/game.js";
import type { MoveChance } from "../../core/kit/evaluator.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { Chunk } from "../../run/plan.js";
import { emptyTally } from "../../stats/tally.js";

/** Chances are counted in whole numbers of this part of a win. */
const PARTS = 100_000;

/** The sums are in `PARTS`: `excess` is the prices less the shortfall, and `doubtful` is what shrinking can take off. */
async function run(chunk: Chunk): Promise<JobResult> {
  const { plan, from, to } = chunk;
  const runner = await GameRunner.open(chunk);
  const { game, evaluator } = await loadEvaluator(plan.game, plan.opponent?.weights);
  const cursor = new Cursor(game, plan.game.rules);
  const tally = emptyTally();
  Object.assign(tally.sums, { excess: 0, doubtful: 0 });
  for (let number = from; number < to; number++) {
    const moves: Move[] = [];
    runner.watcher = { beforeMove: (move) => void moves.push(move) };
    const share = runner.playForShare(Math.floor(number / plan.tries) % plan.bots.length, number);
    let [excess, doubtful] = [share / runner.wholeWin - 1 / runner.seats, 0];
    for (const { move } of cursor.choices({ seed: runner.dealSeed(number), moves }, runner.seatIn(number))) {
      const chances = evaluator.evaluate(cursor.position());
      const played = chances.find((entry) => entry.move === move) as MoveChance;
      excess += bestOf(chances).chance - played.chance;
      if (played.exact) continue;
      const top = bestOf(chances.filter(({ exact }) => !exact));
      doubtful += doubtfulGap(top.chance, played.chance);
    }
    tally.sums.excess += Math.round(excess * PARTS);
    tally.sums.doubtful += Math.round(doubtful * PARTS);
  }
  return { tally };
}

export const job = defineJob({ name: "train/shortfall", run });
