// Picks the few games that a run keeps for the replay viewer.

import { messageOf } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import { Interrupted } from "../../run/batch.js";
import { batchOf, type Played } from "../../run/experiment.js";
import type { PlayTally } from "../../run/jobs/play-tally.js";
import { job as transcribing } from "../../run/jobs/transcribe.job.js";
import type { Run } from "../../run/run.js";
import { type GameSpec, isUsersCode } from "../../run/spec.js";
import type { KeptGame } from "../../run/store/run-file.js";
import { describeDistribution } from "../../stats/distribution.js";
import { entriesOf } from "../../stats/tally.js";

/** A stored game stays small enough for a page. */
const MOST_MOVES = 5000;

function notableGames(game: AnyGame, tally: PlayTally): [KeptGame["kind"], number][] {
  const firstGames = entriesOf(tally.gameWithScore);
  if (firstGames.length === 0) return [];
  const median = describeDistribution(tally.scores).quantiles.p50;
  const typical = firstGames.find(([score]) => score >= median) ?? firstGames[0];
  if (game.better === "higher") firstGames.reverse();
  return [
    ["best", firstGames[0][1]],
    ["typical", typical[1]],
    ["worst", firstGames[firstGames.length - 1][1]],
  ];
}

/** Keeps each bot's first game with its best, its median and its worst score. */
export async function keepReplays(run: Run, game: AnyGame, played: Played): Promise<void> {
  if (!run.hasFolder || run.partial) return;
  const batch = batchOf(played.arm, run.seed);
  const kept = batch.plan.bots.flatMap((bot, botIndex) =>
    notableGames(game, played.countsOf(botIndex)).map(async ([kind, number]) => {
      const plan = transcribing.plan({ ...batch.plan, bots: [bot], options: {} });
      const {
        data: transcribed,
        faults,
        fatal,
      } = await run.once({ plan, deals: batch.deals }, number, number + 1);
      // Only a bot that does not repeat itself can fail in a game that it has already played.
      if (fatal !== undefined || faults.length > 0) return [];
      return transcribed.moves.length > MOST_MOVES ? [] : [{ bot: bot.label, kind, ...transcribed }];
    }),
  );
  try {
    run.replays.push(...(await Promise.all(kept)).flat());
  } catch (error) {
    // The results are whole without these.
    if (!(error instanceof Interrupted)) throw error;
  }
}

/** Adds its drawing to each replay of a user's own game. The results are whole without these. */
export async function drawOwnReplays(run: Run, game: GameSpec, opponent = "opponent"): Promise<void> {
  if (!isUsersCode(game) || !run.hasFolder || run.replays.length === 0) return;
  const { job } = await import("./draw-replays.job.js");
  const drawings = run.replays.map(async (replay) => {
    const plan = job.plan({ game, seed: run.seed, options: { replay, opponent } });
    replay.drawn = (await run.once({ plan }, 0, 1)).data;
  });
  const failure = (await Promise.allSettled(drawings)).find((drawing) => drawing.status === "rejected");
  if (failure !== undefined && !(failure.reason instanceof Interrupted))
    run.note(`a replay could not be drawn for the report: ${messageOf(failure.reason)}`);
}
