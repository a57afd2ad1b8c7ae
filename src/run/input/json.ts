// Goes through a large JSON text, holding one value at a time.
import { getManyValues, none } from "stream-chain/defs.js";
import { Assembler } from "stream-json/core/assembler.js";
import { jsonParser, type Token } from "stream-json/core/parser.js";
import { messageOf } from "../../core/errors.js";
import { MEGABYTE } from "./files.js";
import { COMMENT, checkLineCount, LineError, LONGEST_LINE } from "./lines.js";

const LONGEST_VALUE = 20 * MEGABYTE;
const TEXT_OR_COMMENT = /("(?:[^"\\]|\\.)*")|(?:#|\/\/|```).*/g;
/** Python writes this for a missing number, and the parser cannot go on past it. */
const TEXT_OR_NAN = /("(?:[^"\\]|\\.)*")|(?<=:\s*)NaN\b/g;

export interface JsonValue {
  /** Of the line on which it begins, from 1. */
  readonly number: number;
  readonly value: unknown;
  /** Which of the text's outermost arrays it is in, from 1. It is 0 for a value that is in none. */
  readonly array: number;
}

/** Each line that is not blank, without its comment. A very long one comes in several parts. */
function* partsOf(pieces: Iterable<string>): Generator<{ number: number; text: string; isWhole: boolean }> {
  let [number, rest, isWhole] = [1, "", true];
  const cleaned = (text: string): string =>
    isWhole && /#|\/\/|```|NaN/.test(text)
      ? text.replace(TEXT_OR_COMMENT, "$1").replace(TEXT_OR_NAN, (_, string) => string ?? "null")
      : text;
  for (const piece of pieces) {
    const lines = (rest + piece).split("\n");
    rest = lines.pop() as string;
    for (const text of lines) {
      if (!isWhole || !(text.trim() === "" || COMMENT.test(text)))
        yield { number, text: cleaned(text), isWhole };
      [number, isWhole] = [number + 1, true];
    }
    checkLineCount(number - 1);
    if (rest.length <= LONGEST_LINE) continue;
    yield { number, text: rest, isWhole: false };
    [rest, isWhole] = ["", false];
  }
  yield { number, text: cleaned(rest), isWhole };
}

/** A whole number that a double cannot hold, such as a long id, stays text. */
function exact(token: Token): Token {
  const isTooLong =
    token.name === "numberValue" && /^-?\d+$/.test(token.value) && !Number.isSafeInteger(+token.value);
  return isTooLong ? { name: "stringValue", value: token.value } : token;
}

/**
 * The values of JSON or of JSON lines. An outermost array is given item by item. `#` or `//` starts a comment, and a
 * line of other text between the values is given as a string.
 */
export function* jsonValuesOf(pieces: Iterable<string>): Generator<JsonValue> {
  const parser = jsonParser({ jsonStreaming: true, streamValues: false });
  const assembler = new Assembler();
  let [line, firstLine, length, arrays, array] = [1, 1, 0, 0, 0];
  const isOutside = (): boolean => array === 0 && assembler.depth === 0;

  function tokensOf(text: string): Token[] {
    try {
      const tokens = parser(text);
      return tokens === none ? [] : getManyValues(tokens);
    } catch (error) {
      throw new LineError(line, `this is not valid JSON: ${messageOf(error).replace(/^Parser[^:]*: /, "")}.`);
    }
  }

  function* read(text: string): Generator<JsonValue> {
    length += text.length;
    for (const token of tokensOf(text)) {
      if (assembler.depth === 0) [firstLine, length] = [line, 0];
      if (isOutside() && token.name === "startArray") array = ++arrays;
      else if (assembler.depth === 0 && token.name === "endArray") array = 0;
      else if (assembler.consume(exact(token)).depth === 0)
        yield { number: firstLine, value: assembler.current, array };
    }
    if (length > LONGEST_VALUE) {
      const limit = `${LONGEST_VALUE / MEGABYTE} MB`;
      throw new LineError(
        firstLine,
        `one JSON value may take ${limit}. Write an array, or one value a line.`,
      );
    }
  }

  // A comma that ends a line is held back, since people leave one after a last item, and between JSON lines.
  let comma = "";
  for (const { number, text, isWhole } of partsOf(pieces)) {
    if (text.trim() === "" && isWhole) continue;
    line = number;
    if (isWhole && isOutside() && !/^\s*[[{"]/.test(text)) {
      yield { number, value: text.trim(), array };
      continue;
    }
    const lead = isOutside() || /^\s*[\]}]/.test(text) ? "" : comma;
    comma = isWhole && text.trimEnd().endsWith(",") ? "," : "";
    yield* read(lead + (isWhole ? `${text.trimEnd().slice(0, comma ? -1 : undefined)}\n` : text));
  }
  if (!isOutside()) throw new LineError(line, "the JSON is cut short: a bracket is never closed.");
}
