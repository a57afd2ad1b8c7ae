// Plays a card until it meets a choice that shows how the card is used.
import type { GuideNumbers } from "../../core/kit/guide.js";
import type { Bot } from "../../core/strategy.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import type { Chunk } from "../../run/plan.js";
import type { Tally } from "../../stats/tally.js";
import { loadPlayers } from "./players.js";

/** The data is the working, which is empty if no game had such a choice. */
async function run(chunk: Chunk<{ readonly numbers: GuideNumbers }>): Promise<JobResult<Tally, string[]>> {
  const { part, playerOf } = await loadPlayers(chunk.plan.game);
  const player = playerOf(chunk.plan.options.numbers);
  let working: string[] | undefined;
  const runner = await GameRunner.open(chunk, (): Bot => {
    const notes = part.notes();
    return {
      observe: (event) => notes.observe(event),
      choose(view, legal) {
        const move = player.choose(view, legal, notes);
        working ??= player.count.show(move);
        return move;
      },
    };
  });
  for (let game = chunk.from; game < chunk.to && working === undefined; game++) runner.play(0, game);
  return { data: working ?? [] };
}

export const job = defineJob({ name: "guide/example", run });
