// Goes through a large text by lines or by JSON values, holding one at a time.
import { InputError } from "../../core/errors.js";
import { MEGABYTE } from "./files.js";

const MOST_LINES = 5_000_000;
export const LONGEST_LINE = MEGABYTE;
const LONGEST_VALUE = 20 * MEGABYTE;

/** A fence is what a copy from Markdown leaves around the text. */
const COMMENT = /^(?:#|\/\/|```)/;

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** Bad input whose reader knows the line, and whose caller knows the file. */
export class LineError extends InputError {
  constructor(
    readonly line: number,
    readonly why: string,
  ) {
    super(`line ${line}: ${why}`);
  }
}

/** The lines of `textPieces` that are not blank. */
export function* linesOf(pieces: Iterable<string>): Generator<Line> {
  let number = 0;
  let rest = "";
  for (const piece of pieces) {
    const lines = (rest + piece).split("\n");
    rest = lines.pop() as string;
    for (const text of lines) {
      number++;
      if (text.trim() !== "") yield { number, text };
    }
    if (rest.length > LONGEST_LINE)
      throw new LineError(number + 1, `it is longer than the limit of ${LONGEST_LINE / MEGABYTE} MB.`);
    if (number > MOST_LINES)
      throw new LineError(
        MOST_LINES + 1,
        `a file may have ${MOST_LINES.toLocaleString("en-US")} lines. Split it.`,
      );
  }
  if (rest.trim() !== "") yield { number: number + 1, text: rest };
}

export interface JsonItem extends Line {
  /** Which of the text's outermost arrays it is in, from 1. It is 0 for a value that is in none. */
  readonly array: number;
}

/**
 * The values of JSON or of JSON lines, still as text. An outermost array is given item by item. Outside all values,
 * `#` or `//` starts a comment, and other text is an item to the end of its line.
 */
export function* jsonItemsOf(pieces: Iterable<string>): Generator<JsonItem> {
  let [line, arrays, array, depth, blanks] = [1, 0, 0, 0, 0];
  let [inString, escaped, toLineEnd] = [false, false, false];
  /** The line on which the item in hand began, or 0 between items. */
  let number = 0;
  let text = "";
  for (const piece of pieces) {
    let start = 0;
    for (let index = 0; index < piece.length; index++) {
      const character = piece[index];
      if (number === 0) {
        if (character === "[" && array === 0) array = ++arrays;
        else if (character === "]" && array !== 0) array = 0;
        else if (character > " " && character !== ",") {
          [number, start, text, blanks] = [line, index, "", 0];
          toLineEnd = "#/".includes(character) || (array === 0 && character !== "{");
        } else if (++blanks > MOST_LINES) throw new LineError(line, "the file is blank up to here.");
      }
      if (character === "\n") line++;
      if (number === 0) continue;
      let end = -1;
      if (toLineEnd) end = character === "\n" ? index : -1;
      else if (inString) {
        if (character === "\n") throw new LineError(line - 1, "a quote is never closed.");
        inString = escaped || character !== '"';
        escaped = !escaped && character === "\\";
      } else if (character === '"') inString = true;
      else if (character === "[" || character === "{") depth++;
      else if (depth > 0) end = (character === "]" || character === "}") && --depth === 0 ? index + 1 : -1;
      else if (character === "," || character === "]") end = index;
      if (end < 0) continue;
      text += piece.slice(start, end);
      if (!COMMENT.test(text)) yield { number, text, array };
      if (character === "]" && end === index) array = 0;
      number = 0;
    }
    if (number !== 0) text += piece.slice(start);
    if (text.length > LONGEST_VALUE)
      throw new LineError(
        number || line,
        `one JSON value may take ${LONGEST_VALUE / MEGABYTE} MB. Write an array, or one value a line.`,
      );
  }
  if (array !== 0 || depth > 0)
    throw new LineError(number || line, "the JSON is cut short: a bracket is never closed.");
  if (number !== 0 && !COMMENT.test(text)) yield { number, text, array };
}
