// A result's rows, with a type for each column. Its text, its CSV file, its page and its charts all follow from that,
// and the rows themselves are what `--json` prints.
import type { Cell } from "../run/store/csv.js";
import type { Basis } from "./basis.js";
import { figureOf, formatFigure, type Unit } from "./figure.js";

export type ColumnType = "text" | Unit;

export interface ColumnOptions<Row> {
  readonly type: ColumnType | ((row: Row) => Unit);
  /** By default its key, in words. */
  readonly title?: string;
  /** Its name in the CSV file, by default its key in snake case. False leaves it out. */
  readonly csv?: string | false;
  /** `page` keeps it out of the terminal, and `csv` off the page too. */
  readonly only?: "page" | "csv";
}

/** By the rows' fields, in order. A field `x` that has `xLow` and `xHigh` beside it is an estimate, and takes them along. */
export type Columns<Row> = { readonly [Key in keyof Row]?: ColumnType | ColumnOptions<Row> | false };

export interface TableDefinition<Row> {
  /** Without one, the table is only shown. */
  readonly file?: string;
  readonly basis: Basis;
  readonly rows: readonly Row[];
  readonly columns: Columns<NoInfer<Row>>;
  /** People see the rows by this figure, highest first. The file keeps their order. */
  readonly sortBy?: keyof NoInfer<Row> & string;
  /** Rows for programs, such as one for each deal. The file has exactly these columns, and no page shows them. */
  readonly raw?: boolean;
}

export interface Column {
  readonly key: string;
  readonly title: string;
  readonly csv: string | false;
  readonly only?: "page" | "csv";
  readonly isEstimate: boolean;
  typeIn(row: object): ColumnType;
}

export interface Table<Row extends object = object> {
  readonly file?: string;
  readonly basis: Basis;
  readonly rows: readonly Row[];
  /** The rows in the order in which people see them. */
  readonly sorted: readonly Row[];
  readonly columns: readonly Column[];
  readonly raw: boolean;
}

function inWords(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function cellOf(row: object, key: string): Cell {
  return (row as Readonly<Record<string, Cell | undefined>>)[key] ?? null;
}

export function table<Row extends object>(
  definition: TableDefinition<Row> & { readonly file: string },
): Table<Row> & { readonly file: string };
export function table<Row extends object>(definition: TableDefinition<Row>): Table<Row>;
export function table<Row extends object>(definition: TableDefinition<Row>): Table<Row> {
  const { file, basis, rows, sortBy, raw = false } = definition;
  const entries = Object.entries(definition.columns) as [string, Columns<Row>[keyof Row]][];
  const columns = entries.flatMap(([key, given]): Column[] => {
    if (!given) return [];
    const options = (typeof given === "string" ? { type: given } : given) as ColumnOptions<Row>;
    const { type, only, title = inWords(key), csv = inWords(key).replaceAll(" ", "_") } = options;
    const typeIn = (row: Row): ColumnType => (typeof type === "string" ? type : type(row));
    return [{ key, title, csv, only, typeIn, isEstimate: rows.some((row) => `${key}Low` in row) }];
  });
  const sorted = sortBy
    ? rows.toSorted((a, b) => figureOf(b, sortBy).value - figureOf(a, sortBy).value)
    : rows;
  return { file, basis, rows, sorted, columns, raw };
}

export function columnOf({ columns }: Table, key: string): Column {
  const column = columns.find((each) => each.key === key);
  if (column === undefined) throw new Error(`the table has no column ${key}.`);
  return column;
}

export function cellText(column: Column, row: object): string {
  const [cell, type] = [cellOf(row, column.key), column.typeIn(row)];
  if (cell === null) return "";
  if (type !== "text") return formatFigure(type, figureOf(row as Record<string, unknown>, column.key));
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return String(cell);
}

/** With its unit, where the cells do not show it. */
export function headingOf(column: Column, { rows }: Table): string {
  const { title, isEstimate } = column;
  const inPoints = rows.every((row) => column.typeIn(row) === "points") && !/\bpoints\b/i.test(title);
  return `${title}${inPoints ? ", points" : ""}${isEstimate ? " (95%)" : ""}`;
}

/** The columns that a person sees there. One with nothing in it is left out. */
export function shownColumns({ columns, rows }: Table, where: "terminal" | "page"): Column[] {
  return columns.filter(
    ({ key, only = where }) => only === where && rows.some((row) => (cellOf(row, key) ?? "") !== ""),
  );
}

/** The header and the rows of its file. Each row of estimates ends with the rules and the opponents that it holds for. */
export function csvRowsOf({ columns, rows, basis, raw }: Table): Cell[][] {
  const fields = columns.flatMap(({ key, csv, isEstimate }) => {
    const ends = isEstimate ? ["Low", "High"] : [];
    if (csv === false) return [];
    return [[key, csv], ...ends.map((end) => [key + end, `${csv}_${end.toLowerCase()}`])];
  });
  const names = fields.map(([, name]) => name);
  const holdsFor = Object.entries({
    ...(basis.opponents && { opponent: basis.opponents }),
    rules: basis.rules,
  });
  const added =
    raw || !columns.some(({ isEstimate }) => isEstimate)
      ? []
      : holdsFor.filter(([name]) => !names.includes(name));
  return [
    [...names, ...added.map(([name]) => name)],
    ...rows.map((row) => [...fields.map(([key]) => cellOf(row, key)), ...added.map(([, value]) => value)]),
  ];
}
