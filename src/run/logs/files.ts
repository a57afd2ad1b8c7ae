// Files of logs from a user's own app. They may be far larger than memory, so they are only ever gone through.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import { MEGABYTE, textPieces } from "../input/files.js";
import { jsonValuesOf } from "../input/json.js";
import { COMMENT, type Line, LineError, linesOf } from "../input/lines.js";

const MOST_BYTES = 10_000 * MEGABYTE;
const HEAD_LENGTH = 60_000;
const LINES_FILE = /\.(?:jsonl|ndjson)$/i;
const TEXT_FILE = /^[^.].*\.(?:json|jsonl|ndjson|log|txt)$/i;
/** An object that starts in the first column, and ends on its line. */
const WHOLE_LINE = /^\{.*"game".*\}[\s,]*$/im;
/** `JSON.parse` would round it, and two ids might then be one. */
const LONG_NUMBER = /:\s*-?\d{16}/;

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

/** A crash can leave a long run of NULs, where the disk had made room for a line. One of them stands for all. */
function* piecesOf(file: string): Generator<string> {
  for (const piece of textPieces(file, MOST_BYTES)) yield piece.replace(/\0+/g, "\0");
}

function headOf(file: string): string {
  let head = "";
  for (const piece of piecesOf(file)) {
    head += piece;
    if (head.length > HEAD_LENGTH) break;
  }
  return head;
}

function looksLikeLogs(head: string): boolean {
  return /"(?:seen|events)"\s*:/i.test(head) && !/"kind"\s*:\s*"playtest"/.test(head);
}

/** The files of logs in a folder, or `path` itself if it is one. Any other file is for the reader of records. */
export function findLogs(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFIFO())
    throw new InputError(`${path} is a pipe, and games are read twice. Save them to a file.`);
  if (stats?.isFile()) {
    const head = headOf(path);
    const isUnversioned = /"game"\s*:/i.test(head) && !/"format"\s*:/.test(head);
    return LINES_FILE.test(path) || looksLikeLogs(head) || isUnversioned ? [path] : [];
  }
  if (!stats?.isDirectory()) return [];
  const names = readdirSync(path).filter((name) => TEXT_FILE.test(name));
  return names
    .sort()
    .map((name) => join(path, name))
    .filter((file) => {
      try {
        const head = headOf(file);
        return looksLikeLogs(head) || (LINES_FILE.test(file) && head.includes("\0"));
      } catch {
        // A folder holds all sorts of things, but a file of lines is surely meant, and its reader will say what is wrong.
        return LINES_FILE.test(file);
      }
    });
}

function hasLines(file: string): boolean {
  const head = headOf(file);
  if (/^\s*\[/.test(head)) return false;
  return WHOLE_LINE.test(head) || (LINES_FILE.test(file) && !/^\s*\{\s*$/m.test(head));
}

function withExactNumbers(text: string): string {
  try {
    const values = LONG_NUMBER.test(text) ? [...jsonValuesOf([text])] : [];
    return values.length === 1 ? JSON.stringify(values[0].value) : text;
  } catch {
    // Whoever opens the log will say what is wrong with it.
    return text;
  }
}

/** Where each game has a line, one that an app left half written costs only that line. */
function* itemsIn(file: string): Generator<Line> {
  if (!hasLines(file)) {
    for (const { number, value } of jsonValuesOf(piecesOf(file)))
      yield { number, text: JSON.stringify(value) };
    return;
  }
  for (const { number, text } of linesOf(piecesOf(file))) {
    if (COMMENT.test(text) || /^\s*[[\]]\s*$/.test(text)) continue;
    // An app that starts again after a crash writes its next game straight after the NULs.
    const last = /\0(\{[^\0]{2}.*)/s.exec(text);
    if (last !== null && last.index > 0) yield { number, text: text.slice(0, last.index + 1) };
    yield { number, text: withExactNumbers((last?.[1] ?? text).trim().replace(/,$|(?<=\})\0+$/, "")) };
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
