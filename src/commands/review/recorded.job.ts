// Reviews games that people played. "Game" n is the nth of the batch's items.
import type { Effort, Reviewer } from "../../ai/review/reviewer.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import type { Tally } from "../../stats/tally.js";
import {
  blankReading,
  type LeftOut,
  mergeReadings,
  type PlayedOptions,
  playedGames,
  type Reading,
} from "../people/played-game.js";
import type { ReviewJobOptions } from "./bot.job.js";
import { mergePlayers, type PlayerTally, reviewGame, shortenExamples, tallySample } from "./player-tally.js";

/** `weights` has an entry for each group. */
type Options = PlayedOptions & { readonly weights: ReviewJobOptions["weights"][]; readonly effort: Effort };

export interface Reviewed {
  /** By the person's number. Their names are still to be filled in. */
  readonly people: Record<number, PlayerTally>;
  readonly reading: Reading;
}

function addTally(people: Reviewed["people"], person: number, tally: PlayerTally): void {
  people[person] = person in people ? mergePlayers([people[person]], [tally])[0] : tally;
}

export function mergeReviewed(into: Reviewed, other: Reviewed): Reviewed {
  for (const [person, tally] of Object.entries(other.people)) addTally(into.people, Number(person), tally);
  mergeReadings(into.reading, other.reading);
  return into;
}

async function run(chunk: Chunk<Options>): Promise<JobResult<Tally, Reviewed, LeftOut>> {
  const { weights, effort } = chunk.plan.options;
  const reviewers: Reviewer[] = [];
  const reviewerOf = new Map<number, Reviewer>();
  const data: Reviewed = { people: {}, reading: blankReading() };
  for await (const played of playedGames(chunk, data.reading)) {
    const { group, place, number, hinted } = played;
    reviewers[group] ??= await loadReviewer(played.spec, weights[group] ?? undefined, effort);
    reviewerOf.set(played.person, reviewers[group]);
    const review = reviewGame(
      reviewers[group],
      played,
      played.seat,
      number === undefined ? place : number - 1,
    );
    const choices = review.choices.filter((choice) => !hinted.includes(choice.index));
    const game = { ...review, choices, source: played.file, fromLog: played.logged && (true as const) };
    addTally(data.people, played.person, tallySample("", played.nth, reviewers[group], [game]));
  }
  for (const [person, reviewer] of reviewerOf) shortenExamples([data.people[person]], reviewer);
  return { data, rows: data.reading.leftOut };
}

export const job = defineJob({
  name: "review/recorded",
  run,
  columns: () => ["file", "line", "game", "cause"] as const,
  merge: mergeReviewed,
});
