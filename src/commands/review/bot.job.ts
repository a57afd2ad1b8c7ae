// Plays the plan's one bot, and reviews each of its games.
import type { Move } from "../../core/game.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import type { WeightsSpec } from "../../run/spec.js";
import type { Tally } from "../../stats/tally.js";
import {
  mergePlayers,
  type PlayerTally,
  type ReviewedGame,
  reviewGame,
  shortenExamples,
  tallySample,
} from "./player-tally.js";

export type ReviewJobOptions = { readonly weights: { [Key in keyof WeightsSpec]: WeightsSpec[Key] } | null };

async function run(chunk: Chunk<ReviewJobOptions>): Promise<JobResult<Tally, PlayerTally[]>> {
  const { plan, from, to } = chunk;
  const runner = await GameRunner.open(chunk);
  const reviewer = await loadReviewer(plan.game, plan.options.weights ?? undefined);
  const players: PlayerTally[] = [];
  for (let first = from; first < to; first += plan.tries) {
    const games: ReviewedGame[] = [];
    for (let game = first; game < first + plan.tries; game++) {
      const moves: Move[] = [];
      runner.watcher = { beforeMove: (move) => void moves.push(move) };
      const outcome = runner.play(0, game);
      const review = reviewGame(reviewer, { seed: runner.dealSeed(game), moves }, runner.seatIn(game), game);
      // A forfeited game stops short, and counts as `bench` counts it.
      games.push({ ...review, outcome });
    }
    mergePlayers(players, [tallySample(plan.bots[0].label, first / plan.tries, reviewer, games)]);
  }
  shortenExamples(players, reviewer);
  return { data: players, faults: runner.faults };
}

export const job = defineJob({ name: "review/bot", run, merge: mergePlayers });
