// Reads deals: one a line, or a CSV with a `deal` column.
import { parse } from "csv-parse/sync";
import { DeckCheck } from "../../core/deals.js";
import { at, InputError } from "../../core/errors.js";
import type { AnyGame } from "../../core/game.js";
import { findCard, parseCard, splitWords } from "../../core/notation.js";
import { DealList } from "../deal-list.js";
import { MEGABYTE, readText } from "./files.js";

const MOST_DEALS = 1_000_000;
const MOST_BYTES = 400 * MEGABYTE;
const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a header may stand, below titles and notes. */
const HEADER_WINDOW = 50;
/** Cards that are run together, or parted by something that is no separator. */
const RUN_OF_CARDS = /(([2-9TJQKA]|10)[CDHS♠-♧]\W{0,3}){5}/i;

interface Line {
  readonly number: number;
  readonly text: string;
}

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly column: number;
  readonly columns: number;
}

function cellsOf(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return text.split(delimiter);
  try {
    return parse(text, { delimiter, relax_quotes: true, ltrim: delimiter !== "\t" })[0] ?? [];
  } catch {
    return text.split(delimiter);
  }
}

/** Quotes, brackets and bars around cards are a spreadsheet's or a program's, and mean nothing. */
function wordsOf(text: string): string[] {
  return splitWords(text.replace(/["'“”‘’|[\]]/g, " "));
}

function isComment(text: string): boolean {
  return /^[\s"]*#/.test(text);
}

/** A title may name a card or two, but a line that is a third cards is a deal, even a mistyped one. */
function looksLikeDeal(text: string): boolean {
  const words = wordsOf(text);
  const cards = words.filter((word) => findCard(word) !== undefined).length;
  return (cards > 0 && 3 * cards >= words.length) || RUN_OF_CARDS.test(text);
}

function hasDealInOneCell(text: string, delimiter: string): boolean {
  const cells = cellsOf(text.replace(/#.*/, ""), delimiter).filter((cell) => cell.trim() !== "");
  return cells.some((cell) => RUN_OF_CARDS.test(cell)) && !cells.every(looksLikeDeal);
}

function findHeader(lines: readonly Line[]): Header | undefined {
  for (const { number, text } of lines.slice(0, HEADER_WINDOW)) {
    if (looksLikeDeal(text)) return undefined;
    // The delimiter that makes most columns is the file's.
    const [{ delimiter, names }] = DELIMITERS.map((delimiter) => ({
      delimiter,
      names: cellsOf(text, delimiter).map((cell) => cell.trim().toLowerCase()),
    })).sort((a, b) => b.names.length - a.names.length);
    const column = names.indexOf("deal");
    if (column < 0) continue;
    if (names.lastIndexOf("deal") !== column)
      throw new InputError(`line ${number}: two columns are named "deal".`);
    return { line: number, delimiter, column, columns: names.filter((name) => name !== "").length };
  }
  return undefined;
}

/** The `deal` cell of each row below the header. A quoted cell may span lines. */
function dealCells(text: string, header: Header): Line[] {
  const cells: Line[] = [];
  const body = text.split("\n").slice(header.line).join("\n");
  try {
    parse(body, {
      delimiter: header.delimiter,
      record_delimiter: "\n",
      comment: "#",
      comment_no_infix: true,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: header.delimiter !== "\t",
      on_record(row: string[], { lines }) {
        const cell = row[header.column] ?? "";
        const isBlank = row.every((other) => other.trim() === "");
        const repeatsHeader = cell.trim().toLowerCase() === "deal";
        if (isBlank || repeatsHeader || isComment(cell)) return null;
        const number = header.line + lines;
        if (findCard(row[header.columns] ?? "") !== undefined) {
          throw new InputError(
            `line ${number}: the cards spill over several columns. Put the deal in quotes.`,
          );
        }
        cells.push({ number, text: cell });
        return null;
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`a quote below line ${header.line} is never closed.`);
  }
  return cells;
}

function dealLines(text: string): Line[] {
  const lines = text
    .split("\n")
    .map((line, index) => ({ number: index + 1, text: line }))
    .filter((line) => !isComment(line.text) && /[^\s,;|"]/.test(line.text));
  const header = findHeader(lines);
  if (header !== undefined && header.columns > 1) return dealCells(text, header);
  const [top, second] = lines;
  const isTable =
    second !== undefined &&
    !looksLikeDeal(top.text) &&
    DELIMITERS.some((delimiter) => hasDealInOneCell(second.text, delimiter));
  if (isTable)
    throw new InputError(`line ${top.number}: a table needs a "deal" column, and this header has none.`);
  // Above the first deal, a line with no card in it is a title or a header.
  const first = lines.findIndex((line) => looksLikeDeal(line.text));
  if (first < 0 && !lines.some((line) => wordsOf(line.text).some((word) => findCard(word) !== undefined)))
    return [];
  return lines.slice(Math.max(0, first)).filter((line) => wordsOf(line.text).join().toLowerCase() !== "deal");
}

function collect(
  lines: readonly Line[],
  place: string,
  game: AnyGame,
  rules: object,
  short: boolean,
): DealList {
  const check = new DeckCheck(game, rules);
  const deals = new DealList(game.deck(rules).length);
  for (const { number, text } of lines) {
    at(`${place} ${number}`, () => {
      const cards = wordsOf(text.replace(/#.*/, "")).map(parseCard);
      check.deal(cards, short);
      deals.add(cards);
    });
  }
  return deals;
}

/** `source` is a file's path, or the deals themselves. */
export function readDeals(
  source: string | readonly string[],
  game: AnyGame,
  rules: object,
  short = false,
): DealList {
  const isFile = typeof source === "string";
  const name = isFile ? source : "the list of deals";
  const text = isFile ? readText(source, MOST_BYTES) : "";
  const lines = isFile
    ? at(name, () => dealLines(text))
    : source.map((text, index) => ({ number: index + 1, text }));
  if (lines.length === 0) {
    throw new InputError(`${name} holds no deals. Write one deal a line, or a CSV with a "deal" column.`);
  }
  if (lines.length > MOST_DEALS) {
    throw new InputError(`${name} holds more than ${MOST_DEALS.toLocaleString("en-US")} deals. Split it.`);
  }
  return collect(lines, isFile ? `${name}, line` : "deal", game, rules, short);
}
