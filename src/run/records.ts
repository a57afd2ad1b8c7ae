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
import { causeOf, MEGABYTE, readEach, readStored } from "./input/files.js";
import { resolveRules } from "./input/settings.js";
import { unknownGame } from "./input/suggest.js";
import { VERSION } from "./package.js";
import { makeFolder } from "./store/make-folder.js";
import { botSpecSchema, settingValuesSchema } from "./store/schemas.js";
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
  /** A listed Scoundrel deal. */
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
export function playThrough(script: Script): Performance {
  const game = GAMES.find(({ name }) => name === script.game);
  if (game === undefined) throw unknownGame(script.game);
  const rules = resolveRules(game, script.rules);
  const deal = script.deal === undefined ? undefined : parseCards(script.deal);
  if (deal !== undefined) new DeckCheck(game, rules).deal(deal, true);
  const referee = new Referee(game, rules);
  referee.start(undefined, undefined, script.seed, deal);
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

function verify(record: GameRecord): Omit<StoredRecord, "file"> {
  const { scores, ...played } = playThrough(record);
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

export function readRecord(file: string): StoredRecord {
  const format = { name: "playtest record", newest: FORMAT, schema: recordSchema, mostBytes: 20 * MEGABYTE };
  const record = readStored(file, format);
  return { file, ...at(file, () => verify(record)) };
}

/**
 * The records in these files and folders, oldest first. A game that is named twice, or copied, counts once.
 * With `leaveOut`, a damaged record goes to it, and the rest are still read.
 */
export function readRecords(
  paths: readonly string[],
  leaveOut?: (error: InputError) => void,
): StoredRecord[] {
  const files = paths.flatMap((path) => {
    const found = findRecords(path);
    if (found.length > 0) return found;
    throw new InputError(`${path} holds no playtest records (*${SUFFIX}). \`cardlab play\` saves them.`);
  });
  const keyOf = ({ record }: StoredRecord): string =>
    JSON.stringify([record.finished, record.seed, record.seats, record.moves]);
  const distinct = new Map(readEach(files, readRecord, leaveOut).map((stored) => [keyOf(stored), stored]));
  return [...distinct.values()].sort((a, b) => Date.parse(a.record.finished) - Date.parse(b.record.finished));
}
