// `review RECORDS...`: prices the choices of each person in records and logs.
import { InputError } from "../../core/errors.js";
import { formatCount } from "../../report/format.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import type { GameInput } from "../../run/load/resolve-game.js";
import { logTexts } from "../../run/logs.js";
import type { Run } from "../../run/run.js";
import { type People, playedOptions, readPeople } from "../people/people.js";
import { blankReading, notesOnReading, nothingRead } from "../people/played-game.js";
import type { Analysis } from "../simulation/analysis.js";
import { evaluatorFor } from "../simulation/evaluator.js";
import type { ReviewJobOptions } from "./bot.job.js";
import { summarizePlayer } from "./findings.js";
import { MOST_REVIEWED_IN_FULL, type ReviewRequest } from "./options.js";
import { mergePlayers, type PlayerTally } from "./player-tally.js";
import { mergeReviewed, type Reviewed, job as reviewing } from "./recorded.job.js";
import { keepExamples, LEFT_OUT_FILE, REVIEW_FILES, type ReviewFindings } from "./result.js";

const EVERYONE = "everyone";
const QUICK = `These are over ${formatCount(MOST_REVIEWED_IN_FULL)} games, so choices are priced without a search, and less of the luck is taken out. --effort full does both in full.`;

/** The place of the game and rules that were played most. */
function mainGroup({ groups, people }: People): number {
  const games = groups.map(() => 0);
  for (const person of people) games[person.group] += person.games;
  // A game that was given as an object plays only in the thread of a run that is named for it.
  const given = groups.findIndex(({ spec }) => spec.source.kind === "object");
  return given >= 0 ? given : games.indexOf(Math.max(...games));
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

export async function planRecordReview(
  paths: readonly string[],
  options: ReviewRequest,
  game?: GameInput,
): Promise<Analysis<ReviewFindings>> {
  for (const key of ["games", "vs", "prove"] as const) {
    if (options[key] !== undefined)
      throw new InputError(`--${key} is for reviewing a bot. Records are reviewed as they were played.`);
  }
  const read = await readPeople(paths, { rules: options.rules, allowCode: options.allowCode, game });
  const { groups, people, shares } = read;
  const main = mainGroup(read);
  const effort = options.effort ?? (read.games > MOST_REVIEWED_IN_FULL ? "quick" : "full");
  const { assumes, weights: mainWeights } = await loadEvaluator(groups[main].spec, options.weights);

  return {
    command: "review",
    game: groups[main],
    bots: [],
    settings: { records: read.digest, weights: mainWeights?.hash ?? null, effort },
    files: [...REVIEW_FILES, LEFT_OUT_FILE],
    async execute(run) {
      for (const note of read.notes) run.note(note);
      if (effort !== (options.effort ?? "full")) run.note(QUICK);
      const weights: ReviewJobOptions["weights"][] = [];
      for (const { spec } of groups)
        weights.push(
          (await evaluatorFor(run, spec, await loadEvaluator(spec, options.weights))).weights ?? null,
        );

      const found: Reviewed = { people: {}, reading: blankReading() };
      for (const { game, games, hasLogs, items } of shares) {
        if (run.partial) break;
        const fields = { game: game.spec, seed: run.seed, bots: [], tries: 1 };
        const plan = reviewing.plan({ ...fields, options: { ...playedOptions(read), weights, effort } });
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
      const { reading } = found;
      const byGroup = groups.map((): PlayerTally[] => []);
      for (const [person, tally] of Object.entries(found.people)) {
        const { name, group } = people[Number(person)];
        byGroup[group].push({ ...tally, name });
      }
      if (byGroup.flat().length === 0) throw nothingRead(reading);
      for (const note of notesOnReading(reading, read.games, `${LEFT_OUT_FILE} has them all.`))
        run.note(note);

      // A run's replays are all of its one game.
      keepExamples(run, byGroup[main]);
      if (run.hasFolder) fetchLogs(run);
      const order = [main, ...groups.keys()].filter((group, place) => place === 0 || group !== main);
      const summarize = (tallies: (group: number) => PlayerTally[]): ReviewFindings["players"] =>
        order.flatMap((group) => tallies(group).map((tally) => summarizePlayer(tally, groups[group].spec)));
      const pooled = (group: number): PlayerTally[] =>
        byGroup[group].length < 2
          ? []
          : mergePlayers(
              [],
              byGroup[group].map((tally) => ({ ...tally, name: EVERYONE })),
            );
      const { leftOut, leftOutGames } = reading;
      return {
        assumes,
        players: summarize((group) => byGroup[group]),
        everyone: summarize(pooled),
        leftOut,
        leftOutGames,
      };
    },
  };
}
