// Reviews games that people played. "Game" n is the nth of the batch's items.
import type { Card } from "../../core/cards.js";
import type { Move, Seat } from "../../core/game.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import type { Tally } from "../../stats/tally.js";
import type { ReviewJobOptions } from "./bot.job.js";
import { mergePlayers, type PlayerTally, reviewGame, tallySample } from "./player-tally.js";

/** One person's part in one game. */
export type RecordedGame = {
  readonly player: string;
  readonly source: string;
  readonly seat: Seat;
  readonly seed: number;
  readonly deal?: readonly Card[];
  readonly moves: readonly Move[];
  /** The places in `moves` of those that followed a hint. They are not the person's own choices. */
  readonly hinted: readonly number[];
};

/** `games` is a digest of the items, so that a checkpoint of other games is not taken up. */
type Options = ReviewJobOptions & { readonly games: string };

async function run({ plan, from, items = [] }: Chunk<Options>): Promise<JobResult<Tally, PlayerTally[]>> {
  const reviewer = await loadReviewer(plan.game, plan.options.weights ?? undefined);
  const players: PlayerTally[] = [];
  for (const [index, recorded] of (items as readonly RecordedGame[]).entries()) {
    const { player, source, seat, hinted } = recorded;
    const review = reviewGame(reviewer, recorded, seat, from + index);
    const choices = review.choices.filter((choice) => !hinted.includes(choice.index));
    mergePlayers(players, [tallySample(player, from + index, reviewer, [{ ...review, choices, source }])]);
  }
  return { data: players };
}

export const job = defineJob({ name: "review/recorded", run, merge: mergePlayers });
