// Records of games that people played at the table: one JSON file for each finished game.
import { randomBytes } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { Cursor } from "../../core/cursor.js";
import { at, InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import type { Player, Transcript } from "../../core/transcript.js";
import { readPlay } from "../../core/transcript-notation.js";
import { GAMES } from "../../games/index.js";
import { causeOf, MEGABYTE, readEach } from "../input/files.js";
import { unknownGame } from "../input/game-name.js";
import { resolveRules } from "../input/settings.js";
import { readStored } from "../input/stored.js";
import { VERSION } from "../package.js";
import { makeFolder } from "../store/make-folder.js";
import { botSpecSchema, settingValuesSchema, sourceSchema } from "../store/schemas.js";
import { writeFile } from "../store/write-file.js";

const FORMAT = 1;
const SUFFIX = ".record.json";

const recordSchema = z.object({
  format: z.literal(FORMAT),
  kind: z.literal("playtest"),
  cardlab: z.string(),
  finished: z.iso.datetime({ offset: true }).transform((time) => new Date(time).toISOString()),
  game: z.string(),
  rules: settingValuesSchema,
  /** What `Referee.start` takes. */
  seed: z.int().min(0),
  /** A listed deal. */
  deal: z.string().optional(),
  seats: z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("person"), name: z.string() }),
      z.object({ kind: z.literal("bot"), name: z.string(), bot: botSpecSchema }),
    ]),
  ),
  /** Of all seats, in the order played. */
  moves: z.array(z.string()),
  /** The places in `moves`, from 0, of those that were made after seeing a hint. */
  hinted: z.array(z.int().min(0)),
  scores: z.array(z.int()),
  /** For a user's own game: what it would take its code to work out, so that a report needs none. */
  own: z
    .object({
      source: sourceSchema,
      title: z.string(),
      houseRules: z.string(),
      deckSize: z.int(),
      /** The seat that made each move. */
      movers: z.array(z.int()),
      /** By seat: the half wins, and for a person the game as drawn from that seat. */
      outcomes: z.array(z.int().min(0).max(2)),
      replays: z.array(z.string().nullable()),
    })
    .optional(),
});

export type GameRecord = z.infer<typeof recordSchema>;
export type RecordedSeat = GameRecord["seats"][number];
export type RecordedPlay = Omit<GameRecord, "format" | "kind" | "cardlab" | "finished">;

export interface StoredRecord {
  readonly file: string;
  readonly record: GameRecord;
}

export function makeRecord(played: RecordedPlay): GameRecord {
  return {
    format: FORMAT,
    kind: "playtest",
    cardlab: VERSION,
    finished: new Date().toISOString(),
    ...played,
  };
}

/** Returns the new file's path. */
export function writeRecord(folder: string, record: GameRecord): string {
  const time = record.finished.replace(/\..*|[-:]/g, "").replace("T", "-");
  const file = join(folder, `${time}-${record.game}-${randomBytes(3).toString("hex")}${SUFFIX}`);
  makeFolder(folder);
  writeFile(file, `${JSON.stringify(record)}\n`);
  return file;
}

/** The record files in a folder, or the file that `path` names. */
export function findRecords(path: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
    // macOS leaves a hidden `._NAME` beside each file that it copies to some disks.
    const names = readdirSync(path).filter((name) => name.endsWith(SUFFIX) && !name.startsWith("."));
    return names.sort().map((name) => join(path, name));
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** Checks its shape alone. */
export function readRecord(file: string): StoredRecord {
  const format = { name: "playtest record", schema: recordSchema, mostBytes: 20 * MEGABYTE };
  return { file, record: readStored(file, format) };
}

function gameOf({ game: name, own }: GameRecord, ownGame?: AnyGame): AnyGame {
  const game = (own === undefined ? GAMES : [ownGame]).find((each) => each?.name === name);
  if (game !== undefined) return game;
  if (own === undefined) throw unknownGame(name);
  throw new InputError(
    `it is a game of ${own.title}, whose code is not loaded here. \`cardlab report\` shows it.`,
  );
}

function checkEnd({ seats, scores, hinted, moves, game }: GameRecord, end: Cursor): void {
  if (!end.finished) throw new InputError("its moves stop before the end of the game.");
  if (seats.length !== end.seats.length)
    throw new InputError(`it names ${seats.length} seats, and ${game} has ${end.seats.length}.`);
  const scored = end.seats.map((seat) => end.state.score(seat));
  if (scored.join() !== scores.join())
    throw new InputError(`its moves score ${scored.join(" and ")}, but it says ${scores.join(" and ")}.`);
  if (hinted.some((index) => index >= moves.length))
    throw new InputError("`hinted` names a move after the end of the game.");
}

/** Throws an `InputError` unless it is one whole, legal game. A record of a user's own game needs that game. */
export function recordedTranscript({ file, record }: StoredRecord, ownGame?: AnyGame): Transcript {
  return at(file, () => {
    const game = gameOf(record, ownGame);
    const rules = resolveRules(game, record.rules);
    const cursor = new Cursor(game, rules);
    const play = readPlay(cursor, record);
    checkEnd(record, cursor);
    const players = record.seats.map(
      (seat): Player => (seat.kind === "bot" ? { ...seat, bot: seat.bot.label } : seat),
    );
    return { game, rules, players, ...play, hinted: record.hinted };
  });
}

/**
 * The records in these files and folders, oldest first, in an order that their files' names have no part in. A game
 * that is named twice, or copied, counts once. With `leaveOut`, a damaged record goes to it, and the rest are still read.
 */
export function readRecords(
  paths: readonly string[],
  leaveOut?: (error: InputError) => void,
): StoredRecord[] {
  const files = paths.flatMap((path) => {
    const found = findRecords(path);
    if (found.length > 0) return found;
    throw new InputError(
      `${path} holds no playtest records (*${SUFFIX}) and no logs. \`cardlab play\` saves records.`,
    );
  });
  const keyOf = ({ record: { finished, game, seed, deal, moves, seats, rules } }: StoredRecord): string =>
    JSON.stringify([finished, game, seed, deal, moves, seats, rules]);
  const distinct = new Map(readEach(files, readRecord, leaveOut).map((stored) => [keyOf(stored), stored]));
  return [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, stored]) => stored);
}
