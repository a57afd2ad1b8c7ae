// `review RECORDS...`: prices the choices of each person in records and logs.
import { InputError } from "../../core/errors.js";
import { UNTRAINED } from "../../core/weights.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { GameInput, ResolvedGame } from "../../run/load/resolve-game.js";
import { logTexts } from "../../run/logs/files.js";
import type { Run } from "../../run/run.js";
import { isUsersCode } from "../../run/spec.js";
import type { SentBot } from "../fit/decisions.js";
import { botFor, standIns } from "../fit/stand-ins.js";
import { type People, playedOptions, readPeople } from "../people/people.js";
import { notesOnReading, nothingRead } from "../people/played-game.js";
import type { Analysis } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import { type PlayerReview, summarizePlayer } from "./findings.js";
import { correctionOf, readLevels, reviewLevels } from "./levels.js";
import { MOST_REVIEWED_IN_FULL, type ReviewRequest } from "./options.js";
import type { ReviewJobOptions } from "./played.job.js";
import { mergePlayers, noPlayer, type PlayerTally } from "./player-tally.js";
import { mergeReviewed, nothingReviewed, job as reviewing } from "./recorded.job.js";
import { keepExamples, LEFT_OUT_FILE, LEVELS_FILE, REVIEW_FILES, type ReviewFindings } from "./result.js";
import { underRules } from "./under-rules.js";

const EVERYONE = "everyone";
/** A stand-in plays each mistake out so often that all the games together count as this many. A user's game is slower. */
const PLAYED_OUT = { bundled: 2000, own: 200 };
const MOST_SAMPLES = 64;

interface Member {
  readonly review: PlayerReview;
  readonly tally: PlayerTally;
  readonly groups: readonly ResolvedGame[];
}

/** The game and rules that were played most. */
function mainGroup({ groups, people }: People): ResolvedGame {
  const games = groups.map(() => 0);
  for (const person of people) games[person.group] += person.games;
  // A game that was given as an object plays only in the thread of a run that is named for it.
  return (
    groups.find(({ spec }) => spec.source.kind === "object") ?? groups[games.indexOf(Math.max(...games))]
  );
}

function samplesFor({ groups, games }: People): number {
  const total = groups.some(({ spec }) => isUsersCode(spec)) ? PLAYED_OUT.own : PLAYED_OUT.bundled;
  return Math.min(MOST_SAMPLES, Math.ceil(total / games));
}

/** Each different stand-in once, with weights that cover its rules, and each person's place among them. */
async function seated(run: Run, { people, groups }: People, bots: readonly (string | undefined)[]) {
  const places = new Map<string, number>();
  const specs: SentBot[] = [];
  const standInOf: (number | null)[] = [];
  for (const [person, { group }] of people.entries()) {
    const bot = bots[person];
    const key = `${group} ${bot}`;
    if (bot !== undefined && !places.has(key))
      places.set(key, specs.push((await botFor(run, bot, groups[group].spec)) as SentBot) - 1);
    standInOf.push(places.get(key) ?? null);
  }
  return { standIns: specs, standInOf };
}

/** A tally holds only where its examples' logs are, since they are large. */
function fetchLogs({ replays }: Run): void {
  for (const file of new Set(replays.flatMap(({ log }) => log?.file ?? []))) {
    const wanted = replays.filter(({ log }) => log?.file === file);
    const last = Math.max(...wanted.map(({ game }) => game));
    for (const { number, text } of logTexts(file)) {
      for (const replay of wanted) if (replay.game === number) replay.log = { file, text };
      if (number === last) break;
    }
  }
}

/** All the people of each game and size of table that has several. */
function everyoneIn(members: readonly Member[]): PlayerReview[] {
  const tables = new Map<string, Member[]>();
  for (const member of members) {
    const key = `${member.review.game} ${member.review.rules.players}`;
    tables.set(key, [...(tables.get(key) ?? []), member]);
  }
  const crowds = [...tables.values()].filter((crowd) => crowd.length > 1);
  return crowds.map((crowd) => {
    const under = underRules([...new Set(crowd.flatMap(({ groups }) => groups))]);
    const standIn = crowd.some(({ review }) => review.standIn) ? "each player's stand-in" : undefined;
    const tally = crowd.reduce((all, member) => mergePlayers(all, member.tally), noPlayer());
    return summarizePlayer({ name: EVERYONE, ...under, standIn }, tally);
  });
}

export async function planRecordReview(
  paths: readonly string[],
  options: ReviewRequest,
  game?: GameInput,
): Promise<Analysis<ReviewFindings>> {
  for (const key of ["games", "vs", "prove"] as const) {
    if (options[key] !== undefined)
      throw new InputError(`--${key} is for reviewing a bot. Records are reviewed as they were played.`);
  }
  const tuned = options.levels === undefined ? undefined : readLevels(options.levels);
  const read = await readPeople(paths, {
    rules: options.rules,
    allowCode: options.allowCode,
    game,
    rulesOfLevel: (name, level) => tuned?.levelOf(name, level)?.rules,
  });
  const { groups, people, shares } = read;
  const main = mainGroup(read);
  const effort = options.effort ?? (read.games > MOST_REVIEWED_IN_FULL ? "quick" : "full");
  const loaded = await loadEvaluator(main.spec, options.weights);

  return {
    command: "review",
    game: main,
    bots: [],
    settings: { records: read.digest, weights: loaded.weights?.hash ?? null, effort },
    files: [...REVIEW_FILES, LEVELS_FILE, LEFT_OUT_FILE],
    async execute(run) {
      for (const note of read.notes) run.note(note);
      const { assumes } = await evaluatorFor(run, main.spec, loaded);
      const weights: ReviewJobOptions["weights"][] = [];
      for (const { spec } of groups)
        weights.push(
          (await evaluatorFor(run, spec, await loadEvaluator(spec, options.weights))).weights ?? null,
        );
      // A stand-in is a weakened expert, so there is none where training was skipped.
      const bots = weights.some((each) => each?.name === UNTRAINED) ? [] : await standIns(run, read);
      const settings = { weights, effort, samples: samplesFor(read), ...(await seated(run, read, bots)) };

      const found = nothingReviewed();
      for (const { game, games, hasLogs, items } of shares) {
        if (run.partial) break;
        const fields = { game: game.spec, seed: run.seed, bots: [], tries: 1 };
        const plan = reviewing.plan({ ...fields, options: { ...playedOptions(read), ...settings } });
        const rows =
          hasLogs && run.hasFolder ? { file: LEFT_OUT_FILE, columns: reviewing.columns(plan) } : undefined;
        const { data } = await run.batchSoFar({
          plan,
          label: "review",
          games,
          unit: 1,
          items: items(),
          rows,
        });
        mergeReviewed(found, data);
      }
      const members = Object.entries(found.people).map(([number, tally]): Member => {
        const person = people[Number(number)];
        const played = person.groups.map((group) => groups[group]);
        const who = { name: person.name, ...underRules(played), standIn: bots[Number(number)] };
        return { review: summarizePlayer(who, tally), tally, groups: played };
      });
      const { reading } = found;
      if (members.length === 0) throw nothingRead(reading);
      for (const note of notesOnReading(reading, read.games, `${LEFT_OUT_FILE} has them all.`))
        run.note(note);

      // A run's replays are all of its one game, under its rules.
      for (const { review, tally } of members)
        if (review.game === main.spec.name) keepExamples(run, review, tally, underRules([main]).houseRules);
      if (run.hasFolder) fetchLogs(run);
      const levels = reviewLevels(Object.values(found.levels), groups, tuned);
      if (tuned !== undefined && levels.every(({ target }) => target === undefined))
        run.note(`no log names a level of ${tuned.path} in its \`level\`, so there is nothing to correct.`);
      return {
        assumes,
        effort,
        players: members.map(({ review }) => review),
        everyone: everyoneIn(members),
        levels,
        correction: tuned && !run.partial ? await correctionOf(run, tuned, levels) : undefined,
        leftOut: reading.leftOut,
        leftOutGames: reading.leftOutGames,
      };
    },
  };
}
