// A run of release 0.1.0 or 0.2.0 kept its tables only as CSV files, so their types are told from their columns' names.
import { parse } from "csv-parse/sync";
import { InputError, messageOf } from "../../core/errors.js";
import { toNumber } from "../../run/input/numbers.js";
import type { Unit } from "../figure.js";
import { type ColumnOptions, table } from "../table.js";
import type { ShownTable } from "./data.js";
import { MOST_ROWS, pageTable } from "./page-table.js";

const COUNTS = ["games", "wins", "draws", "losses"];
const RATE = /(^|[_ ])(rate|share|chance|winnable with)([_ ]|$)/;
/** These hold rates, and gaps between rates, unless their values say otherwise. */
const USUALLY_RATE = /^(target|from|to)$/;
const USUALLY_POINTS = /^(difference|margin|worth|lost|lost_per_game|spread)$/;
/** Their cells are names, even when they look like numbers. */
const NAMES = /^(bot|opponent|player|name|seed)$/;
/** The apostrophe that keeps a spreadsheet from running a cell is not part of its text. */
const FORMULA_GUARD = /^'(?=\s*[=+\-@＝＋－＠\t\r])/;
/** The run's section of the page gives the rules and the opponent. */
const NO_BASIS = { game: "", rules: "", opponents: "", sample: "" };

type Row = Record<string, string | number | null>;

function typeOf(name: string, cells: readonly string[]): ColumnOptions<Row>["type"] {
  if (NAMES.test(name) || cells.some((cell) => cell !== "" && Number.isNaN(toNumber(cell)))) return "text";
  if (RATE.test(name)) return "rate";
  if (/^elo(_|$)/.test(name)) return "elo";
  const areFractions = !cells.some((cell) => Math.abs(toNumber(cell)) > 1);
  if (areFractions && USUALLY_RATE.test(name)) return "rate";
  if (areFractions && USUALLY_POINTS.test(name)) return "points";
  // Each of balance's rows has a measure of its own.
  const ofRate = ({ value: "rate", change: "points" } as Record<string, Unit>)[name];
  if (ofRate !== undefined) return (row) => (RATE.test(String(row.measure)) ? ofRate : "number");
  return cells.every((cell) => /^-?\d*$/.test(cell)) ? "count" : "number";
}

function parseRows(file: string, text: string): string[][] {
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
  const [header = [], ...lines] = parseRows(file, text);
  const isEstimate = (name: string): boolean =>
    header.includes(`${name}_low`) && header.includes(`${name}_high`);
  const figureIn = (name: string): string =>
    name.replace(/_(low|high)$/, (end, _, at) => (isEstimate(name.slice(0, at)) ? "" : end));
  const types = new Map(
    header.map((name, place) => [
      name,
      typeOf(
        name,
        lines.map((cells) => cells[place]),
      ),
    ]),
  );
  const rows = lines.map((cells): Row => {
    const fields = header.map((name, place) => {
      const key = figureIn(name) === name ? name : figureIn(name) + (name.endsWith("_low") ? "Low" : "High");
      if (cells[place] === "") return [key, null];
      return [
        key,
        types.get(name) === "text" ? cells[place].replace(FORMULA_GUARD, "") : toNumber(cells[place]),
      ];
    });
    return Object.fromEntries(fields);
  });
  // On a narrow page a figure should be in sight, so it goes ahead of its counts. The first column names the row.
  const names = header.filter((name) => figureIn(name) === name);
  const firstCount = names.findIndex((name, place) => place > 0 && COUNTS.includes(name));
  const rest = firstCount < 0 ? [] : names.splice(firstCount);
  const ordered = [...names, ...rest.filter(isEstimate), ...rest.filter((name) => !isEstimate(name))];
  const columns = Object.fromEntries(
    ordered.map((name) => [name, { type: types.get(name) ?? "text", title: name.replaceAll("_", " ") }]),
  );
  const shown = pageTable(table({ file, basis: NO_BASIS, rows, columns }));
  return { ...shown, caption: "", cut: shown.cut || !whole };
}
