// Sets each person's moves beside those that the stand-in would make at each skill, and counts their results.
import type { Effort } from "../../ai/review/reviewer.js";
import { requirePart } from "../../core/kit/kit.js";
import type { Decision, DecisionReader, SkillPart } from "../../core/kit/skill.js";
import { isChosen } from "../../core/transcript.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadKit, loadParts } from "../../run/load/load.js";
import { YARDSTICK } from "../../run/load/resolve-bot.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import { type BotSpec, botKey, gameKey } from "../../run/spec.js";
import { addSample, type FoldedMoments } from "../../stats/control-variates.js";
import { type Costs, costsOfGame } from "../../stats/skill.js";
import { addable, addUp } from "../../stats/sums.js";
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
  /** For each step: how much more the moves surprise the stand-in than its own would, in nats. */
  readonly surprise: readonly number[];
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

/** `readers` has, for each group, the bots that its skill part asks for. It has none if the game has no such part. */
export type ReadingOptions = PlayedOptions & { readonly readers: readonly (readonly BotSpec[] | null)[] };

/** Without `results`, only the moves are read. It has, by person, the group whose results are counted. */
export type MovesOptions = ReadingOptions & {
  readonly results: { readonly groups: readonly number[]; readonly effort: Effort } | null;
};

const readers = new KeptLoads<DecisionReader>();

export function topSkill({ knots }: SkillPart): number {
  return knots[knots.length - 1];
}

/** A person's decisions in one game, each with the chance that the stand-in of any skill would have made it. */
export async function decisionsIn(played: PlayedGame, options: ReadingOptions): Promise<Decision[]> {
  const { spec, group } = played;
  const bots = options.readers[group];
  if (bots === null) return [];
  const read = await readers.get(gameKey(spec) + bots.map(botKey), async () => {
    const part = await requirePart(await loadKit(spec), "skill", "`fit`");
    const loaded = bots.map(async (bot) => ({ ...(await loadParts(bot, spec)), params: bot.params }));
    const skills = Array.from({ length: Math.round(topSkill(part) * STEPS) + 1 }, (_, step) => step / STEPS);
    return part.reader(await Promise.all(loaded), skills);
  });
  return read(played);
}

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

/** Whether it was dealt and opposed as the stand-in's own games are. */
function isComparable(played: PlayedGame): boolean {
  return (
    !isChosen(played) && played.players.every(({ bot }, seat) => seat === played.seat || bot === YARDSTICK)
  );
}

async function run(chunk: Chunk<MovesOptions>): Promise<JobResult<Tally, Found>> {
  const { options } = chunk.plan;
  const data: Found = { people: {}, reading: blankReading() };
  for await (const played of playedGames(chunk, data.reading)) {
    const { spec, group, person, seat } = played;
    const decisions = await decisionsIn(played, options);
    // Where no skill would have cost anything, the moves cannot tell one from another.
    if (!decisions.some(({ cost, costs }) => cost + Math.max(...costs) > 0)) continue;
    const counts = options.results?.groups[person] === group && isComparable(played);
    const isOwnWork = counts && !played.hinted?.length;
    const reviewer = isOwnWork ? await loadReviewer(spec, undefined, options.results?.effort) : undefined;
    const result = reviewer?.cursor.seek(played).result(seat);
    const moments =
      reviewer && result ? addSample([], played.nth, result.share, reviewer.luckOf(played, seat)) : [];
    const results = result ? 1 : 0;
    const evidence = { ...weigh(decisions), moments, results, spoiled: Number(counts) - results };
    data.people[person] = addUp(data.people[person], evidence);
  }
  return { data };
}

export const job = defineJob({
  name: "fit/moves",
  run,
  merge: (earlier, later) => ({
    people: addUp(earlier.people, later.people),
    reading: mergeReadings(earlier.reading, later.reading),
  }),
});
