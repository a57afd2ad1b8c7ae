// Tells what each line of a file of deals is: a deal, a comment, a title or a header. Any other line is taken as a
// deal, so that it is refused with its number and never dropped.
import { parse } from "csv-parse/sync";
import { findCard, splitCards } from "../../core/notation.js";
import { type Line, LineError, LONGEST_LINE } from "../input/lines.js";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a header may stand, below titles and notes. */
const HEADER_WINDOW = 50;
const MOST_LINES_A_ROW = 200;
/** Cards that are run together, or parted by something that is no separator. */
const RUN_OF_CARDS = /(([2-9TJQKA]|10)[CDHS♠-♧]\W{0,3}){5}|([CDHS♠-♧]([2-9TJQKA]|10)\W{0,3}){5}/i;
const FEWEST_LISTED = 4;

/** What should be a deal or a part of one, in a form that `parseCards` takes. */
export interface DealEntry {
  /** Of its line. */
  readonly number: number;
  readonly cards: unknown;
}

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly column: number;
  readonly columns: number;
}

/** Undefined if the text ends inside quotes. */
function quotedCells(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter);
  try {
    return parse(text.replace(/(^|[,;|\t]) +"/g, '$1"'), {
      delimiter,
      relax_quotes: true,
      record_delimiter: "\r",
    })[0];
  } catch {
    return undefined;
  }
}

function cellsOf(text: string, delimiter: string): string[] {
  return quotedCells(text, delimiter) ?? text.split(delimiter);
}

function isComment(text: string): boolean {
  return /^[\s"]*#/.test(text);
}

/** A spreadsheet saves an empty row as its delimiters, and a copy from Markdown leaves its fences. */
function isEmpty(text: string): boolean {
  return !/[^\s,;|"]/.test(text) || /^```\w*$/.test(text);
}

function namesDeal(cell: string): boolean {
  return /^[\s"#]{0,9}deal[\s",;|]*$/i.test(cell);
}

/** A title may name a card or two, but a line that is a third cards is a deal, even a mistyped one. */
function holdsCards(text = ""): boolean {
  const items = splitCards(text);
  const cards = items.filter((item) => findCard(item) !== undefined).length;
  return (cards > 0 && 3 * cards >= items.length) || cards >= FEWEST_LISTED || RUN_OF_CARDS.test(text);
}

/** Such as `card1,card2,card3`. */
function numbersColumns(text: string): boolean {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const counts =
    numbers.length >= FEWEST_LISTED && numbers.every((number, index) => number === numbers[0] + index);
  return counts && numbers[0] <= 1;
}

/** A title is prose. A list of codes is more likely a deal in a spelling that is not known. */
function isTitle(text: string): boolean {
  if (numbersColumns(text)) return true;
  const items = splitCards(text);
  const codes = items.filter((item) => typeof item !== "string" || /\d|^.{1,2}$/u.test(item)).length;
  const isList = items.length > 40 || (items.length >= FEWEST_LISTED && codes === items.length);
  return !isList && !holdsCards(text) && !/^\W*\d+[CDHS]\W*$/i.test(text);
}

function headerOn({ number, text }: Line): Header | undefined {
  // The delimiter that makes most columns is the file's.
  const [{ delimiter, names }] = DELIMITERS.map((delimiter) => ({
    delimiter,
    names: cellsOf(text, delimiter),
  })).sort((a, b) => b.names.length - a.names.length);
  const column = names.findIndex(namesDeal);
  if (column < 0) return undefined;
  if (names.findLastIndex(namesDeal) !== column) throw new LineError(number, 'two columns are named "deal".');
  return { line: number, delimiter, column, columns: names.findLastIndex((name) => name.trim() !== "") + 1 };
}

function findHeader(top: readonly Line[]): Header | undefined {
  for (const [index, line] of top.entries()) {
    const header = headerOn(line);
    if (!isComment(line.text)) {
      if (header !== undefined || !isTitle(line.text)) return header;
    } else if (header !== undefined) {
      // `#,deal` is a header, and not a comment, if the row below fits it.
      const cells = cellsOf(top[index + 1]?.text ?? "", header.delimiter);
      const fits = cells.length > 1 && findCard(cells[header.columns]) === undefined;
      if (fits && holdsCards(cells[header.column])) return header;
    }
  }
  return undefined;
}

/** `#1 favourite` in a first column begins a row. */
function isCommentAmongRows(text: string, { delimiter, column }: Header): boolean {
  if (!isComment(text)) return false;
  const cell = cellsOf(text, delimiter)[column] ?? "";
  return column === 0 || isEmpty(cell) || (/^[\s"]*#+\s/.test(text) && !holdsCards(cell));
}

/** The `deal` cell of each row below the header. A quoted cell may span lines. */
function* tableEntries(lines: Iterable<Line>, header: Header): Generator<DealEntry> {
  const { delimiter, column, columns } = header;
  let row: Line[] = [];
  const unclosed = (): LineError =>
    new LineError(row[0].number, "a quote is never closed. Remove it, or close it.");
  for (const line of lines) {
    if (line.number <= header.line || (row.length === 0 && isCommentAmongRows(line.text, header))) continue;
    row.push(line);
    const text = row.length === 1 ? line.text : row.map((part) => part.text).join("\n");
    const cells = quotedCells(text, delimiter);
    if (cells === undefined) {
      if (row.length > MOST_LINES_A_ROW || text.length > LONGEST_LINE) throw unclosed();
      continue;
    }
    const { number } = row[0];
    // Two stray quotes would take the rows between them for one note.
    const hidesRows = (cell: string, index: number): boolean =>
      index !== column &&
      cell.includes("\n") &&
      cell.split("\n").some((part) => part.includes(delimiter) && part.split(delimiter).some(holdsCards));
    if (row.length > 1 && cells.some(hidesRows)) throw unclosed();
    row = [];
    const cell = cells[column] ?? "";
    if (isEmpty(text) || namesDeal(cell) || (isComment(cell) && cells.slice(0, column).every(isEmpty)))
      continue;
    if (findCard(cells[columns]) !== undefined)
      throw new LineError(number, "the cards spill over several columns. Put the deal in quotes.");
    yield { number, cards: cell.replace(/#.*/g, "") };
  }
  if (row.length > 0) throw unclosed();
}

function hasDealInOneCell(text: string, delimiter: string): boolean {
  const cells = cellsOf(text.replace(/#.*/, ""), delimiter).filter((cell) => cell.trim() !== "");
  return cells.some((cell) => RUN_OF_CARDS.test(cell)) && !cells.every((cell) => holdsCards(cell));
}

function* plainEntries(lines: Iterable<Line>, titles: number[]): Generator<DealEntry> {
  let hasBegun = false;
  for (const { number, text } of lines) {
    if (/^\s*#\d+[\s:.,)]/.test(text) && RUN_OF_CARDS.test(text))
      throw new LineError(
        number,
        'this could be a comment or a numbered deal. Put a space after the "#", or remove the number.',
      );
    if (isComment(text) || isEmpty(text) || namesDeal(text)) continue;
    const cards = text.replace(/#.*/, "");
    if (!hasBegun && titles.length < HEADER_WINDOW && isTitle(cards)) {
      titles.push(number);
      continue;
    }
    if (!hasBegun && titles.length > 0 && DELIMITERS.some((delimiter) => hasDealInOneCell(text, delimiter)))
      throw new LineError(
        titles[titles.length - 1],
        'a table needs a "deal" column, and this header has none.',
      );
    hasBegun = true;
    yield { number, cards };
  }
}

/** The first `count` items, and then all of them again. */
export function peek<Item>(items: Generator<Item>, count: number): [top: Item[], all: Generator<Item>] {
  const top: Item[] = [];
  for (let next = items.next(); !next.done && top.push(next.value) < count; ) next = items.next();
  function* all(): Generator<Item> {
    try {
      yield* top;
      yield* items;
    } finally {
      items.return(undefined);
    }
  }
  return [top, all()];
}

/** One deal a line, or a CSV with a `deal` column. The numbers of lines that are titles go into `titles`. */
export function lineEntries(source: Generator<Line>, titles: number[]): Generator<DealEntry> {
  const [top, lines] = peek(source, HEADER_WINDOW);
  const header = findHeader(top);
  if (header === undefined || header.columns === 1) return plainEntries(lines, titles);
  const above = top.filter(({ number, text }) => number < header.line && !isComment(text) && !isEmpty(text));
  titles.push(...above.map(({ number }) => number));
  return tableEntries(lines, header);
}
