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
  noPlayer,
  type PlayerTally,
  type ReviewedGame,
  shortenExamples,
  tallySample,
} from "./player-tally.js";
import { Twin } from "./twin.js";
import { underRules } from "./under-rules.js";

export type ReviewJobOptions = { readonly weights: { [Key in keyof WeightsSpec]: WeightsSpec[Key] } | null };

async function run(chunk: Chunk<ReviewJobOptions>): Promise<JobResult<Tally, PlayerTally>> {
  const { plan, from, to } = chunk;
  const runner = await GameRunner.open(chunk);
  const reviewer = await loadReviewer(plan.game, plan.options.weights ?? undefined);
  const { cursor } = reviewer;
  const twin = await Twin.of(plan.bots[0], plan.game, cursor);
  const rules = underRules([{ game: cursor.game, spec: plan.game }]).houseRules;

  const playAndReview = (game: number): ReviewedGame => {
    const [seat, seed] = [runner.seatIn(game), runner.dealSeed(game)];
    const moves: Move[] = [];
    runner.watcher = { beforeMove: (move) => void moves.push(move) };
    const outcome = runner.play(0, game);
    twin.start(seed, seat, runner.seeds.bot(game));
    const remembered = moves.map((move) => {
      const meant = cursor.state.seat === seat ? twin.remembered(move) : move;
      cursor.play(move);
      return meant;
    });
    const play = { seed, moves };
    const review = {
      ...reviewer.review(play, seat, remembered),
      play,
      seat,
      origin: { game: game + 1, rules },
    };
    if (runner.forfeit === undefined) return review;
    // A forfeited game stops short, and counts as `bench` counts it.
    const share = runner.seats === 1 ? 0 : runner.shareAt(seat) / runner.wholeWin;
    return { ...review, share, result: { outcome, share } };
  };

  const data = noPlayer();
  for (let first = from; first < to; first += plan.tries) {
    const games = Array.from({ length: plan.tries }, (_, index) => playAndReview(first + index));
    mergePlayers(data, tallySample(first / plan.tries, reviewer, games));
  }
  await shortenExamples(data, async () => reviewer);
  return { data, faults: runner.faults };
}

export const job = defineJob({ name: "review/played", run, merge: mergePlayers });
