// Asks the evaluator about some positions. "Game" n is the nth of them.
import { type Advice, adviceOn } from "../../ai/advice.js";
import { type AnyGame, WIN } from "../../core/game.js";
import type { MoveChance } from "../../core/kit/evaluator.js";
import type { PositionFields } from "../../core/position.js";
import { shortestFields } from "../../core/position-text.js";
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
  readonly position: PositionFields;
  /** With `rollouts`, unless the chances are exact. */
  readonly lead?: Lead;
}

/** The places of the moves, best first. Where rollouts tie, the evaluator's own chances decide. */
function rankingOf(chances: readonly MoveChance[], estimates: readonly MoveChance[]): number[] {
  return [...chances.keys()].sort(
    (a, b) => chances[b].chance - chances[a].chance || estimates[b].chance - estimates[a].chance,
  );
}

/** Over the next move that ever ended otherwise: those that never did are the same play in another order. */
function leadOf(
  game: AnyGame,
  chances: readonly MoveChance[],
  [best, ...others]: readonly number[],
  index: number,
  { sums, rollouts }: AdviceOptions,
): Lead | undefined {
  const squaresTo = (other: number): number =>
    sums[sumName(index, Math.min(best, other), Math.max(best, other))] / (WIN * WIN);
  const next = others.find((other) => squaresTo(other) > 0);
  if (next === undefined || chances[best].exact || chances[next].exact) return undefined;
  const lead = chances[best].chance - chances[next].chance;
  // One made-up deal each way keeps the interval honest when the two moves seldom ended differently.
  const variance = (squaresTo(next) + 2 - rollouts * lead * lead) / rollouts;
  const reach = studentQuantile(rollouts) * Math.sqrt(variance / rollouts);
  const over = game.formatMove(chances[next].move);
  return { over, lead, leadLow: Math.max(-1, lead - reach), leadHigh: Math.min(1, lead + reach) };
}

async function run({ plan, from, to }: Chunk<AdviceOptions>): Promise<JobResult<Tally, AdvisedPosition[]>> {
  const { options } = plan;
  const { rollouts, sums } = options;
  const { game, positions, evaluator } = await loadEvaluator(plan.game, options.weights ?? undefined);
  const data: AdvisedPosition[] = [];
  for (let index = from; index < to; index++) {
    const position = positions.read(options.positions[index]);
    const estimates = evaluator.evaluate(position);
    const chances = estimates.map((given, move) =>
      rollouts === 0 || given.exact
        ? given
        : { ...given, chance: sums[sumName(index, move)] / WIN / rollouts, samples: rollouts },
    );
    const ranking = rankingOf(chances, estimates);
    const ordered = rollouts === 0 ? chances : ranking.map((move) => chances[move]);
    data.push({
      position: shortestFields(positions, position),
      ...adviceOn(game, evaluator, position, ordered),
      lead: rollouts === 0 ? undefined : leadOf(game, chances, ranking, index, options),
    });
  }
  return { data };
}

export const job = defineJob({
  name: "advise/advise",
  run,
  merge: (earlier, later) => [...earlier, ...later],
});
