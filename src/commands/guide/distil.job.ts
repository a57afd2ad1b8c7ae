// Plays one card, and at each of its choices asks the expert what the moves of other cards would have been worth.
import type { Move } from "../../core/game.js";
import type { GuideNumbers } from "../../core/kit/guide.js";
import type { Positions } from "../../core/position.js";
import type { Bot } from "../../core/strategy.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { Chunk } from "../../run/plan.js";
import type { WeightsSpec } from "../../run/spec.js";
import { emptyTally } from "../../stats/tally.js";
import { loadPlayers, type Pair } from "./players.js";

type Options = {
  readonly present: GuideNumbers;
  readonly pairs: readonly Pair[];
  readonly weights: WeightsSpec | null;
};

/** Chances are summed as whole numbers of these parts, so that chunks merge exactly. */
const PARTS = 1_000_000;

/** The tally sums, for each pair by its place, the chance after its first card's move less that after its second's. */
async function run(chunk: Chunk<Options>): Promise<JobResult> {
  const { game, options } = chunk.plan;
  const { part, playerOf } = await loadPlayers(game);
  const { evaluator, positions } = await loadEvaluator(game, options.weights ?? undefined);
  const player = playerOf(options.present);
  const pairs = options.pairs.map((pair) => pair.map((numbers) => playerOf(numbers)));
  const leads = pairs.map(() => 0);

  const runner = await GameRunner.open(chunk, (): Bot => {
    const notes = part.notes();
    const tracker = (positions as Positions).track();
    return {
      memory: tracker,
      observe: (event) => notes.observe(event),
      choose(view, legal) {
        const moves = pairs.map((pair) => pair.map((card) => card.choose(view, legal, notes)));
        if (moves.some(([one, other]) => one !== other)) {
          const chances = new Map<Move, number>();
          for (const { move, chance } of evaluator.estimate(tracker.position(view)))
            chances.set(move, Math.round(PARTS * chance));
          for (const [place, [one, other]] of moves.entries())
            leads[place] += (chances.get(one) ?? 0) - (chances.get(other) ?? 0);
        }
        return player.choose(view, legal, notes);
      },
    };
  });
  for (let number = chunk.from; number < chunk.to; number++) runner.play(0, number);
  return { tally: { ...emptyTally(), sums: Object.fromEntries(leads.entries()) }, faults: runner.faults };
}

export const job = defineJob({ name: "guide/distil", run });
