// presets.json: the levels that `tune` found.
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { z } from "zod";
import { MEGABYTE } from "../input/files.js";
import { readStored } from "../input/stored.js";
import { packagePath } from "../package.js";
import { type BotSpec, type GameSpec, storable } from "../spec.js";
import { botSpecSchema, gameSpecSchema, settingValuesSchema } from "../store/schemas.js";

export const PRESETS_FILE = "presets.json";
export const PRESETS_FORMAT = 1;
export const MOST_LEVELS = 20;
/** A level's name goes into file names and exported code. */
export const LEVEL_NAME = /^[A-Za-z0-9][\w-]{0,31}$/;

const rate = z.number().min(0).max(1);
const value = z.union([z.number(), z.string(), z.boolean()]);

/** How often the player won, with the 95% interval. */
const measured = { winRate: rate, winRateLow: rate, winRateHigh: rate, games: z.int().min(1) };
const pointSchema = z.object({ value, ...measured });

const levelSchema = z.object({
  name: z.string().regex(LEVEL_NAME),
  /** Null for the strongest setting that `--maximize` found. */
  target: rate.nullable(),
  reached: z.boolean(),
  /** From games that the search never saw. */
  ...measured,
  /** Of the parameter or switch that was varied. */
  value: value.optional(),
  /** A level that is made of rules or deals has no bot. */
  bot: botSpecSchema.optional(),
  rules: settingValuesSchema,
  /** Whose win rate it is. */
  player: botSpecSchema,
  deals: z.array(z.string()).min(1).optional(),
});

const presetsSchema = z.object({
  format: z.literal(PRESETS_FORMAT),
  /** The product's version. */
  version: z.string(),
  game: gameSpecSchema,
  seed: z.string(),
  varied: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("parameter"), key: z.string() }),
    z.object({ kind: z.literal("switch"), key: z.string() }),
    z.object({ kind: z.literal("deals") }),
    z.object({ kind: z.literal("maximum"), keys: z.array(z.string()), opponent: botSpecSchema.optional() }),
  ]),
  levels: z
    .array(levelSchema)
    .min(1)
    .max(MOST_LEVELS)
    .refine(
      (levels) => new Set(levels.map(({ name }) => name.toLowerCase())).size === levels.length,
      "two levels have the same name",
    ),
  /** Every value that the search measured, in rising order. */
  curve: z.array(pointSchema),
  /**
   * The curve without its noise: values rise, and win rates only rise or only fall. Between two entries it is
   * a straight line. It is empty unless a number was varied.
   */
  fit: z.array(z.object({ value: z.number(), winRate: rate })),
});

export type Presets = z.infer<typeof presetsSchema>;
export type Level = z.infer<typeof levelSchema>;

/** The same presets, with `move` applied to the path of every file that they name. */
function withPaths(presets: Presets, move: (path: string) => string): Presets {
  const withSource = <Spec extends GameSpec | BotSpec>(given: Spec): Spec => {
    const spec = storable(given);
    const { source } = spec;
    return source.kind === "file" ? { ...spec, source: { ...source, path: move(source.path) } } : spec;
  };
  const moved = (bot: BotSpec): BotSpec => {
    const { weights } = bot;
    if (weights === undefined || !/[./\\]/.test(weights.name)) return withSource(bot);
    return { ...withSource(bot), weights: { ...weights, name: move(weights.name) } };
  };
  const { varied } = presets;
  return {
    ...presets,
    game: withSource(presets.game),
    varied:
      varied.kind === "maximum" ? { ...varied, opponent: varied.opponent && moved(varied.opponent) } : varied,
    levels: presets.levels.map((level) => ({
      ...level,
      bot: level.bot && moved(level.bot),
      player: moved(level.player),
    })),
  };
}

/** The text of the file in `folder`. Paths are relative to it, so that a project can be moved or shared. */
export function formatPresets(presets: Presets, folder: string): string {
  const portable = (path: string): string => {
    const from = relative(folder, path).replaceAll(sep, "/");
    return isAbsolute(from) || from.startsWith("../") ? from : `./${from}`;
  };
  const text = JSON.stringify(presetsSchema.parse(withPaths(presets, portable)), null, 2);
  // An object of plain values, such as a point of the curve, reads best on one line.
  return `${text.replace(/\{(\n +"\w+": [^\n]*[^\n{[])+\n *\}/g, (flat) => flat.replace(/\n */g, " "))}\n`;
}

/** Reading runs no code: the specs only name it. */
export function readPresets(path: string): Presets {
  const format = {
    name: "presets file",
    schema: presetsSchema,
    mostBytes: 50 * MEGABYTE,
  };
  return withPaths(readStored(path, format), (stored) => resolve(dirname(path), stored));
}

/** The file of the levels that come with a bundled game, for its size of table. */
export function shippedPresetsPath({ name, rules: { players = 1 } }: GameSpec): string {
  return packagePath("levels", `${name}${Number(players) > 2 ? `-${players}` : ""}.json`);
}

/** The file, beside presets.json, that holds a level's deals for `--deals`. */
export function packFile(level: string): string {
  return `deals-${level}.txt`;
}
