// Sets each person's moves beside those that the stand-in would make at each skill, and counts their results.
import type { Effort, Reviewer } from "../../ai/review/reviewer.js";
import { Cursor } from "../../core/cursor.js";
import type { Decision } from "../../core/kit/skill.js";
import { isChosen } from "../../core/transcript.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { YARDSTICK } from "../../run/load/resolve-bot.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import { addSample, type FoldedMoments, mergeMoments } from "../../stats/control-variates.js";
import { addable, addCosts, addLists, type Costs, costsOfGame } from "../../stats/skill.js";
import type { Tally } from "../../stats/tally.js";
import {
  blankReading,
  mergeReadings,
  type PlayedGame,
  playedGames,
  type Reading,
} from "../people/played-game.js";
import { decisionsIn, type ReadingOptions } from "./decisions.js";

/** A choice is unexplained if the stand-in makes it less often than this. */
const LEAST_CHANCE = 0.001;

export interface Evidence {
  readonly costs: Costs;
  readonly decisions: number;
  /** For each step of skill. */
  readonly unexplained: readonly number[];
  /** For each step: how much more the moves surprise the stand-in than its own would, in nats. */
  readonly surprise: readonly number[];
  /** Of the results that can be set beside the stand-in's. */
  readonly moments: FoldedMoments;
  readonly results: number;
  /** Games whose result could have been one of those, but for a hint or an early stop. */
  readonly spoiled: number;
}

export interface FoundEvidence {
  /** By the person's number. */
  readonly people: Record<number, Evidence>;
  readonly reading: Reading;
}

/** Without `results`, only the moves are read. It has, by person, the group whose results are counted. */
export type MovesOptions = ReadingOptions & {
  readonly results: { readonly groups: readonly number[]; readonly effort: Effort } | null;
};

function nats(chance: number): number {
  return -Math.log(Math.max(LEAST_CHANCE, chance));
}

function weigh(decisions: readonly Decision[]): Omit<Evidence, "moments" | "results" | "spoiled"> {
  const [expected, variance, unexplained, surprise] = [0, 1, 2, 3].map(() =>
    decisions[0].chances.map(() => 0),
  );
  let total = 0;
  for (const { costs, chances, taken, cost } of decisions) {
    total += cost;
    for (const [step, odds] of chances.entries()) {
      const mean = (of: (option: number) => number): number =>
        odds.reduce((sum, chance, option) => (chance > 0 ? sum + chance * of(option) : sum), 0);
      const usual = mean((option) => costs[option]);
      expected[step] += usual;
      variance[step] += mean((option) => (costs[option] - usual) ** 2);
      // Choices that cost nothing count as one: the stand-in may just break the tie another way.
      const free = mean((option) => Number(costs[option] === 0));
      const chanceOf = (option: number, price = costs[option]): number =>
        price === 0 ? free : (odds[option] ?? 0);
      surprise[step] += nats(chanceOf(taken, cost)) - mean((option) => nats(chanceOf(option)));
      if (cost > 0 && chanceOf(taken, cost) < LEAST_CHANCE) unexplained[step]++;
    }
  }
  const costs = costsOfGame(total, expected, variance);
  return { costs, decisions: decisions.length, unexplained, surprise: surprise.map(addable) };
}

function addEvidence(people: FoundEvidence["people"], person: number, more: Evidence): void {
  const known: Evidence | undefined = people[person];
  if (known !== undefined) mergeMoments(more.moments, known.moments);
  people[person] =
    known === undefined
      ? more
      : {
          costs: addCosts(known.costs, more.costs),
          decisions: known.decisions + more.decisions,
          unexplained: addLists(known.unexplained, more.unexplained),
          surprise: addLists(known.surprise, more.surprise),
          moments: more.moments,
          results: known.results + more.results,
          spoiled: known.spoiled + more.spoiled,
        };
}

/** Whether it was dealt and opposed as the stand-in's own games are. */
function isComparable(played: PlayedGame): boolean {
  return (
    !isChosen(played) && played.players.every(({ bot }, seat) => seat === played.seat || bot === YARDSTICK)
  );
}

async function run(chunk: Chunk<MovesOptions>): Promise<JobResult<Tally, FoundEvidence>> {
  const { options } = chunk.plan;
  const data: FoundEvidence = { people: {}, reading: blankReading() };
  let judge: { readonly group: number; readonly reviewer: Reviewer } | undefined;
  for await (const played of playedGames(chunk, data.reading)) {
    const { spec, group, person, seat, game, rules } = played;
    const decisions = await decisionsIn(played, options);
    // Where no skill would have cost anything, the moves cannot tell one from another.
    if (!decisions.some(({ cost, costs }) => cost + Math.max(...costs) > 0)) continue;
    const counts = options.results?.groups[person] === group && isComparable(played);
    const result = counts && !played.hinted?.length && new Cursor(game, rules).seek(played).result(seat);
    const moments: FoldedMoments = [];
    if (result) {
      if (judge?.group !== group)
        judge = { group, reviewer: await loadReviewer(spec, undefined, options.results?.effort) };
      addSample(moments, played.nth, result.share, judge.reviewer.luckOf(played, seat));
    }
    const results = result ? 1 : 0;
    addEvidence(data.people, person, {
      ...weigh(decisions),
      moments,
      results,
      spoiled: Number(counts) - results,
    });
  }
  return { data };
}

export function mergeEvidence(earlier: FoundEvidence, later: FoundEvidence): FoundEvidence {
  for (const [person, more] of Object.entries(later.people))
    addEvidence(earlier.people, Number(person), more);
  mergeReadings(earlier.reading, later.reading);
  return earlier;
}

export const job = defineJob({ name: "fit/moves", run, merge: mergeEvidence });
