// Reviews games that people played. "Game" n is the nth of the batch's items.
import { gapBetween } from "../../ai/race.js";
import type { Effort } from "../../ai/review/reviewer.js";
import { deriveSeed } from "../../core/random.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import type { WeightsSpec } from "../../run/spec.js";
import { addUp } from "../../stats/sums.js";
import type { Tally } from "../../stats/tally.js";
import { racerFor, type StandIns } from "../fit/playouts.job.js";
import {
  blankReading,
  type LeftOut,
  mergeReadings,
  type PlayedGame,
  type PlayedOptions,
  playedGames,
  type Reading,
} from "../people/played-game.js";
import {
  mergePlayers,
  type PlayerTally,
  type Results,
  type ReviewedGame,
  resultsOf,
  tallySample,
} from "./tally.js";

type Options = PlayedOptions & {
  /** By group. */
  readonly weights: readonly (WeightsSpec | null)[];
  readonly effort: Effort;
  readonly standIns: StandIns;
  /** How many times a stand-in plays out each mistake. */
  readonly samples: number;
};

export interface Reviewed {
  /** By the person's number. */
  readonly people: Record<string, PlayerTally>;
  /** All players' games at each level of each game. */
  readonly levels: Record<string, { readonly level: string; readonly results: Results }>;
  readonly reading: Reading;
}

function merge(earlier: Reviewed, later: Reviewed): Reviewed {
  for (const [person, tally] of Object.entries(later.people))
    earlier.people[person] = mergePlayers(earlier.people[person], tally);
  addUp(earlier.levels, later.levels);
  mergeReadings(earlier.reading, later.reading);
  return earlier;
}

/** A weak player gains less from a good move than an expert would, so their stand-in plays both moves out. */
async function gainsOf(played: PlayedGame, { standIns, samples }: Options): Promise<ReviewedGame["gainOf"]> {
  const racer = await racerFor(played, standIns);
  if (racer === undefined) return undefined;
  return ({ position, index, played: { move } }, { better }) => {
    const seed = deriveSeed(deriveSeed(played.seed, played.nth), index);
    const race = racer.race(position, [better, move], { seed, samples, horizon: "round" });
    return gapBetween(race, 0, 1).gap / racer.win;
  };
}

async function run(chunk: Chunk<Options>): Promise<JobResult<Tally, Reviewed, LeftOut>> {
  const { options } = chunk.plan;
  const data: Reviewed = { people: {}, levels: {}, reading: blankReading() };
  for await (const play of playedGames(chunk, data.reading)) {
    const { person, group, spec, seat, level, place } = play;
    const reviewer = await loadReviewer(spec, options.weights[group] ?? undefined, options.effort);
    const origin = {
      game: play.number ?? place + 1,
      source: play.file,
      fromLog: play.logged && (true as const),
    };
    const gainOf = await gainsOf(play, options);
    const games = [{ ...reviewer.review(play, seat), play, seat, group, origin, gainOf }];
    data.people[person] = mergePlayers(data.people[person], tallySample(play.nth, reviewer, games));
    if (level === undefined) continue;
    const results = resultsOf(place, group, games);
    addUp(data.levels, { [`${spec.name} ${level.toLowerCase()}`]: { level, results } });
  }
  return { data, rows: data.reading.leftOut };
}

export const job = defineJob({
  name: "review/people",
  run,
  columns: () => ["file", "line", "game", "cause"] as const,
  merge,
});
