// run.json: what a run was, and what it found.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { newestFormat } from "../../core/migrations/chain.js";
import { RUN_MIGRATIONS } from "../../core/migrations/run.js";
import { MEGABYTE, readText } from "../input/files.js";
import { readStored } from "../input/stored.js";
import { playersOf } from "../plan.js";
import { type BotSpec, withPolicy } from "../spec.js";
import { gameSpecSchema, PLAYERS, settingValuesSchema } from "./schemas.js";

export const RUN_FILE = "run.json";
export const RUN_FORMAT = newestFormat(RUN_MIGRATIONS);
const MOST_BYTES = 200 * MEGABYTE;

/** A name in the run's own folder, so that a stored run cannot point anywhere else. */
const fileName = z.string().regex(/^\w[\w.-]*$/);
const settings = z.record(z.string(), z.json());

/** One game, kept so that it can be shown without running a bot. */
const replaySchema = z.object({
  bot: z.string(),
  /** `best`, `typical` or `worst`, or the kind of leak that it shows. */
  kind: z.string(),
  /** The move to open it at, from 0, and why. */
  moment: z.object({ move: z.int().min(0), about: z.string() }).optional(),
  /** From 1. */
  game: z.int(),
  /** The bot's seat, from 0. */
  seat: z.int(),
  /** What the game was started with. */
  seed: z.number(),
  deal: z.string().optional(),
  moves: z.array(z.string()),
  /** For a game of an app's: its log, in place of the seed and the moves. `game` is its place in that file. */
  log: z.object({ file: z.string(), text: z.string() }).optional(),
  /** What a bot with a memory believed before each move, by slot, with `??` for a card it does not know. */
  beliefs: z.array(z.object({ mine: z.array(z.string()), theirs: z.array(z.string()) })).optional(),
  result: z.enum(["loss", "draw", "win"]),
  score: z.number(),
  /** For a user's own game: its scenes and chances, as gzipped JSON in base 64. */
  drawn: z.string().optional(),
});

/** A table as the report's page shows it. Each cell is its text, and a number to sort by. */
const shownTableSchema = z.object({
  file: fileName,
  caption: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.tuple([z.string(), z.number().optional()]))),
  cut: z.boolean(),
});

/** A plan that the run played. Most commands have one, and a sweep has one for each point. */
const partSchema = z.object({
  game: gameSpecSchema,
  seed: z.string(),
  ...PLAYERS,
  tries: z.int().min(1),
  /** One past the number of its last game. */
  end: z.int(),
  dealsFile: fileName.optional(),
});

const runFileSchema = z.object({
  format: z.literal(RUN_FORMAT),
  /** The product's version, and its engine's. */
  version: z.string(),
  engine: z.int(),
  command: z.string(),
  /** As it was typed. A run made through the library has none. */
  commandLine: z.string().optional(),
  status: z.enum(["running", "partial", "failed", "finished"]),
  seed: z.string(),
  game: gameSpecSchema,
  rules: settingValuesSchema,
  ...PLAYERS,
  /** The hash of each bundled bot's file. */
  botFiles: z.record(z.string(), z.string()).optional(),
  /** The command's own settings that a resumed run must share. */
  settings,
  parts: z.array(partSchema),
  /** Every file that the run writes. */
  files: z.array(fileName),
  /** Of the finished files, as they were written. One that differs, or has none, may be the user's. */
  hashes: z.record(fileName, z.string()),
  /** The CSV files that sum the run up, and the charts' names without `.vl.json`. */
  tables: z.array(fileName),
  charts: z.array(fileName),
  shown: z.array(shownTableSchema).optional(),
  finding: z.string().optional(),
  passages: z.array(z.object({ title: z.string(), lines: z.array(z.string()) })).optional(),
  notes: z.array(z.string()),
  /** What `--json` prints. */
  results: z.unknown().optional(),
  replays: z.array(replaySchema),
});

export type RunFile = z.infer<typeof runFileSchema>;
export type RunPart = z.infer<typeof partSchema>;
export type KeptGame = z.infer<typeof replaySchema>;

export function holdsRun(folder: string): boolean {
  return existsSync(join(folder, RUN_FILE));
}

export function readRunFile(folder: string): RunFile {
  if (!holdsRun(folder)) throw new InputError(`${folder} is not a run's folder: it has no ${RUN_FILE}.`);
  const format = {
    name: "run file",
    migrations: RUN_MIGRATIONS,
    schema: runFileSchema,
    mostBytes: MOST_BYTES,
  };
  const run = readStored(join(folder, RUN_FILE), format);
  // Adapted weights are among the run's own files, wherever its folder has been moved to.
  for (const { weights } of run.parts.flatMap(playersOf).flatMap(withPolicy) as BotSpec[]) {
    const file = weights?.name.split(/[/\\]/).at(-1) ?? "";
    if (weights && run.files.includes(file)) Object.assign(weights, { name: resolve(folder, file) });
  }
  return run;
}

/** The hashes of the run's files, as far as even a damaged run.json shows them. Undefined if it is another program's. */
export function hashesIn(folder: string): RunFile["hashes"] | undefined {
  try {
    return readRunFile(folder).hashes;
  } catch {
    const text = readText(join(folder, RUN_FILE), MOST_BYTES);
    if (!/\n {2}"engine": \d/.test(text)) return undefined;
    const list = /\n {2}"hashes": \{[^}]*/.exec(text)?.[0] ?? "";
    return Object.fromEntries([...list.matchAll(/"(\w[\w.-]*)": "(\w+)"/g)].map(([, ...pair]) => pair));
  }
}
