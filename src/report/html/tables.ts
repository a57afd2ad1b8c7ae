// From a CSV file to a table that a person can read: intervals beside their figures, and no spare digits.

import { parse } from "csv-parse/sync";
import { InputError, messageOf } from "../../core/errors.js";
import { toNumber } from "../../run/input/numbers.js";
import { ELO_LIMIT } from "../../stats/elo.js";
import { formatEstimate, formatRate } from "../format.js";
import { formatElo } from "../wording.js";
import type { ShownCell, ShownTable } from "./data.js";

export const MOST_ROWS = 500;
const INTERVAL = " (95%)";
const COUNTS = ["games", "wins", "draws", "losses"];
/** A column with one of these words in its name holds fractions, which a page shows as percentages. */
const RATE = /(^|_)(rate|share|chance)(_|$)/;
/** So do these, unless their values say otherwise. */
const USUALLY_RATE = /^(difference|margin|target|from|to|worth|lost|lost_per_game)$/;
/** No run measures a rating to a fraction of a point. */
const ELO = /^elo(_|$)/;
/** Their cells are names, even when they look like numbers. */
const NAMES = /^(bot|opponent|player|name|seed)$/;
/** The apostrophe that keeps a spreadsheet from running a cell is not part of its text. */
const FORMULA_GUARD = /^'(?=\s*[=+\-@＝＋－＠\t\r])/;

type Row = readonly string[];

interface Column {
  readonly title: string;
  cell(row: Row): ShownCell;
}

function plainNumber(value: number, isRate: boolean): string {
  const style = isRate ? "percent" : "decimal";
  const digits = Math.abs(value) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  return value.toLocaleString("en-US", { style, ...digits });
}

function columnOf(header: Row, index: number, rows: readonly Row[]): Column {
  const name = header[index];
  const title = name.replaceAll("_", " ");
  const isNumeric =
    !NAMES.test(name) && rows.every((row) => row[index] === "" || !Number.isNaN(toNumber(row[index])));
  if (!isNumeric) return { title, cell: (row) => [row[index].replace(FORMULA_GUARD, "")] };
  const isRate =
    RATE.test(name) ||
    (USUALLY_RATE.test(name) && rows.every((row) => !(Math.abs(toNumber(row[index])) > 1)));
  const bounds = [header.indexOf(`${name}_low`), header.indexOf(`${name}_high`)];
  return {
    title: bounds.includes(-1) ? title : title + INTERVAL,
    cell(row) {
      if (row[index] === "") return [""];
      const [value, low, high] = [index, ...bounds].map((place) => toNumber(row[place] ?? ""));
      // The ends of the Elo scale stand for no limit, and are not figures.
      if (name === "elo" && (low === -ELO_LIMIT || high === ELO_LIMIT))
        return [formatElo(value, low, high), value];
      if (name === "elo" && Math.abs(value) === ELO_LIMIT) return [value > 0 ? "won all" : "lost all", value];
      if (Number.isNaN(low) && Number.isNaN(high))
        return [plainNumber(ELO.test(name) ? Math.round(value) : value, isRate), value];
      if (Number.isNaN(high))
        return [`${plainNumber(value, isRate)} (from ${plainNumber(low, isRate)})`, value];
      if (Number.isNaN(low))
        return [`${plainNumber(value, isRate)} (up to ${plainNumber(high, isRate)})`, value];
      return [(isRate ? formatRate : formatEstimate)(value, low, high), value];
    },
  };
}

function isBound(header: Row, name: string): boolean {
  const figure = /^(.*)_(low|high)$/.exec(name)?.[1];
  return [figure, `${figure}_low`, `${figure}_high`].every(
    (each) => each !== undefined && header.includes(each),
  );
}

/**
 * On a narrow page a figure should be in sight, so it goes ahead of the counts that it comes from. The first column
 * names the row, and stays.
 */
function figuresFirst(columns: readonly Column[]): readonly Column[] {
  const firstCount = columns.findIndex(({ title }, place) => place > 0 && COUNTS.includes(title));
  if (firstCount < 0) return columns;
  const isFigure = ({ title }: Column): boolean => title.endsWith(INTERVAL);
  const rest = columns.slice(firstCount).sort((a, b) => Number(isFigure(b)) - Number(isFigure(a)));
  return [...columns.slice(0, firstCount), ...rest];
}

function parseRows(file: string, text: string): Row[] {
  // A spreadsheet may have saved the file again with its own separator.
  const delimiter = /[,;\t]/.exec(text.slice(0, text.indexOf("\n")))?.[0] ?? ",";
  try {
    return parse(text, {
      delimiter,
      to: MOST_ROWS + 2,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
    });
  } catch (error) {
    throw new InputError(`${file} is not a table: ${messageOf(error)}.`);
  }
}

/** `text` is the file, or unless `whole` its first lines. */
export function showTable(file: string, text: string, whole: boolean): ShownTable {
  const [header = [], ...all] = parseRows(file, text);
  const rows = all.slice(0, MOST_ROWS);
  const isEmpty = (index: number): boolean => rows.length > 0 && rows.every((row) => row[index] === "");
  const columns = figuresFirst(
    header.flatMap((name, index) =>
      isEmpty(index) || isBound(header, name) ? [] : [columnOf(header, index, rows)],
    ),
  );
  return {
    file,
    caption: "",
    columns: columns.map(({ title }) => title),
    rows: rows.map((row) => columns.map((column) => column.cell(row))),
    cut: !whole || all.length > rows.length,
  };
}
