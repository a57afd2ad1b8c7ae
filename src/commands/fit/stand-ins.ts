// Reads everybody's moves, which alone give a rough stand-in. `fit` goes on from there, and `review` stops there.
import { findPart } from "../../core/kit/kit.js";
import type { SkillPart } from "../../core/kit/skill.js";
import { loadKit } from "../../run/load/load.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { Found, JobOptions, Plan } from "../../run/plan.js";
import type { Run } from "../../run/run.js";
import type { GameSpec } from "../../run/spec.js";
import { type People, playedOptions } from "../people/people.js";
import type { ReadingOptions, SentBot } from "./decisions.js";
import { skillByMoves } from "./estimate.js";
import { type FoundEvidence, type MovesOptions, mergeEvidence, job as readingMoves } from "./moves.job.js";

/** Rough skills are in tenths, so that people share bots. */
const ROUGH_GRAIN = 10;

export interface ReadMoves extends FoundEvidence {
  /** By group. */
  readonly parts: readonly (SkillPart | undefined)[];
  readonly options: ReadingOptions;
}

/** The bot as `run` would play it: with weights that cover these rules. */
export async function botFor(run: Run, text: string, game: GameSpec): Promise<SentBot> {
  const bot = await resolveBot(text, game);
  return ((await run.adapter?.bot(bot, game)) ?? bot) as SentBot;
}

/** What a job finds in each share of the games. */
export async function overGames<Options extends JobOptions, Finds extends Found>(
  run: Run,
  { shares }: People,
  job: { plan(fields: Omit<Plan<Options>, "job">): Plan<Options, Finds> },
  label: string,
  options: Options,
): Promise<Finds["data"][]> {
  const found: Finds["data"][] = [];
  for (const { game, games, items } of shares) {
    const plan = job.plan({ game: game.spec, seed: run.seed, bots: [], tries: 1, options });
    found.push((await run.batch({ plan, label, games, unit: 1, items: items(), unlisted: true })).data);
  }
  return found;
}

export async function readMoves(
  run: Run,
  read: People,
  results: MovesOptions["results"],
): Promise<ReadMoves> {
  const parts: (SkillPart | undefined)[] = [];
  const readers: (SentBot[] | null)[] = [];
  for (const { spec } of read.groups) {
    const part = await findPart(await loadKit(spec), "skill");
    parts.push(part);
    readers.push(part ? await Promise.all(part.bots.map((text) => botFor(run, text, spec))) : null);
  }
  const options = { ...playedOptions(read), readers };
  const found = await overGames(run, read, readingMoves, "moves", { ...options, results });
  return { ...found.reduce(mergeEvidence), parts, options };
}

/** By person: a BOT that plays about as well, unless their game has no such bots or their moves tell nothing. */
export async function standIns(run: Run, read: People): Promise<(string | undefined)[]> {
  const { people, parts } = await readMoves(run, read, null);
  return read.people.map(({ group }, person) => {
    const [part, evidence] = [parts[group], people[person]];
    if (part === undefined || evidence === undefined) return undefined;
    return part.standIn(Math.round(skillByMoves(evidence, part).value * ROUGH_GRAIN) / ROUGH_GRAIN);
  });
}
