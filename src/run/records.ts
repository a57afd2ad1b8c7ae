// Records of games that people played at the table: one JSON file for each finished game.
import { randomBytes } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Card } from "../core/cards.js";
import { DeckCheck } from "../core/deals.js";
import { at, InputError } from "../core/errors.js";
import type { AnyGame, Move, Outcome, Seat } from "../core/game.js";
import { parseCards } from "../core/notation.js";
import { Referee } from "../core/referee.js";
import type { SettingValues } from "../core/settings.js";
import { GAMES } from "../games/index.js";
import { causeOf, MEGABYTE, readEach } from "./input/files.js";
import { unknownGame } from "./input/game-name.js";
import { resolveRules } from "./input/settings.js";
import { readStored } from "./input/stored.js";
import { VERSION } from "./package.js";
import { makeFolder } from "./store/make-folder.js";
import { botSpecSchema, settingValuesSchema, sourceSchema } from "./store/schemas.js";
import { writeFile } from "./store/write-file.js";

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
export type PlayedGame = Omit<GameRecord, "format" | "kind" | "cardlab" | "finished">;

/** A record that has been checked by playing it through. */
export interface StoredRecord {
  readonly file: string;
  readonly record: GameRecord;
  readonly game: AnyGame;
  readonly rules: SettingValues;
  readonly deal: readonly Card[] | undefined;
  readonly moves: readonly Move[];
  /** The seat that made each move. */
  readonly movers: readonly Seat[];
  /** By seat. */
  readonly outcomes: readonly Outcome[];
}

export function makeRecord(played: PlayedGame): GameRecord {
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

type Script = Pick<GameRecord, "game" | "rules" | "seed" | "deal" | "moves">;
type Performance = Omit<StoredRecord, "file" | "record"> & { readonly scores: readonly number[] };

/** Plays a stored game through the engine. Throws an `InputError` unless it is one whole, legal game. */
export function playThrough(script: Script, games: readonly AnyGame[] = GAMES): Performance {
  const game = games.find(({ name }) => name === script.game);
  if (game === undefined) throw unknownGame(script.game);
  const rules = resolveRules(game, script.rules);
  const deal = script.deal === undefined ? undefined : parseCards(script.deal);
  if (deal !== undefined) new DeckCheck(game, rules).deal(deal, true);
  const referee = new Referee(game, rules);
  referee.start([], script.seed, deal);
  const movers: Seat[] = [];
  const moves = script.moves.map((text, index) => {
    movers.push(referee.state.seat);
    const move = at(`move ${index + 1}`, () => referee.parseMove(text));
    referee.play(move);
    return move;
  });
  if (!referee.state.over) throw new InputError("its moves stop before the end of the game.");
  const scores = Array.from({ length: game.seats }, (_, seat) => referee.state.score(seat));
  const outcomes = scores.map((_, seat) => referee.state.outcome(seat));
  return { game, rules, deal, moves, movers, outcomes, scores };
}

function verify(record: GameRecord, ownGame?: AnyGame): Omit<StoredRecord, "file"> {
  if (record.own !== undefined && ownGame?.name !== record.game)
    throw new InputError(
      `it is a game of ${record.own.title}, whose code is not loaded here. \`cardlab report\` shows it.`,
    );
  const { scores, ...played } = playThrough(record, record.own && ownGame ? [ownGame] : GAMES);
  if (record.seats.length !== scores.length) {
    throw new InputError(`it names ${record.seats.length} seats, and ${record.game} has ${scores.length}.`);
  }
  if (scores.join() !== record.scores.join()) {
    throw new InputError(
      `its moves score ${scores.join(" and ")}, but it says ${record.scores.join(" and ")}.`,
    );
  }
  if (record.hinted.some((index) => index >= record.moves.length)) {
    throw new InputError("`hinted` names a move after the end of the game.");
  }
  return { record, ...played };
}

/** Checks its shape alone. */
export function readRecordFile(file: string): GameRecord {
  const format = { name: "playtest record", schema: recordSchema, mostBytes: 20 * MEGABYTE };
  return readStored(file, format);
}

/** A record of a user's own game needs that game. */
export function verifyRecord(file: string, record: GameRecord, ownGame?: AnyGame): StoredRecord {
  return { file, ...at(file, () => verify(record, ownGame)) };
}

export function readRecord(file: string, ownGame?: AnyGame): StoredRecord {
  return verifyRecord(file, readRecordFile(file), ownGame);
}

export function readRecords(
  paths: readonly string[],
  leaveOut?: (error: InputError) => void,
): StoredRecord[] {
  return readRecordsWith(paths, (file) => readRecord(file), leaveOut);
}

/**
 * The records in these files and folders, oldest first. A game that is named twice, or copied, counts once.
 * With `leaveOut`, a damaged record goes to it, and the rest are still read.
 */
export function readRecordsWith<Read extends { readonly record: GameRecord }>(
  paths: readonly string[],
  read: (file: string) => Read,
  leaveOut?: (error: InputError) => void,
): Read[] {
  const files = paths.flatMap((path) => {
    const found = findRecords(path);
    if (found.length > 0) return found;
    throw new InputError(
      `${path} holds no playtest records (*${SUFFIX}) and no logs. \`cardlab play\` saves records.`,
    );
  });
  const keyOf = ({ record }: Read): string =>
    JSON.stringify([record.finished, record.seed, record.seats, record.moves]);
  const distinct = new Map(
    readEach(files, (file) => read(file), leaveOut).map((stored) => [keyOf(stored), stored]),
  );
  return [...distinct.values()].sort((a, b) => Date.parse(a.record.finished) - Date.parse(b.record.finished));
}
