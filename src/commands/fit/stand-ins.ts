// Reads everybody's moves, which alone give a rough stand-in. `fit` goes on from there, and `review` stops there.
import { findPart } from "../../core/kit/kit.js";
import type { SkillPart } from "../../core/kit/skill.js";
import { loadKit } from "../../run/load/load.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { overGames, type People } from "../people/people.js";
import { skillByMoves } from "./estimate.js";
import { type MovesOptions, job as readingMoves } from "./moves.job.js";
import type { StandIns } from "./playouts.job.js";

/** Rough skills are in tenths, so that people share bots. */
const ROUGH_GRAIN = 10;

/** The bot as `run` would play it: with weights that cover these rules. */
export async function botFor(run: Run, text: string, game: GameSpec): Promise<BotSpec> {
  const bot = await resolveBot(text, game);
  return (await run.adapter?.bot(bot, game)) ?? bot;
}

/** `texts` has a BOT for each person who gets one. */
export async function seat(
  run: Run,
  read: People,
  texts: readonly (string | undefined)[],
): Promise<StandIns> {
  const bots: Record<string, BotSpec> = {};
  const keys = read.people.map(({ group }, person) => `${group} ${texts[person]}`);
  for (const [person, text] of texts.entries())
    if (text !== undefined)
      bots[keys[person]] ??= await botFor(run, text, read.groups[read.people[person].group].spec);
  return { bots, keys };
}

/** The `parts` and `readers` are by group. */
export async function readMoves(run: Run, read: People, results: MovesOptions["results"]) {
  const parts: (SkillPart | undefined)[] = [];
  const readers: (BotSpec[] | null)[] = [];
  for (const { spec } of read.groups) {
    const part = await findPart(await loadKit(spec), "skill");
    parts.push(part);
    readers.push(part ? await Promise.all(part.bots.map((text) => botFor(run, text, spec))) : null);
  }
  return { ...(await overGames(run, read, readingMoves, { readers, results }, "moves")), parts, readers };
}

/** By person: a BOT that plays about as well, unless their game has no such bots or their moves tell nothing. */
export async function roughStandIns(run: Run, read: People): Promise<(string | undefined)[]> {
  const { people, parts } = await readMoves(run, read, null);
  return read.people.map(({ group }, person) => {
    const [part, evidence] = [parts[group], people[person]];
    if (part === undefined || evidence === undefined) return undefined;
    return part.standIn(Math.round(skillByMoves(evidence, part).value * ROUGH_GRAIN) / ROUGH_GRAIN);
  });
}
