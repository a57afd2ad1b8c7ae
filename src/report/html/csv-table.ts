// A table that a run kept only as a CSV file, so that its units must be told from its columns' names.
import { parse } from "csv-parse/sync";
import { InputError, messageOf } from "../../core/errors.js";
import { toNumber } from "../../run/input/numbers.js";
import type { Unit } from "../../stats/estimate.js";
import { type ColumnOptions, tableOf } from "../table.js";
import type { ShownTable } from "./data.js";
import { MOST_ROWS, pageTable } from "./page-table.js";

type Cells = Readonly<Record<string, string>>;

/** The run's section of the page gives the rules and the opponent. */
const NO_BASIS = { game: "", rules: "", opponents: "", sample: "" };
/** Their cells are names, even where they look like numbers. */
const NAME = /^(bot|opponent|player|name|level|variant|setting|a|b)$/;
/** On a narrow page a figure should be in sight, so it goes ahead of the counts that it comes from. */
const COUNT = /^(games|wins|draws|losses)$/;
const END = /_(low|high)$/;
/** Of `balance`'s measures. */
const MEAN = /^(turns|room) /;
/** The header is among this many first lines. */
const HEAD_LINES = 10;
const DECIMAL_COMMA = /^-?\d+,\d+(e[-+]?\d+)?$/i;

function unitOf(name: string, { measure, tier }: Cells): Unit | undefined {
  if (measure !== undefined && /^(value|change)$/.test(name))
    return MEAN.test(measure) ? "number" : name === "value" ? "rate" : "points";
  if (/(^|_)(rate|share|chance|target)(_|$)/.test(name)) return "rate";
  if (tier !== undefined && /^(from|to)$/.test(name)) return "rate";
  if (/^(difference|margin|worth|lost|lost_per_game|spread)$/.test(name)) return "points";
  return /^elo(_|$)/.test(name) ? "elo" : undefined;
}

/** A spreadsheet may have saved the file again, with its own separator. A title may hold another, so the fullest line decides. */
function delimiterOf(text: string): string {
  const lines = text.replaceAll(/"[^"]*"/g, "").split("\n", HEAD_LINES);
  const most = (delimiter: string): number => Math.max(...lines.map((line) => line.split(delimiter).length));
  // Decimal commas are fewer than the cells that hold them, but a lone column has neither.
  return [";", "\t"].find((other) => most(other) > 1 && most(other) >= most(",") - 1) ?? ",";
}

function recordsOf(file: string, text: string, delimiter: string): string[][] {
  const blanks = { trim: true, skip_empty_lines: true, skip_records_with_empty_values: true };
  const shape = { delimiter, record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };
  try {
    return parse(text, { bom: true, to: HEAD_LINES + MOST_ROWS + 1, ...shape, ...blanks });
  } catch (error) {
    throw new InputError(`${file} is not a table: ${messageOf(error)}.`);
  }
}

function rowsOf(file: string, text: string): Cells[] {
  const delimiter = delimiterOf(text);
  const records = recordsOf(file, text, delimiter);
  // A header names every column, as a title above it does not.
  const filled = records.slice(0, HEAD_LINES).map((record) => record.filter(Boolean).length);
  const top = filled.findIndex((count) => count > Math.max(...filled) / 2);
  const [header = [], ...rows] = records.slice(top, top + MOST_ROWS + 2);
  // Where semicolons part the cells, a comma is the decimal point.
  const cellOf = (cell: string): string =>
    delimiter === ";" && DECIMAL_COMMA.test(cell) ? cell.replace(",", ".") : cell;
  return rows.map((row, place) => {
    if (row.length === header.length)
      return Object.fromEntries(header.map((name, column) => [name, cellOf(row[column])]));
    throw new InputError(
      `${file} is not a table: row ${place + 1} has ${row.length} cells, and the header ${header.length}.`,
    );
  });
}

function fieldOf(row: Cells, name: string, { type }: ColumnOptions, isEstimate: boolean): unknown {
  // The apostrophe that keeps a spreadsheet from running a cell is not part of its text.
  if (type === "text") return row[name].replace(/^'(?=\W)/, "");
  const [value, low, high] = [name, `${name}_low`, `${name}_high`].map((key) =>
    row[key] ? toNumber(row[key]) : null,
  );
  return value === null || !isEstimate ? value : { unit: unitOf(name, row) ?? "number", value, low, high };
}

export function csvTable(file: string, text: string): ShownTable {
  const cells = rowsOf(file, text);
  const [first = {}] = cells;
  const header = Object.keys(first);
  const isNumeric = (name: string): boolean =>
    name in first && cells.every((row) => row[name] === "" || !Number.isNaN(toNumber(row[name])));
  // If a spreadsheet has made text of a figure or of its ends, all three are shown as they stand.
  const isEstimate = (name: string): boolean => [name, `${name}_low`, `${name}_high`].every(isNumeric);
  const names = header.filter((name) => !(END.test(name) && isEstimate(name.replace(END, ""))));
  // The settings that a sweep or a tuning tried come before its counts, and keep every digit.
  const counted = names.findIndex((name, place) => place > 0 && COUNT.test(name));
  const columns = names.map((name, place): [string, ColumnOptions] => {
    const isSetting = /^(sweep|curve)\./.test(file) && place < counted;
    const isText = isSetting || NAME.test(name) || !isNumeric(name);
    return [name, { title: name.replaceAll("_", " "), type: isText ? "text" : unitOf(name, first) }];
  });
  const rest = counted < 0 ? [] : columns.splice(counted);
  columns.push(...rest.sort(([a], [b]) => Number(isEstimate(b)) - Number(isEstimate(a))));
  const estimates = names.filter(isEstimate);
  const rows = cells.map((row) =>
    Object.fromEntries(
      columns.map(([name, options]) => [name, fieldOf(row, name, options, estimates.includes(name))]),
    ),
  );
  return {
    ...pageTable(tableOf({ file, basis: NO_BASIS, rows, shown: Object.fromEntries(columns) })),
    caption: "",
  };
}
