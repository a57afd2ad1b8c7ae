// Asks the evaluator about some positions. "Game" n is the nth of them.

import { type Advice, weighMoves } from "../../ai/advice.js";
import type { Race } from "../../ai/race.js";
import { ranked } from "../../ai/review/pricing.js";
import { chancesFrom } from "../../ai/rollout-evaluator.js";
import type { MoveChance } from "../../core/kit/evaluator.js";
import type { PositionFields } from "../../core/position.js";
import { shortestFields } from "../../core/positions/text.js";
import { seatsOf, wholeWin } from "../../core/seats.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { Chunk } from "../../run/plan.js";
import type { Estimate } from "../../stats/estimate.js";
import type { Tally } from "../../stats/tally.js";
import type { AdviceOptions } from "./race.job.js";

/** `race` is what the position's rollouts found, if it had any. */
export type Asked = { readonly fields: PositionFields; readonly race: Race | null };

export interface AdvisedPosition extends Advice {
  readonly position: PositionFields;
  /** The gap to the next move that is not the same play in another order, unless that gap is exact. */
  readonly lead?: { readonly over: string; readonly lead: Estimate };
}

function leadOf({ moves }: Advice): AdvisedPosition["lead"] {
  const next = moves.find(({ gap }) => gap.value > 0);
  return next === undefined || next.gap.exact ? undefined : { over: next.move, lead: next.gap };
}

/** A race's chances in place of those that are not exact. They come in the evaluator's order, which breaks ties. */
function refined(estimates: readonly MoveChance[], race: Race, win: number): MoveChance[] {
  const moves = estimates.map(({ move }) => move);
  const played = chancesFrom(moves, race, win);
  return ranked(estimates).map((entry) =>
    entry.exact ? entry : (played.find(({ move }) => move === entry.move) as MoveChance),
  );
}

async function run({ plan, items }: Chunk<AdviceOptions>): Promise<JobResult<Tally, AdvisedPosition[]>> {
  const { game, positions, evaluator } = await loadEvaluator(plan.game, plan.options.weights ?? undefined);
  const data = (items as readonly Asked[]).map(({ fields, race }) => {
    const position = positions.read(fields);
    const estimates = evaluator.evaluate(position);
    const chances = race ? refined(estimates, race, wholeWin(seatsOf(game, plan.game.rules))) : estimates;
    const advice = weighMoves(game, evaluator, position, chances);
    return { position: shortestFields(positions, position), ...advice, lead: leadOf(advice) };
  });
  return { data };
}

export const job = defineJob({ name: "advise/weigh", run, merge: (earlier, later) => earlier.concat(later) });
