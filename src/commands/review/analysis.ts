// `review`: where a bot loses, or each person in some records and logs.

import { existsSync, statSync } from "node:fs";
import type { Effort } from "../../ai/review/reviewer.js";
import { InputError } from "../../core/errors.js";
import { seatsOf } from "../../core/seats.js";
import { UNTRAINED } from "../../core/weights.js";
import { GAMES } from "../../games/index.js";
import { seededSchedule } from "../../run/deals/schedule.js";
import { CODE_FILE } from "../../run/load/bundle.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { type BotInput, resolveBots } from "../../run/load/resolve-bot.js";
import { type GameInput, type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import { findLogs } from "../../run/logs/files.js";
import { findRecords } from "../../run/logs/records.js";
import { isUsersCode, type WeightsSpec } from "../../run/spec.js";
import type { Flat } from "../../stats/estimate.js";
import { roughStandIns, seat } from "../fit/stand-ins.js";
import { overGames, type People, readPeople } from "../people/people.js";
import { type LeftOut, notesOnReading, nothingRead } from "../people/played-game.js";
import type { Analysis, ResultOf } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import { type Opposition, oppositionOf, resolveOpponents } from "../simulation/opponents.js";
import { failuresOf, job as reviewingBot } from "./bot.job.js";
import { keepExamples, type Member } from "./examples.js";
import { type FoundLeak, type ReviewedPlayer, summarizePlayer } from "./findings.js";
import { type Correction, correctionOf, type ReviewedLevel, readLevels, reviewLevels } from "./levels.js";
import { DEFAULT_GAMES, effortFor, type ReviewRequest } from "./options.js";
import { job as reviewingPeople } from "./people.job.js";
import { mergePlayers } from "./tally.js";

/** A stand-in plays each mistake out so often that all the games together count as this many. A user's game is slower. */
const PLAYED_OUT = { bundled: 500, own: 200 };
/** More would add little beside the error of a stand-in. */
const MOST_SAMPLES = 16;

export const FILES = {
  leaks: "leaks.csv",
  players: "players.csv",
  situations: "situations.csv",
  examples: "examples.csv",
  levels: "levels.csv",
  leftOut: "left-out.csv",
};

export interface ReviewFindings extends Opposition {
  /** Whose play the prices assume. */
  readonly assumes: string;
  readonly players: readonly ReviewedPlayer[];
  /** The rest is of records and logs. */
  readonly effort?: Effort;
  /** All players together, for each game that has several. */
  readonly everyone?: readonly ReviewedPlayer[];
  /** For each `level` that the logs name. */
  readonly levels?: readonly ReviewedLevel[];
  /** With `--levels`. */
  readonly correction?: Correction;
  /** The first 1,000 logs that could not be used, and how many there were. */
  readonly leftOut?: readonly LeftOut[];
  readonly leftOutGames?: number;
}

export type ReviewResult = ResultOf<ReviewFindings>;
export type PlayerReview = Flat<ReviewedPlayer>;
export type LevelReview = Flat<ReviewedLevel>;
export type Leak = Flat<FoundLeak>;

type Planned = Promise<Analysis<ReviewFindings>>;

function refuse(options: ReviewRequest, keys: readonly (keyof ReviewRequest)[], purpose: string): void {
  const key = keys.find((each) => options[each] !== undefined);
  if (key !== undefined) throw new InputError(`--${key} is for reviewing ${purpose}.`);
}

async function planBotReview(gameInput: GameInput, botInput: BotInput, options: ReviewRequest): Planned {
  const game = await resolveGame(gameInput, options.rules);
  const bots = await resolveBots([botInput], game.spec, options.allowCode);
  const opponents = await resolveOpponents(options.vs, game, options.allowCode);
  const loaded = await loadEvaluator(game.spec, options.weights);
  const { games, tries, unit } = seededSchedule(game, options.games ?? DEFAULT_GAMES);
  const { prove = Number.POSITIVE_INFINITY } = options;
  return {
    command: "review",
    game,
    bots,
    ...opponents,
    settings: { weights: loaded.weights?.hash ?? null },
    files: [FILES.leaks, FILES.players, FILES.situations, FILES.examples],
    async execute(run) {
      const { weights = null, assumes } = await evaluatorFor(run, game.spec, options.weights);
      const lineup = { game: game.spec, seed: run.seed, bots, ...opponents, tries };
      const plan = reviewingBot.plan({ ...lineup, options: { weights, mends: prove > 0 } });
      const { data, tally } = await run.batchSoFar({ plan, label: "reviewing", games, unit });
      const hasFailed = (kind: string): boolean => failuresOf(kind) in tally.sums;
      const hasGain = (kind: string, place: number): boolean => place < prove && !hasFailed(kind);
      const player = summarizePlayer({ name: bots[0].label, gains: "replays" }, data, [game], hasGain);
      for (const kind of Object.keys(data.sums.leaks).filter(hasFailed))
        run.note(
          `what mending "${kind}" is worth was not measured: the bot failed once it was overruled. A bot that keeps a plan should drop it in \`overruled\`.`,
        );
      keepExamples(run, [{ review: player, tally: data }], 0);
      return { assumes, ...oppositionOf(opponents), players: [player] };
    },
  };
}

/** The place of the game and rules that were played most. */
function mainGroup({ groups, people }: People): number {
  const games = groups.map(() => 0);
  for (const person of people) games[person.group] += person.games;
  // A game that was given as an object plays only in the thread of a run that is named for it.
  const given = groups.findIndex(({ spec }) => spec.source.kind === "object");
  return given < 0 ? games.indexOf(Math.max(...games)) : given;
}

/** All the people of each game and size of table that has several. */
function everyoneIn(members: readonly Member[], groups: readonly ResolvedGame[]): ReviewedPlayer[] {
  const crowdOf = ({ game, rules }: ReviewedPlayer): string => `${game} ${rules.players}`;
  return [...new Set(members.map(({ review }) => crowdOf(review)))].flatMap((table) => {
    const crowd = members.filter(({ review }) => crowdOf(review) === table);
    if (crowd.length === 1) return [];
    const standIn = crowd.some(({ review }) => review.standIn) ? "each player's stand-in" : undefined;
    const [first, ...others] = crowd.map(({ tally }) => tally);
    return summarizePlayer(
      { name: "everyone", gains: crowd.find(({ review }) => review.gains)?.review.gains, standIn },
      others.reduce(mergePlayers, structuredClone(first)),
      groups,
    );
  });
}

async function planPeopleReview(paths: readonly string[], options: ReviewRequest, game?: GameInput): Planned {
  refuse(options, ["games", "vs", "prove"], "a bot. Records are reviewed as they were played");
  const tuned = options.levels === undefined ? undefined : readLevels(options.levels);
  const read = await readPeople(paths, {
    rules: options.rules,
    allowCode: options.allowCode,
    game,
    rulesOfLevel: (name, level) => tuned?.levelOf(name, level)?.rules,
  });
  const { groups, people, games } = read;
  const main = mainGroup(read);
  const { effort = effortFor(games) } = options;
  const loaded = await loadEvaluator(groups[main].spec, options.weights);
  const playedOut = groups.some(({ spec }) => isUsersCode(spec)) ? PLAYED_OUT.own : PLAYED_OUT.bundled;
  const samples = Math.min(MOST_SAMPLES, Math.ceil(playedOut / games));
  return {
    command: "review",
    game: groups[main],
    bots: [],
    settings: { records: read.digest, weights: loaded.weights?.hash ?? null, effort },
    files: Object.values(FILES),
    async execute(run) {
      for (const note of read.notes) run.note(note);
      const { assumes } = await evaluatorFor(run, groups[main].spec, options.weights);
      const weights: (WeightsSpec | null)[] = [];
      for (const { spec } of groups)
        weights.push((await evaluatorFor(run, spec, options.weights)).weights ?? null);
      // Both ways to a person's gains need an expert, so there are none where training was skipped.
      const hasExpert = weights.every((each) => each?.name !== UNTRAINED);
      const isAlone = people.map(({ group }) => seatsOf(groups[group].game, groups[group].spec.rules) === 1);
      const rough = hasExpert && isAlone.includes(true) ? await roughStandIns(run, read) : [];
      const bots = rough.map((bot, person) => (isAlone[person] ? bot : undefined));
      const settings = { weights, effort, samples, standIns: await seat(run, read, bots) };
      const found = await overGames(run, read, reviewingPeople, settings, "review", FILES.leftOut);
      const { reading } = found;
      const members = Object.entries(found.people).map(([person, tally]) => {
        const [{ name }, standIn] = [people[Number(person)], bots[Number(person)]];
        const isPriced = hasExpert && !isAlone[Number(person)];
        const who = { name, gains: standIn ? "stand-in" : isPriced ? "prices" : undefined, standIn } as const;
        return { review: summarizePlayer(who, tally, groups), tally };
      });
      if (members.length === 0) throw nothingRead(reading);
      for (const note of notesOnReading(reading, games, `${FILES.leftOut} has them all.`)) run.note(note);
      keepExamples(run, members, main);
      const levels = reviewLevels(found.levels, groups, tuned);
      return {
        assumes,
        effort,
        players: members.map(({ review }) => review),
        everyone: everyoneIn(members, groups),
        levels,
        correction: tuned && !run.partial ? await correctionOf(run, tuned, levels) : undefined,
        leftOut: reading.leftOut,
        leftOutGames: reading.leftOutGames,
      };
    },
  };
}

/** The first argument is a game, or else the first of some records. */
function namesRecords(first: unknown): first is string {
  if (typeof first !== "string" || CODE_FILE.test(first)) return false;
  const isGame = GAMES.some(({ name }) => name === first.toLowerCase());
  return !isGame && (existsSync(first) || /[./\\]/.test(first));
}

/** After a game comes a bot, which may be a file of JSON too, or else games that were played. */
function namesPlayed(second: unknown): second is string {
  if (typeof second !== "string" || CODE_FILE.test(second)) return false;
  if (findLogs(second).length > 0) return true;
  const isFolder = statSync(second, { throwIfNoEntry: false })?.isDirectory() === true;
  return second.endsWith(".record.json") || (isFolder && findRecords(second).length > 0);
}

export function planReview(options: ReviewRequest): Planned {
  const { game, bot, records = [] } = options;
  const paths = [bot, ...records].filter((path) => typeof path === "string");
  if (namesRecords(game)) return planPeopleReview([game, ...paths], options);
  if (game === undefined) {
    if (paths.length > 0) return planPeopleReview(paths, options);
    throw new InputError("give a game and a bot, or some records: review scoundrel greedy.");
  }
  const isOwnGame = typeof game !== "string" || CODE_FILE.test(game);
  if (isOwnGame && (bot === undefined ? records.length > 0 : namesPlayed(bot)))
    return planPeopleReview(paths, options, game);
  if (namesPlayed(bot))
    throw new InputError(`records and logs name their own game, so leave it out: review ${bot}`);
  refuse(options, ["effort", "levels"], "records and logs");
  if (bot === undefined) throw new InputError("name the bot to review, such as greedy or ./my-bot.ts.");
  if (records.length > 0)
    throw new InputError(
      "review takes one bot at a time. Give its opponent with --vs, and records without a game.",
    );
  return planBotReview(game, bot, options);
}
