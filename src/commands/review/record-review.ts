// `review RECORDS...`: prices the choices of each person in recorded games.
import { InputError } from "../../core/errors.js";
import { counted } from "../../report/format.js";
import { sha256 } from "../../run/hash.js";
import { loadEvaluator } from "../../run/load/evaluator.js";
import { type ResolvedGame, resolveGame } from "../../run/load/resolve-game.js";
import { readRecords } from "../../run/records.js";
import { gameKey } from "../../run/spec.js";
import type { Analysis } from "../shared/analysis.js";
import { evaluatorFor } from "../shared/evaluator.js";
import { type PlayerReview, summarizePlayer } from "./findings.js";
import type { ReviewRequest } from "./options.js";
import { type RecordedGame, job as reviewing } from "./recorded.job.js";
import { keepExamples, REVIEW_FILES, type ReviewFindings } from "./result.js";

/** The games of one game under one set of rules. */
interface Group {
  readonly game: ResolvedGame;
  readonly items: RecordedGame[];
}

/** The largest group comes first. */
async function groupsIn(paths: readonly string[]): Promise<Group[]> {
  const groups = new Map<string, Group>();
  for (const { file, record, rules, deal, moves } of readRecords(paths)) {
    const game = await resolveGame(record.game, rules);
    const group = groups.get(gameKey(game.spec)) ?? { game, items: [] };
    for (const [seat, { kind, name }] of record.seats.entries()) {
      if (kind !== "person") continue;
      group.items.push({
        player: name,
        source: file,
        seat,
        seed: record.seed,
        deal,
        moves,
        hinted: record.hinted,
      });
      groups.set(gameKey(game.spec), group);
    }
  }
  if (groups.size === 0) throw new InputError("no person played in these records.");
  return [...groups.values()].sort((a, b) => b.items.length - a.items.length);
}

function notesOn({ items }: Group): string[] {
  const chosen = items.filter(({ deal }) => deal !== undefined).length;
  const hinted = items.filter((item) => item.hinted.length > 0).length;
  return [
    chosen > 0 && `${counted(chosen, "game")} had a chosen deal, and no luck is taken out of such a game.`,
    hinted > 0 &&
      `${counted(hinted, "game")} had hints. Those moves are not priced, but they helped the win rate.`,
  ].filter((note) => note !== false);
}

export async function planRecordReview(
  paths: readonly string[],
  options: ReviewRequest,
): Promise<Analysis<ReviewFindings>> {
  for (const key of ["games", "vs", "prove", "rules"] as const) {
    if (options[key] !== undefined)
      throw new InputError(`--${key} is for reviewing a bot. Records are reviewed as they were played.`);
  }
  const groups = await groupsIn(paths);
  const judges = await Promise.all(groups.map(({ game }) => loadEvaluator(game.spec, options.weights)));
  const digests = groups.map(({ items }) => sha256(JSON.stringify(items)));

  return {
    command: "review",
    game: groups[0].game,
    bots: [],
    settings: { records: sha256(digests.join()), weights: judges[0].weights?.hash ?? null },
    files: REVIEW_FILES,
    async execute(run) {
      const players: PlayerReview[] = [];
      for (const [index, group] of groups.entries()) {
        if (run.partial) break;
        const { game, items } = group;
        const { weights = null } = await evaluatorFor(run, game.spec, judges[index]);
        for (const note of notesOn(group)) run.note(note);
        const fields = { game: game.spec, seed: run.seed, bots: [], tries: 1 };
        const plan = reviewing.plan({ ...fields, options: { weights, games: digests[index] } });
        const { data } = await run.batchSoFar({
          plan,
          label: game.spec.name,
          games: items.length,
          unit: 1,
          items,
        });
        // A run's replays are all of its one game.
        if (index === 0) keepExamples(run, data);
        players.push(...data.map((player) => summarizePlayer(player, game.spec)));
      }
      return { assumes: judges[0].assumes, players };
    },
  };
}
