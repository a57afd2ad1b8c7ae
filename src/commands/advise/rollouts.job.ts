// Plays each move of some positions out to the end of the game. "Game" n is one deal of one position's hidden cards.
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import type { PositionFields } from "../../core/position.js";
import { deriveSeed, seedFromText } from "../../core/random.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { Chunk } from "../../run/plan.js";
import { emptyTally } from "../../stats/tally.js";

export type RolloutOptions = {
  readonly positions: readonly PositionFields[];
  readonly rollouts: number;
  readonly weights: { readonly name: string; readonly hash: string } | null;
};

/** The sum of a move's half wins. With `other`, a later move, it is the sum of their squared differences. */
export function sumName(position: number, move: number, other?: number): string {
  return other === undefined ? `${position} ${move}` : `${position} ${move} ${other}`;
}

async function run({ plan, from, to }: Chunk<RolloutOptions>): Promise<JobResult> {
  const { positions, rollouts, weights } = plan.options;
  const loaded = await loadEvaluator(plan.game, weights ?? undefined);
  const player = new RolloutEvaluator({ game: loaded.game, rules: plan.game.rules, policy: loaded.policy });
  const tally = emptyTally();
  for (let index = Math.floor(from / rollouts); index * rollouts < to; index++) {
    const position = loaded.positions.read(positions[index]);
    // From the position itself, so that its answer does not depend on its place in a file.
    const seed = seedFromText(plan.seed, JSON.stringify(positions[index]));
    const moves = player.legalMoves(position);
    const sums = moves.map(() => moves.map(() => 0));
    const first = index * rollouts;
    for (let game = Math.max(from, first); game < Math.min(to, first + rollouts); game++) {
      const outcomes = player.outcomes(position, moves, deriveSeed(seed, game - first));
      for (const [move, outcome] of outcomes.entries()) {
        sums[move][move] += outcome;
        for (let other = move + 1; other < moves.length; other++)
          sums[move][other] += (outcome - outcomes[other]) * (outcome - outcomes[other]);
      }
    }
    for (const [move, row] of sums.entries()) {
      tally.sums[sumName(index, move)] = row[move];
      for (let other = move + 1; other < moves.length; other++)
        tally.sums[sumName(index, move, other)] = row[other];
    }
  }
  return { tally };
}

export const job = defineJob({ name: "advise/rollouts", run });
