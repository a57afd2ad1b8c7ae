// Measures what mending a leak is worth: the same bot on the same deals, with the expert making only those choices.
// The expert hardly searches here, since every game is played again for each leak.
import { FORGETTING, priceChoice } from "../../ai/review/pricing.js";
import type { Move } from "../../core/game.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import { addCount, emptyTally } from "../../stats/tally.js";
import type { ReviewJobOptions } from "./played.job.js";
import { Twin } from "./twin.js";

type Options = ReviewJobOptions & { readonly kinds: readonly string[] };

/**
 * The tally has an entry for each kind, by its place in the list. The histogram counts samples by the shares that the
 * mended bot won, plus those that the plain one missed. The sum counts the mended bot's forfeits.
 */
async function run(chunk: Chunk<Options>): Promise<JobResult> {
  const { plan, from, to } = chunk;
  // A bot that counts on its own moves being played may fail here, through no fault of its own.
  const runner = await GameRunner.open({ ...chunk, onFault: "forfeit" });
  const { cursor, evaluator, kinds } = await loadReviewer(
    plan.game,
    plan.options.weights ?? undefined,
    "quick",
  );
  const twin = await Twin.of(plan.bots[0], plan.game, cursor);

  const mend = (chosen: Move, kind: string): Move => {
    const remembered = twin.remembered(chosen);
    if (kind === FORGETTING.kind && twin.forgets) return remembered;
    if (cursor.legal().length === 1) return chosen;
    const { mistakes } = priceChoice(evaluator, kinds, cursor.position(), chosen, remembered);
    return mistakes.find((mistake) => mistake.kind === kind)?.better ?? chosen;
  };

  const playMended = (game: number, kind: string): number => {
    const seat = runner.seatIn(game);
    twin.start(runner.dealSeed(game), seat, runner.seeds.bot(game));
    runner.overrule = (chosen: Move): Move => {
      const move = cursor.state.seat === seat ? mend(chosen, kind) : chosen;
      cursor.play(move);
      return move;
    };
    const share = runner.playForShare(0, game);
    runner.overrule = undefined;
    return share;
  };

  const tally = emptyTally();
  for (let first = from; first < to; first += plan.tries) {
    const games = Array.from({ length: plan.tries }, (_, index) => first + index);
    const missed = games.reduce((sum, game) => sum + runner.wholeWin - runner.playForShare(0, game), 0);
    for (const [place, kind] of plan.options.kinds.entries()) {
      const faults = runner.faults.length;
      const won = games.reduce((sum, game) => sum + playMended(game, kind), 0);
      tally.histograms[place] ??= {};
      addCount(tally.histograms[place], won + missed);
      tally.sums[place] = (tally.sums[place] ?? 0) + runner.faults.length - faults;
    }
  }
  return { tally };
}

export const job = defineJob({ name: "review/proof", run });
