// Files of logs from a user's own app. They may be far larger than memory, so they are only ever gone through.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../core/errors.js";
import type { Kit } from "../core/kit/kit.js";
import type { Log, LoggedGame } from "../core/kit/logs.js";
import { LogReader } from "../core/read-log.js";
import type { SettingValues } from "../core/settings.js";
import { KITS } from "../games/index.js";
import { MEGABYTE, textPieces } from "./input/files.js";
import { unknownGame } from "./input/game-name.js";
import { jsonValuesOf } from "./input/json.js";
import { type Line, LineError, linesOf } from "./input/lines.js";
import { parsePairs, resolveRules, type SettingsInput } from "./input/settings.js";
import { unknownName } from "./input/suggest.js";

const MOST_BYTES = 10_000 * MEGABYTE;
const LONGEST_NAME = 200;
const MOST_KEPT_RULES = 1000;
const UNNAMED = "unnamed";
const LINES_FILE = /\.(?:jsonl|ndjson)$/i;
const TEXT_FILE = /^[^.].*\.(?:json|jsonl|ndjson|log|txt)$/i;
/** An object that starts in the first column, and ends on its line. */
const WHOLE_LINE = /^\{.*"game".*\}[\s,]*$/m;
const COMMENT = /^\s*(?:#|\/\/|```)/;

/** One game of a file, still as text. */
export type LogText = {
  readonly file: string;
  readonly line: number;
  /** Its place among the file's games, from 1. */
  readonly number: number;
  readonly text: string;
  /** Set if the file cannot be read from here on. */
  readonly damage?: string;
};

/** A log whose `game`, `player` and `rules` have been checked. */
export interface OpenedLog {
  readonly log: Log;
  readonly kit: Kit;
  readonly player: string;
  /** Equal rules are the same object, as far as they are kept. */
  readonly rules: SettingValues;
}

function headOf(file: string): string {
  const [head] = textPieces(file, MOST_BYTES);
  return head;
}

function looksLikeLogs(head: string): boolean {
  return /"(?:seen|events)"\s*:/.test(head) && !/"kind"\s*:\s*"playtest"/.test(head);
}

/** The files of logs in a folder, or `path` itself if it is one. Any other file is for the reader of records. */
export function findLogs(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFIFO())
    throw new InputError(`${path} is a pipe, and games are read twice. Save them to a file.`);
  if (stats?.isFile()) {
    const head = headOf(path);
    const isUnversioned = /"game"\s*:/.test(head) && !/"format"\s*:/.test(head);
    return LINES_FILE.test(path) || looksLikeLogs(head) || isUnversioned ? [path] : [];
  }
  if (!stats?.isDirectory()) return [];
  const names = readdirSync(path).filter((name) => TEXT_FILE.test(name));
  return names
    .sort()
    .map((name) => join(path, name))
    .filter((file) => {
      try {
        return looksLikeLogs(headOf(file));
      } catch {
        // A folder holds all sorts of things, but a file of lines is surely meant, and its reader will say what is wrong.
        return LINES_FILE.test(file);
      }
    });
}

/** Where each game has a line, one that an app left half written costs only that line. */
function* itemsIn(file: string): Generator<Line> {
  const head = headOf(file);
  if (/^\s*\[/m.exec(head)?.index === 0 || !WHOLE_LINE.test(head))
    for (const { number, value } of jsonValuesOf(textPieces(file, MOST_BYTES)))
      yield { number, text: JSON.stringify(value) };
  else {
    for (const { number, text } of linesOf(textPieces(file, MOST_BYTES)))
      if (!COMMENT.test(text) && !/^\s*[[\]]\s*$/.test(text))
        yield { number, text: text.trim().replace(/,$/, "") };
  }
}

export function* logTexts(file: string): Generator<LogText> {
  let number = 0;
  try {
    for (const { number: line, text } of itemsIn(file)) yield { file, line, number: ++number, text };
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    yield {
      file,
      line: error.line,
      number: number + 1,
      text: "",
      damage: `${error.why} Nothing after it was read.`,
    };
  }
}

/** Such as `games.jsonl, line 7`. In an array one line may hold many games. */
export function placeOf({ file, line, number }: Omit<LogText, "text">): string {
  return `${file}, line ${line}${line === number ? "" : ` (game ${number})`}`;
}

function parseLog({ text, damage }: Pick<LogText, "text" | "damage">): Log {
  if (damage !== undefined) throw new InputError(damage);
  let log: Log | null;
  try {
    log = JSON.parse(text);
  } catch (error) {
    throw new InputError(`it is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}.`);
  }
  if (typeof log?.game === "string") return log;
  throw new InputError("a log is an object whose `game` is the game's name.");
}

function playerOf({ player }: Log): string {
  if (player instanceof Object) throw new InputError("`player` must be a name or a number.");
  return (
    String(player ?? "")
      .normalize()
      .slice(0, LONGEST_NAME) || UNNAMED
  );
}

function pairsOf(rules: unknown): Record<string, unknown> {
  if (typeof rules === "string") return parsePairs(rules);
  if (rules === undefined || (typeof rules === "object" && !Array.isArray(rules))) return { ...rules };
  throw new InputError('`rules` must be an object, or text such as "health=25".');
}

export class LogOpener {
  private readonly usual: [string, unknown][];
  private readonly kept = new Map<string, SettingValues>();

  /** `usual` are the switches for a log that does not set them itself. Each game takes those that it has. */
  constructor(usual?: SettingsInput) {
    this.usual = Object.entries(pairsOf(usual));
    this.checkSwitches(KITS);
    for (const kit of KITS) this.rulesOf(kit, undefined);
  }

  /** Refuses a usual switch that none of these games has. */
  checkSwitches(games: readonly { readonly game: { readonly switches: object } }[]): void {
    const known = new Set(games.flatMap(({ game }) => Object.keys(game.switches)));
    for (const [key] of this.usual) if (!known.has(key)) throw unknownName("switch", key, [...known]);
  }

  open(item: Pick<LogText, "text" | "damage">): OpenedLog {
    const log = parseLog(item);
    const name = String(log.game);
    const kit = KITS.find(({ game }) => game.name === name.toLowerCase());
    if (kit === undefined) throw unknownGame(name);
    return { log, kit, player: playerOf(log), rules: this.rulesOf(kit, log.rules) };
  }

  private rulesOf({ game }: Kit, given: unknown): SettingValues {
    const key = JSON.stringify([game.name, given]);
    const usual = Object.fromEntries(this.usual.filter(([name]) => Object.hasOwn(game.switches, name)));
    const rules = this.kept.get(key) ?? resolveRules(game, { ...usual, ...pairsOf(given) } as SettingValues);
    if (this.kept.size < MOST_KEPT_RULES) this.kept.set(key, rules);
    return rules;
  }
}

/** Throws an `InputError` if the game is impossible. `seed` is for guessing the cards that nobody saw. */
export function playLog({ log, kit, rules }: Omit<OpenedLog, "player">, seed = 0): LoggedGame {
  if (typeof kit.logs === "object") return new LogReader(kit.game, kit.logs, rules).read(log, seed);
  throw new InputError(`logs of ${kit.game.title} cannot be read.`);
}
