// Reviews games that people played. "Game" n is the nth of the batch's items.
import { gapBetween } from "../../ai/race.js";
import type { Effort, Reviewer } from "../../ai/review/reviewer.js";
import { RolloutEvaluator } from "../../ai/rollout-evaluator.js";
import { deriveSeed } from "../../core/random.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadBot, loadGame, loadPolicy } from "../../run/load/load.js";
import { resolveYardstick } from "../../run/load/resolve-bot.js";
import { loadReviewer } from "../../run/load/reviewer.js";
import type { Chunk } from "../../run/plan.js";
import { type BotSpec, botKey, type GameSpec, gameKey } from "../../run/spec.js";
import type { Tally } from "../../stats/tally.js";
import type { SentBot } from "../fit/decisions.js";
import {
  blankReading,
  type LeftOut,
  mergeReadings,
  type PlayedGame,
  type PlayedOptions,
  playedGames,
  type Reading,
} from "../people/played-game.js";
import type { ReviewJobOptions } from "./played.job.js";
import {
  mergePlayers,
  noPlayer,
  type PlayerTally,
  type ReviewedGame,
  shortenExamples,
  tallySample,
} from "./player-tally.js";
import { underRules } from "./under-rules.js";
import { mergeResults, noResults, type ResultsTally, tallyResults } from "./win-rates.js";

type Options = PlayedOptions & {
  /** By group. */
  readonly weights: readonly ReviewJobOptions["weights"][];
  readonly effort: Effort;
  /** The bots that play on for people, and for each person a place in that list. */
  readonly standIns: readonly SentBot[];
  readonly standInOf: readonly (number | null)[];
  /** How many times it plays out each mistake. */
  readonly samples: number;
};

/** The games of all players at one level, under one group's rules. */
export interface LevelTally {
  readonly level: string;
  readonly group: number;
  readonly results: ResultsTally;
}

export interface Reviewed {
  /** By the person's number. */
  readonly people: Record<number, PlayerTally>;
  /** By the group's number and the level's name. */
  readonly levels: Record<string, LevelTally>;
  readonly reading: Reading;
}

export function nothingReviewed(): Reviewed {
  return { people: {}, levels: {}, reading: blankReading() };
}

function addPlayer({ people }: Reviewed, person: number, tally: PlayerTally): void {
  people[person] = mergePlayers(people[person] ?? noPlayer(), tally);
}

function addLevel({ levels }: Reviewed, tally: LevelTally): void {
  const key = `${tally.group} ${tally.level}`;
  levels[key] = { ...tally, results: mergeResults(levels[key]?.results ?? noResults(), tally.results) };
}

export function mergeReviewed(into: Reviewed, other: Reviewed): Reviewed {
  for (const [person, tally] of Object.entries(other.people)) addPlayer(into, Number(person), tally);
  for (const tally of Object.values(other.levels)) addLevel(into, tally);
  mergeReadings(into.reading, other.reading);
  return into;
}

const racers = new KeptLoads<RolloutEvaluator>();

async function loadRacer(spec: GameSpec, standIn: BotSpec): Promise<RolloutEvaluator> {
  const policy = await loadPolicy(await resolveYardstick(spec), spec);
  const mover = await loadBot(standIn, spec);
  return new RolloutEvaluator({ game: await loadGame(spec), rules: spec.rules, policy }, mover);
}

/** A weak player gains less from a good move than an expert would, so their stand-in plays both moves out. */
async function gainsOf(
  played: PlayedGame,
  { standIns, standInOf, samples }: Options,
): Promise<ReviewedGame["gainOf"]> {
  const place = standInOf[played.person];
  if (place === null) return undefined;
  const standIn = standIns[place];
  const racer = await racers.get(gameKey(played.spec) + botKey(standIn), () =>
    loadRacer(played.spec, standIn),
  );
  return ({ position, index, played: { move } }, { better }) => {
    const seed = deriveSeed(deriveSeed(played.seed, played.nth), index);
    return (
      gapBetween(racer.race(position, [better, move], { seed, samples, horizon: "round" }), 0, 1).gap /
      racer.win
    );
  };
}

async function run(chunk: Chunk<Options>): Promise<JobResult<Tally, Reviewed, LeftOut>> {
  const { options } = chunk.plan;
  const data = nothingReviewed();
  const loaders = new Map<string, () => Promise<Reviewer>>();
  const gameOf: Record<number, string> = {};
  for await (const played of playedGames(chunk, data.reading)) {
    const { person, group, spec, seat, level, place } = played;
    const load = () => loadReviewer(spec, options.weights[group] ?? undefined, options.effort);
    const reviewer = await load();
    const rules = underRules([played]).houseRules;
    loaders.set(`${spec.name} ${rules}`, load);
    gameOf[person] = spec.name;
    const game = played.number ?? place + 1;
    const origin = { game, rules, source: played.file, fromLog: played.logged && (true as const) };
    const gainOf = await gainsOf(played, options);
    const review = { ...reviewer.review(played, seat), play: played, seat, origin, gainOf };
    addPlayer(data, person, tallySample(played.nth, reviewer, [review]));
    if (level !== undefined) addLevel(data, { level, group, results: tallyResults(place, [review]) });
  }
  for (const [person, tally] of Object.entries(data.people))
    await shortenExamples(
      tally,
      (rules) => loaders.get(`${gameOf[Number(person)]} ${rules}`)?.() as Promise<Reviewer>,
    );
  return { data, rows: data.reading.leftOut };
}

export const job = defineJob({
  name: "review/recorded",
  run,
  columns: () => ["file", "line", "game", "cause"] as const,
  merge: mergeReviewed,
});
