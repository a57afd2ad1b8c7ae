// Plays each move of some positions out to the end of the game. "Game" n is one deal of one position's hidden cards.
import type { Race } from "../../ai/race.js";
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import type { PositionFields } from "../../core/position.js";
import { seedFromText } from "../../core/random.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { Chunk } from "../../run/plan.js";
import type { WeightsSpec } from "../../run/spec.js";
import { addUp } from "../../stats/sums.js";
import type { Tally } from "../../stats/tally.js";

/** `digest` is of the positions. */
export type AdviceOptions = {
  readonly digest: string;
  readonly rollouts: number;
  readonly weights: WeightsSpec | null;
};

/** Its items are the positions that the chunk reaches into, and its data is by their places in the whole list. */
async function run({
  plan,
  from,
  to,
  items = [],
}: Chunk<AdviceOptions>): Promise<JobResult<Tally, Record<number, Race>>> {
  const { rollouts, weights } = plan.options;
  const { game, policy, positions } = await loadEvaluator(plan.game, weights ?? undefined);
  const player = new RolloutEvaluator({ game, rules: plan.game.rules, policy });
  const data: Record<number, Race> = {};
  for (const [offset, fields] of items.entries()) {
    const index = Math.floor(from / rollouts) + offset;
    const position = positions.read(fields as PositionFields);
    // From the position itself, so that its answer does not depend on its place in a file.
    const seed = seedFromText(plan.seed, JSON.stringify(fields));
    const first = Math.max(0, from - index * rollouts);
    const samples = Math.min(rollouts, to - index * rollouts) - first;
    data[index] = player.race(position, player.legalMoves(position), {
      seed,
      first,
      samples,
      horizon: "game",
    });
  }
  return { data };
}

export const job = defineJob({ name: "advise/race", run, merge: addUp });
