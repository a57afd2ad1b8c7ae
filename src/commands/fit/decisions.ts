// A person's decisions in one game, each with the chance that the stand-in of any skill would have made it.
import type { Json } from "../../core/game.js";
import { requirePart } from "../../core/kit/kit.js";
import type { Decision, DecisionReader, SkillPart } from "../../core/kit/skill.js";
import { KeptLoads } from "../../run/jobs/kept.js";
import { loadKit, loadParts } from "../../run/load/load.js";
import { type BotSpec, botKey, type GameSpec, gameKey } from "../../run/spec.js";
import type { PlayedGame, PlayedOptions } from "../people/played-game.js";

/** The stand-in is worked out at this many steps in each 1 of skill. */
export const STEPS = 20;

/** A bot as a job's options hold it. */
export type SentBot = BotSpec & { readonly [key: string]: Json };

/** `readers` has, for each group, the bots that its skill part asks for. It has none if the game has no such part. */
export type ReadingOptions = PlayedOptions & { readonly readers: readonly (readonly SentBot[] | null)[] };

const readers = new KeptLoads<DecisionReader>();

export function topSkill({ knots }: SkillPart): number {
  return knots[knots.length - 1];
}

async function loadReader(spec: GameSpec, bots: readonly BotSpec[]): Promise<DecisionReader> {
  const part = await requirePart(await loadKit(spec), "skill", "`fit`");
  const loaded = bots.map(async (bot) => ({ ...(await loadParts(bot, spec)), params: bot.params }));
  const skills = Array.from({ length: Math.round(topSkill(part) * STEPS) + 1 }, (_, step) => step / STEPS);
  return part.reader(await Promise.all(loaded), skills);
}

export async function decisionsIn(played: PlayedGame, options: ReadingOptions): Promise<Decision[]> {
  const { spec, group } = played;
  const bots = options.readers[group];
  if (bots === null) return [];
  const read = await readers.get(gameKey(spec) + bots.map(botKey), () => loadReader(spec, bots));
  return read(played);
}
