// A table that a run kept only as a CSV file, so that its types must be told from its columns.
import { parse } from "csv-parse/sync";
import { InputError, messageOf } from "../../core/errors.js";
import { type ColumnType, table } from "../table.js";
import type { ShownTable } from "./data.js";
import { MOST_ROWS, pageTable } from "./page-table.js";

type Row = Record<string, string | number | null>;

/** The run's section of the page gives the rules and the opponent. */
const NO_BASIS = { game: "", rules: "", opponents: "", sample: "" };

function typeOf(name: string, rows: readonly Row[]): ColumnType {
  if (rows.some((row) => typeof row[name] === "string")) return "text";
  if (/(^|_)(rate|share|chance|target)(_|$)/.test(name)) return "rate";
  if (/^(difference|margin|worth|lost|lost_per_game)$/.test(name)) return "points";
  if (name === "elo") return "elo";
  return rows.every((row) => Number.isInteger(row[name] ?? 0)) ? "count" : "number";
}

function cast(cell: string): Row[string] {
  if (cell === "") return null;
  // The apostrophe that keeps a spreadsheet from running a cell is not part of its text.
  return Number.isNaN(Number(cell)) ? cell.replace(/^'(?=\W)/, "") : Number(cell);
}

function rowsOf(file: string, text: string): Row[] {
  const columns = (names: string[]) =>
    names.map((name) => name.replace(/_low$/, "Low").replace(/_high$/, "High"));
  try {
    return parse<Row>(text, { bom: true, columns, cast, to: MOST_ROWS + 1, skip_empty_lines: true });
  } catch (error) {
    throw new InputError(`${file} is not a table: ${messageOf(error)}.`);
  }
}

export function csvTable(file: string, text: string): ShownTable {
  const rows = rowsOf(file, text);
  const columns = Object.keys(rows[0] ?? {})
    .filter((name, _, all) => !all.some((other) => name === `${other}Low` || name === `${other}High`))
    .map((name) => [name, { type: typeOf(name, rows), title: name.replaceAll("_", " ") }]);
  return {
    ...pageTable(table({ file, basis: NO_BASIS, rows, columns: Object.fromEntries(columns) })),
    caption: "",
  };
}
