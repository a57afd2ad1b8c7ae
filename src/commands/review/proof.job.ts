// Measures what mending a leak is worth: the same bot on the same deals, with the expert making only those choices.
// The expert does not search here, since every game is played again for each leak.
import type { Reviewer } from "../../ai/review/reviewer.js";
import { type Move, type Outcome, WIN } from "../../core/game.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import { addCount, emptyTally } from "../../stats/tally.js";
import type { ReviewJobOptions } from "./bot.job.js";

type Options = ReviewJobOptions & { readonly kinds: readonly string[] };

/** Plays a game in which each of the bot's mistakes of one kind is put right. */
function playMended(runner: GameRunner, reviewer: Reviewer, game: number, kind: string): Outcome {
  const { follower } = reviewer;
  follower.start(runner.dealSeed(game));
  runner.overrule = (chosen: Move): Move => {
    const priced =
      follower.referee.state.seat === runner.seatIn(game) ? reviewer.price(chosen, false) : undefined;
    const move = priced?.mistakes.find((mistake) => mistake.kind === kind)?.better ?? chosen;
    follower.play(move);
    return move;
  };
  const outcome = runner.play(0, game);
  runner.overrule = undefined;
  return outcome;
}

/**
 * The tally has an entry for each kind, by its place in the list. The histogram counts samples by the half wins of
 * the mended bot, plus those that the plain one missed. The sum counts the mended bot's forfeits.
 */
async function run(chunk: Chunk<Options>): Promise<JobResult> {
  const { plan, from, to } = chunk;
  // A bot that counts on its own moves being played may fail here, through no fault of its own.
  const runner = await GameRunner.open({ ...chunk, onFault: "forfeit" });
  const reviewer = await loadReviewer(plan.game, plan.options.weights ?? undefined);
  const tally = emptyTally();
  for (let first = from; first < to; first += plan.tries) {
    const games = Array.from({ length: plan.tries }, (_, index) => first + index);
    const missed = games.reduce((sum, game) => sum + WIN - runner.play(0, game), 0);
    for (const [place, kind] of plan.options.kinds.entries()) {
      const faults = runner.faults.length;
      const points = games.reduce((sum, game) => sum + playMended(runner, reviewer, game, kind), 0);
      tally.histograms[place] ??= {};
      addCount(tally.histograms[place], points + missed);
      tally.sums[place] = (tally.sums[place] ?? 0) + runner.faults.length - faults;
    }
  }
  return { tally };
}

export const job = defineJob({ name: "review/proof", run });
