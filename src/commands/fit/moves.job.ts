// Sets each person's moves against the stand-in's at every skill, and takes the luck out of their results.
import type { Effort, Reviewer } from "../../ai/review/reviewer.js";
import { WIN } from "../../core/game.js";
import { requirePart } from "../../core/kit/kit.js";
import type { Decision, DecisionReader, SkillPart } from "../../core/kit/skill.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadKit, loadParts } from "../../run/load/load.js";
import { resolveBot, YARDSTICK } from "../../run/load/resolve-bot.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import { type GameSpec, gameKey } from "../../run/spec.js";
import { addSample, type FoldedMoments, mergeMoments } from "../../stats/control-variates.js";
import { addCosts, addLists, type Costs, costsOfGame } from "../../stats/skill.js";
import type { Tally } from "../../stats/tally.js";
import {
  blankReading,
  mergeReadings,
  type PlayedGame,
  type PlayedOptions,
  playedGames,
  type Reading,
} from "../people/played-game.js";

/** The stand-in is worked out at this many steps in each 1 of skill. */
export const STEPS = 20;
/** A choice is unexplained if the stand-in makes it less often than this. */
const LEAST_CHANCE = 0.001;

export interface Evidence {
  readonly costs: Costs;
  readonly decisions: number;
  /** For each step of skill. */
  readonly unexplained: readonly number[];
  /** Of the results that can be set beside the stand-in's. */
  readonly moments: FoldedMoments;
  readonly results: number;
  /** Games whose result could have been one of those, but for a hint or an early stop. */
  readonly spoiled: number;
}

interface Found {
  /** By the person's number. */
  readonly people: Record<number, Evidence>;
  readonly reading: Reading;
}

const readers = new KeptLoads<DecisionReader>();

export async function skillPartOf(spec: GameSpec): Promise<SkillPart> {
  return requirePart(await loadKit(spec), "skill", "`fit`");
}

async function loadReader(spec: GameSpec): Promise<DecisionReader> {
  const part = await skillPartOf(spec);
  const bots = part.bots.map(async (text) => {
    const bot = await resolveBot(text, spec);
    return { ...(await loadParts(bot, spec)), params: bot.params };
  });
  const skills = Array.from({ length: part.mostRead * STEPS + 1 }, (_, step) => step / STEPS);
  return part.reader(await Promise.all(bots), skills);
}

function weigh(decisions: readonly Decision[]): Pick<Evidence, "costs" | "decisions" | "unexplained"> {
  const [expected, variance, unexplained] = [0, 1, 2].map(() => decisions[0].chances.map(() => 0));
  let total = 0;
  for (const { costs, chances, taken, cost } of decisions) {
    total += cost;
    for (const [step, odds] of chances.entries()) {
      const mean = odds.reduce((sum, chance, option) => sum + chance * costs[option], 0);
      expected[step] += mean;
      variance[step] += odds.reduce((sum, chance, option) => sum + chance * (costs[option] - mean) ** 2, 0);
      // A choice that costs nothing needs no explaining: the bot may just break the tie another way.
      if (cost > 0 && (odds[taken] ?? 0) < LEAST_CHANCE) unexplained[step]++;
    }
  }
  return { costs: costsOfGame(total, expected, variance), decisions: decisions.length, unexplained };
}

function addEvidence(people: Found["people"], person: number, more: Evidence): void {
  const known: Evidence | undefined = people[person];
  if (known !== undefined) mergeMoments(more.moments, known.moments);
  people[person] =
    known === undefined
      ? more
      : {
          costs: addCosts(known.costs, more.costs),
          decisions: known.decisions + more.decisions,
          unexplained: addLists(known.unexplained, more.unexplained),
          moments: more.moments,
          results: known.results + more.results,
          spoiled: known.spoiled + more.spoiled,
        };
}

function addResult(moments: FoldedMoments, played: PlayedGame, reviewer: Reviewer): void {
  const { seed, deal, moves, seat, logged } = played;
  const { follower } = reviewer;
  if (logged === undefined) {
    follower.start(seed, deal);
    for (const move of moves) follower.play(move);
  }
  const outcome = logged?.result?.outcome ?? follower.referee.state.outcome(seat);
  addSample(moments, played.nth, outcome / WIN, reviewer.luckOf(played, seat));
}

async function run(
  chunk: Chunk<PlayedOptions & { readonly effort: Effort }>,
): Promise<JobResult<Tally, Found>> {
  const data: Found = { people: {}, reading: blankReading() };
  const reviewers: Reviewer[] = [];
  for await (const played of playedGames(chunk, data.reading)) {
    const { spec, group, logged, hinted } = played;
    const { game } = logged ?? (await loadKit(spec));
    const read = await readers.get(gameKey(spec), () => loadReader(spec));
    const decisions = read({ ...played, game });
    // Where no skill would have cost anything, the moves cannot tell one from another.
    if (!decisions.some(({ cost, costs }) => cost + Math.max(...costs) > 0)) continue;
    const isComparable =
      !played.chosen &&
      (game.seats === 1 ||
        played.players.every(({ bot }, seat) => seat === played.seat || bot === YARDSTICK));
    const counts =
      isComparable && hinted.length === 0 && (logged === undefined || logged.result !== undefined);
    const moments: FoldedMoments = [];
    if (counts) {
      reviewers[group] ??= await loadReviewer(spec, undefined, chunk.plan.options.effort);
      addResult(moments, played, reviewers[group]);
    }
    const results = Number(counts);
    addEvidence(data.people, played.person, {
      ...weigh(decisions),
      moments,
      results,
      spoiled: Number(isComparable) - results,
    });
  }
  return { data };
}

export const job = defineJob({
  name: "fit/moves",
  run,
  merge(earlier, later) {
    for (const [person, more] of Object.entries(later.people))
      addEvidence(earlier.people, Number(person), more);
    mergeReadings(earlier.reading, later.reading);
    return earlier;
  },
});
