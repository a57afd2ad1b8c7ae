// Goes through a large text by lines, holding one at a time.
import { InputError } from "../../core/errors.js";
import { MEGABYTE } from "./files.js";
import { formatCount } from "./numbers.js";

const MOST_LINES = 5_000_000;
export const LONGEST_LINE = MEGABYTE;

/** A fence is what a copy from Markdown leaves around the text. */
export const COMMENT = /^\s*(?:#|\/\/|```)/;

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

export function checkLineCount(lines: number): void {
  if (lines > MOST_LINES)
    throw new LineError(MOST_LINES + 1, `a file may have ${formatCount(MOST_LINES)} lines. Split it.`);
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
    checkLineCount(number);
  }
  if (rest.trim() !== "") yield { number: number + 1, text: rest };
}
