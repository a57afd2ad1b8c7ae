// Asks the evaluator about some positions. "Game" n is the nth of them.
import { type Advice, adviceOn } from "../../ai/advice.js";
import { WIN } from "../../core/game.js";
import type { MoveChance } from "../../core/kit/evaluator.js";
import type { PositionFields } from "../../core/position.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { Chunk } from "../../run/plan.js";
import { studentQuantile } from "../../stats/intervals.js";
import type { Tally } from "../../stats/tally.js";
import { type RolloutOptions, sumName } from "./rollouts.job.js";

/** With `rollouts` above 0, `sums` is what the rollouts job found for these positions. */
type AdviceOptions = RolloutOptions & { readonly sums: Readonly<Record<string, number>> };

/** How much more the best move wins than the next. Both met the same deals, so this is surer than either chance. */
export interface Lead {
  readonly over: string;
  readonly lead: number;
  readonly leadLow: number;
  readonly leadHigh: number;
}

export interface AdvisedPosition extends Advice {
  /** In full, with its defaults filled in. */
  readonly position: PositionFields;
  /** With `rollouts`, unless the chances are exact. */
  readonly lead?: Lead;
}

function leadOf(
  chances: readonly MoveChance[],
  index: number,
  { sums, rollouts }: AdviceOptions,
): Omit<Lead, "over"> {
  const [best, next] = [...chances.keys()].sort((a, b) => chances[b].chance - chances[a].chance);
  const lead = (sums[sumName(index, best)] - sums[sumName(index, next)]) / WIN / rollouts;
  const squares = sums[sumName(index, Math.min(best, next), Math.max(best, next))] / (WIN * WIN);
  // One made-up deal each way keeps the interval honest when the two moves seldom or never ended differently.
  const variance = (squares + 2 - rollouts * lead * lead) / rollouts;
  const reach = studentQuantile(rollouts) * Math.sqrt(variance / rollouts);
  return { lead, leadLow: Math.max(-1, lead - reach), leadHigh: Math.min(1, lead + reach) };
}

async function run({ plan, from, to }: Chunk<AdviceOptions>): Promise<JobResult<Tally, AdvisedPosition[]>> {
  const { options } = plan;
  const { rollouts, sums } = options;
  const { game, positions, evaluator } = await loadEvaluator(plan.game, options.weights ?? undefined);
  const data: AdvisedPosition[] = [];
  for (let index = from; index < to; index++) {
    const fields = options.positions[index];
    const position = positions.read(fields);
    const chances = evaluator
      .evaluate(position)
      .map((given, move) =>
        rollouts === 0 || given.exact
          ? given
          : { ...given, chance: sums[sumName(index, move)] / WIN / rollouts, samples: rollouts },
      );
    const advice = { position: fields, ...adviceOn(game, evaluator, position, chances) };
    const [best, second] = advice.moves;
    if (rollouts === 0 || second === undefined || best.exact || second.exact) data.push(advice);
    else data.push({ ...advice, lead: { over: second.move, ...leadOf(chances, index, options) } });
  }
  return { data };
}

export const job = defineJob({
  name: "advise/advise",
  run,
  merge: (earlier, later) => [...earlier, ...later],
});
