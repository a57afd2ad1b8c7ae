// Plays each move of some positions out to the end of the game. "Game" n is one deal of one position's hidden cards.
import { mergeRaces, type Race } from "../../ai/race.js";
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import type { PositionFields } from "../../core/position.js";
import { seedFromText } from "../../core/random.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { Chunk } from "../../run/plan.js";
import type { Tally } from "../../stats/tally.js";

export type RolloutOptions = {
  readonly positions: readonly PositionFields[];
  readonly rollouts: number;
  readonly weights: { readonly name: string; readonly hash: string } | null;
};

/** By the position's place in the list. */
export type Races = Record<number, Race>;

async function run({ plan, from, to }: Chunk<RolloutOptions>): Promise<JobResult<Tally, Races>> {
  const { positions, rollouts, weights } = plan.options;
  const loaded = await loadEvaluator(plan.game, weights ?? undefined);
  const player = new RolloutEvaluator({ game: loaded.game, rules: plan.game.rules, policy: loaded.policy });
  const data: Races = {};
  for (let index = Math.floor(from / rollouts); index * rollouts < to; index++) {
    const position = loaded.positions.read(positions[index]);
    // From the position itself, so that its answer does not depend on its place in a file.
    const seed = seedFromText(plan.seed, JSON.stringify(positions[index]));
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

function merge(earlier: Races, later: Races): Races {
  for (const [key, sums] of Object.entries(later)) {
    const index = Number(key);
    earlier[index] = index in earlier ? mergeRaces(earlier[index], sums) : sums;
  }
  return earlier;
}

export const job = defineJob({ name: "advise/race", run, merge });
