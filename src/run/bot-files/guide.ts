// guide.json: a strategy card's numbers, and what was measured of it. It is a BOT.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { GUIDE } from "../../ai/guide/follow.js";
import { blanksOf } from "../../ai/guide/sheet.js";
import { InputError } from "../../core/errors.js";
import type { GuidePart } from "../../core/kit/guide.js";
import { findPart } from "../../core/kit/kit.js";
import { defaultsOf, type SettingValues } from "../../core/settings.js";
import { KITS } from "../../games/index.js";
import { MEGABYTE, textPieces } from "../input/files.js";
import { formatChanges } from "../input/settings.js";
import { readStored } from "../input/stored.js";
import { loadKit } from "../load/load.js";
import { packagePath } from "../package.js";
import type { BotSpec, GameSpec } from "../spec.js";
import { completeRules } from "../store/later-settings.js";
import { settingValuesSchema } from "../store/schemas.js";

export const GUIDE_FILE = "guide.json";
export const GUIDE_FORMAT = 1;

const measuredSchema = z.object({
  seed: z.string(),
  opponent: z.string().optional(),
  games: z.int(),
  winRate: z.number(),
  winRateLow: z.number(),
  winRateHigh: z.number(),
  /** What the win rate loses when each line is dropped, over `lineGames` games. */
  lines: z.array(
    z.object({ name: z.string(), worth: z.number(), worthLow: z.number(), worthHigh: z.number() }),
  ),
  lineGames: z.int(),
});

const guideSchema = z.object({
  format: z.literal(GUIDE_FORMAT),
  game: z.string(),
  /** Of the card's wording. */
  version: z.int(),
  rules: settingValuesSchema,
  numbers: z.record(z.string(), z.number()),
  measured: measuredSchema.optional(),
});

export type StoredGuide = z.infer<typeof guideSchema>;

/** A card's bot remembers the rules that it was made for, so that a run can say when they differ. */
export interface GuideBot extends BotSpec {
  readonly madeFor?: SettingValues;
}

/** The form of the game's card, if it has one. */
export async function findGuide(game: GameSpec): Promise<GuidePart | undefined> {
  return game.source.kind === "bundled" ? findPart(await loadKit(game), "guide") : undefined;
}

export async function loadGuide(game: GameSpec): Promise<GuidePart> {
  const part = await findGuide(game);
  if (part !== undefined) return part;
  const names = KITS.filter(({ guide }) => guide !== undefined).map((kit) => kit.game.name);
  throw new InputError(`${game.name} has no strategy card. The games that have one are ${names.join(", ")}.`);
}

/** Whether a BOT without a level's name is a card. Presets are JSON too, so a renamed card is known by its content. */
export function isGuideFile(path: string): boolean {
  if (!/\.json$/i.test(path)) return false;
  if (basename(path).toLowerCase() === GUIDE_FILE) return true;
  if (!existsSync(path)) return false;
  const [opening = ""] = textPieces(path, Number.POSITIVE_INFINITY);
  return /"numbers"\s*:\s*\{/.test(opening);
}

/** Reads a card, and checks that it fills every blank of this game's. */
export async function readGuide(path: string, game: GameSpec): Promise<StoredGuide> {
  const format = { name: "strategy card", schema: guideSchema, mostBytes: MEGABYTE };
  const stored = readStored(path, format);
  if (stored.game !== game.name)
    throw new InputError(`${path} is a card for ${JSON.stringify(stored.game)}, not ${game.name}.`);
  const part = await loadGuide(game);
  if (stored.version !== part.version) {
    throw new InputError(
      `${path} fills version ${stored.version} of the card's wording, and this cardlab has version ${part.version}. Upgrade, or make it again with \`cardlab guide\`.`,
    );
  }
  const missing = blanksOf(part).find(({ name }) => !Object.hasOwn(stored.numbers, name));
  if (missing === undefined) return stored;
  throw new InputError(`${path}: numbers.${missing.name} is missing (${missing.about}). Put it back.`);
}

export function shippedGuidePath(game: string): string {
  return packagePath("reports", "guides", game, GUIDE_FILE);
}

/** A warning if the bot follows a card that was made for other rules. */
export function guideWarning({ name, source, label, madeFor }: GuideBot, game: GameSpec): string | undefined {
  const kit = KITS.find((known) => known.game.name === game.name);
  if (name !== GUIDE || source.kind !== "bundled" || game.source.kind !== "bundled" || kit === undefined)
    return undefined;
  const rules = formatChanges(completeRules(madeFor ?? defaultsOf(kit.game.switches), game), game.rules);
  if (rules === "") return undefined;
  return `${label} follows a card that was made for different rules (${rules}), so it may play below its best. \`cardlab guide\` makes one for these.`;
}
