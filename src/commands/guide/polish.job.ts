// Plays both cards of each pair on the same deals. Each pair has a stretch of the games to itself.
import { guideBot } from "../../ai/guide/follow.js";
import type { GuideReader } from "../../core/kit/guide.js";
import { Random } from "../../core/random.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import type { Chunk } from "../../run/plan.js";
import { emptyTally } from "../../stats/tally.js";
import { loadReaders } from "./readers.js";
import type { Pair } from "./spsa.js";

type Options = { readonly pairs: readonly Pair[]; readonly gamesEach: number };

/** The tally sums, for each pair by its place, its first card's half wins less its second's. */
async function run(chunk: Chunk<Options>): Promise<JobResult> {
  const { plan, from, to } = chunk;
  const { pairs, gamesEach } = plan.options;
  const { part, readerOf } = await loadReaders(plan.game);
  // A whole card leaves nothing to chance, so the stream is never drawn from.
  const random = new Random();
  let reader: GuideReader;
  const runner = await GameRunner.open(chunk, () => guideBot(reader, part.notes(), random));
  const tally = emptyTally();
  for (let place = Math.floor(from / gamesEach); place * gamesEach < to; place++) {
    const end = Math.min(to, (place + 1) * gamesEach);
    const [first, second] = pairs[place].map((numbers) => {
      reader = readerOf(numbers);
      let points = 0;
      for (let game = Math.max(from, place * gamesEach); game < end; game++) points += runner.play(0, game);
      return points;
    });
    tally.sums[place] = first - second;
  }
  return { tally, faults: runner.faults };
}

export const job = defineJob({ name: "guide/polish", run });
