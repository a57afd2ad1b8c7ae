// A result's rows, and what they hold for. The rows are what `--json` prints, and a table's file has all of their
// fields. An estimate brings its unit and its interval, so a table only says which fields people see, and as what.
import { type Cell, csvLines } from "../run/store/csv.js";
import { isEstimate, type Unit } from "../stats/estimate.js";
import type { Basis } from "./basis.js";
import { type Figure, formatFigure } from "./figure.js";

export type ColumnType = "text" | Unit;

export interface ColumnOptions {
  /** By default its key, in words. */
  readonly title?: string;
  /** For a bare number that is a rate, say, or that is a name. */
  readonly type?: ColumnType;
  /** Its name in the file, by default its key in snake case. False leaves it out. */
  readonly csv?: string | false;
  /** `page` keeps it out of the terminal, and `csv` off the page too. */
  readonly only?: "page" | "csv";
}

/** The fields that people see, in order. A string is a title. */
export type Shown<Row> = { readonly [Key in keyof Row]?: boolean | string | ColumnOptions };

export interface TableDefinition<Row> {
  /** Without one, the table is only shown. */
  readonly file?: string;
  readonly basis: Basis;
  readonly rows: readonly Row[];
  readonly shown: Shown<NoInfer<Row>>;
  /** People see the rows by this figure, highest first. The file keeps their order. */
  readonly sortBy?: keyof NoInfer<Row> & string;
}

export interface Column extends ColumnOptions {
  readonly key: string;
  readonly title: string;
  readonly isEstimate: boolean;
  typeIn(row: object): ColumnType;
}

export interface Table<Row extends object = object> {
  readonly file?: string;
  readonly basis: Basis;
  readonly rows: readonly Row[];
  /** The rows in the order in which people see them. */
  readonly sorted: readonly Row[];
  /** Those that are shown come first. */
  readonly columns: readonly Column[];
}

function inWords(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** For an estimate, its value. */
export function cellOf(row: object, key: string): Cell {
  const field = Reflect.get(row, key);
  return isEstimate(field) ? field.value : (field ?? null);
}

export function figureIn(row: object, key: string): Figure {
  const field = Reflect.get(row, key);
  return isEstimate(field) ? field : { value: field ?? Number.NaN };
}

/** The keys of the rows, in their order, without those that hold lists or other rows. */
function keysOf(rows: readonly object[]): string[] {
  const isCell = (field: unknown): boolean => !(field instanceof Object) || isEstimate(field);
  const keys = new Set(rows.flatMap((row) => Object.keys(row)));
  return [...keys].filter((key) => rows.every((row) => isCell(Reflect.get(row, key))));
}

function columnFor(rows: readonly object[], key: string, options: ColumnOptions = {}): Column {
  const fields = rows.map((row) => Reflect.get(row, key)).filter((field) => (field ?? null) !== null);
  const estimate = fields.find(isEstimate);
  const bare = fields.some((field) => typeof field !== "number")
    ? "text"
    : fields.every(Number.isInteger)
      ? "count"
      : "number";
  const usual = estimate?.unit ?? options.type ?? bare;
  const typeIn = (row: object): ColumnType => Reflect.get(row, key)?.unit ?? usual;
  return { title: inWords(key), ...options, key, isEstimate: estimate !== undefined, typeIn };
}

export function tableOf<Row extends object>(
  definition: TableDefinition<Row> & { readonly file: string },
): Table<Row> & { readonly file: string };
export function tableOf<Row extends object>(definition: TableDefinition<Row>): Table<Row>;
export function tableOf<Row extends object>(definition: TableDefinition<Row>): Table<Row> {
  const { file, basis, rows, sortBy } = definition;
  const shown = Object.entries<Shown<Row>[keyof Row]>(definition.shown).flatMap(([key, given]) => {
    if (!given) return [];
    return columnFor(rows, key, typeof given === "string" ? { title: given } : given === true ? {} : given);
  });
  const others = keysOf(rows).filter((key) => !shown.some((column) => column.key === key));
  const columns = [...shown, ...others.map((key) => columnFor(rows, key, { only: "csv" }))];
  const sorted = sortBy
    ? rows.toSorted((a, b) => figureIn(b, sortBy).value - figureIn(a, sortBy).value)
    : rows;
  return { file, basis, rows, sorted, columns };
}

export function columnOf({ columns }: Table, key: string): Column {
  const column = columns.find((each) => each.key === key);
  if (column === undefined) throw new Error(`the table has no column ${key}.`);
  return column;
}

export function cellText(column: Column, row: object): string {
  const [cell, type] = [cellOf(row, column.key), column.typeIn(row)];
  if (cell === null) return "";
  if (type !== "text") return formatFigure(type, figureIn(row, column.key));
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return String(cell);
}

/** Too few games give an estimate no interval. */
export function hasIntervals({ key }: Column, rows: readonly object[]): boolean {
  return rows.some((row) => typeof (figureIn(row, key).low ?? figureIn(row, key).high) === "number");
}

/** With its unit, where the cells do not show it. */
export function headingOf(column: Column, { rows }: Table): string {
  const { title } = column;
  const inPoints = rows.every((row) => column.typeIn(row) === "points") && !/\bpoints\b/i.test(title);
  return `${title}${inPoints ? ", points" : ""}${hasIntervals(column, rows) ? " (95%)" : ""}`;
}

/** The columns that a person sees there. One with nothing in it is left out. */
export function shownColumns({ columns, rows }: Table, where: "terminal" | "page"): Column[] {
  return columns.filter(
    ({ key, only = where }) => only === where && rows.some((row) => (cellOf(row, key) ?? "") !== ""),
  );
}

function csvRows(
  rows: readonly object[],
  columns: readonly Column[],
  more: Readonly<Record<string, Cell>> = {},
): Cell[][] {
  const names = columns.flatMap(({ key, isEstimate, csv = inWords(key).replaceAll(" ", "_") }) =>
    isEstimate ? [csv, `${csv}_low`, `${csv}_high`] : [csv],
  );
  const added = Object.keys(more).filter((name) => !names.includes(name));
  const cellsOf = (row: object): Cell[] =>
    columns.flatMap(({ key, isEstimate }) => {
      const { low = null, high = null } = figureIn(row, key);
      return isEstimate ? [cellOf(row, key), low, high] : [cellOf(row, key)];
    });
  return [[...names, ...added], ...rows.map((row) => [...cellsOf(row), ...added.map((name) => more[name])])];
}

/** A file for programs, such as one with a row for each deal. It has exactly these fields, and no page shows it. */
export function csvOf<Row extends object>(
  rows: readonly Row[],
  keys: readonly (keyof Row & string)[],
): string {
  return csvLines(
    csvRows(
      rows,
      keys.map((key) => columnFor(rows, key)),
    ),
  );
}

/** The header and the rows of its file, with the fields in the rows' order. Each row of estimates ends with the opponents and the rules that it holds for. */
export function csvRowsOf(table: Table): Cell[][] {
  const { rows, columns, basis } = table;
  const keys = new Set([...keysOf(rows), ...columns.map(({ key }) => key)]);
  const filed = [...keys].map((key) => columnOf(table, key)).filter(({ csv }) => csv !== false);
  const holdsFor = { ...(basis.opponents && { opponent: basis.opponents }), rules: basis.rules };
  return csvRows(rows, filed, columns.some(({ isEstimate }) => isEstimate) ? holdsFor : {});
}
