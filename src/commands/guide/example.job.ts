// Plays a card until it meets a choice that shows how the card is used.

import { GuidePlayer } from "../../ai/guide/follow.js";
import type { GuideNumbers } from "../../core/kit/guide.js";
import type { Bot } from "../../core/strategy.js";
import { loadGuide } from "../../run/bot-files/guide.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadGame } from "../../run/load/load.js";
import type { Chunk } from "../../run/plan.js";
import type { Tally } from "../../stats/tally.js";

/** The data is the working, which is empty if no game had such a choice. */
async function run(chunk: Chunk<{ readonly numbers: GuideNumbers }>): Promise<JobResult<Tally, string[]>> {
  const { game: spec, options } = chunk.plan;
  const part = await loadGuide(spec);
  const player = new GuidePlayer(part, { game: await loadGame(spec), rules: spec.rules }, options.numbers);
  let working: string[] | undefined;
  const runner = await GameRunner.open(chunk, (): Bot => {
    const bot = player.bot();
    return {
      ...bot,
      choose(view, legal) {
        const move = bot.choose(view, legal);
        working ??= part.show(player.turn, move);
        return move;
      },
    };
  });
  for (let game = chunk.from; game < chunk.to && working === undefined; game++) runner.play(0, game);
  return { data: working ?? [] };
}

export const job = defineJob({ name: "guide/example", run });
