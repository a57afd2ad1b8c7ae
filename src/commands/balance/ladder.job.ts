// Plays each rung of the ladder on the same deals. A rung's shares of the wins are kept under its place.
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import type { Chunk } from "../../run/plan.js";
import { emptyTally } from "../../stats/tally.js";
import { addToRatio } from "./measures.js";

async function run(chunk: Chunk): Promise<JobResult> {
  const { plan, from, to } = chunk;
  const runner = await GameRunner.open(chunk);
  const tally = emptyTally();
  for (let game = from; game < to; game++) {
    for (const rung of plan.bots.keys())
      addToRatio(tally, `rung ${rung}`, Math.floor(game / plan.tries), runner.playForShare(rung, game));
  }
  return { tally, faults: runner.faults };
}

export const job = defineJob({ name: "balance/ladder", run });
