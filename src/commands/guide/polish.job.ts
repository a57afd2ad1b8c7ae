// Plays both cards of each pair on the same deals. Each pair has a stretch of the games to itself.
import { GuidePlayer } from "../../ai/guide/follow.js";
import { loadGuide } from "../../run/bot-files/guide.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadGame } from "../../run/load/load.js";
import type { Chunk } from "../../run/plan.js";
import { emptyTally } from "../../stats/tally.js";
import type { Pair } from "./fit.js";

type Options = { readonly pairs: readonly Pair[]; readonly gamesEach: number };

/** The tally sums, for each pair by its place, its first card's shares of wins less its second's. */
async function run(chunk: Chunk<Options>): Promise<JobResult> {
  const { plan, from, to } = chunk;
  const { pairs, gamesEach } = plan.options;
  const part = await loadGuide(plan.game);
  const setup = { game: await loadGame(plan.game), rules: plan.game.rules };
  let player: GuidePlayer;
  const runner = await GameRunner.open(chunk, () => player.bot());
  const tally = emptyTally();
  for (let place = Math.floor(from / gamesEach); place * gamesEach < to; place++) {
    const end = Math.min(to, (place + 1) * gamesEach);
    const [first, second] = pairs[place].map((numbers) => {
      player = new GuidePlayer(part, setup, numbers);
      let points = 0;
      for (let game = Math.max(from, place * gamesEach); game < end; game++)
        points += runner.playForShare(0, game);
      return points;
    });
    tally.sums[place] = first - second;
  }
  return { tally, faults: runner.faults };
}

export const job = defineJob({ name: "guide/polish", run });
