// Draws the replays of a user's own game while its code is at hand, since a report runs none.
import type { Json } from "../../core/game.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { keptTranscript } from "../../run/jobs/transcribe.job.js";
import type { Chunk } from "../../run/plan.js";
import type { KeptGame } from "../../run/store/run-file.js";
import type { Tally } from "../../stats/tally.js";
import { loadStage, makeReplay, packReplay } from "../../table/scene/make-replay.js";

/** Chances may come from playouts, whose cost grows with the square of a game's length. */
const MOST_MOVES_PRICED = 100;

type Options = { readonly replay: KeptGame & Json; readonly opponent: string };

async function run({ plan }: Chunk<Options>): Promise<JobResult<Tally, string>> {
  const { replay, opponent } = plan.options;
  const stage = await loadStage(plan.game, undefined, 0);
  const judge = replay.moves.length <= MOST_MOVES_PRICED ? stage.judge : undefined;
  const transcript = keptTranscript(stage.game, plan.game.rules, replay, { opponent: { label: opponent } });
  const names = transcript.players.map(({ name }) => name);
  const viewing = {
    seat: replay.seat,
    beliefs: replay.beliefs,
    names,
    explains: (place: number) => place === replay.moment?.move,
  };
  return { data: packReplay(makeReplay({ ...stage, judge }, transcript, viewing)) };
}

export const job = defineJob({ name: "simulation/draw-replays", run });
