// What the terminal shows: sentences and tables.
import { createRequire } from "node:module";
import { type Basis, captionOf } from "./basis.js";
import { printable } from "./format.js";
import { cellText, columnOf, headingOf, shownColumns, type Table } from "./table.js";

/** A table laid out for the terminal. */
interface Laid {
  readonly basis: Basis;
  readonly lines: readonly string[];
}

type Line = string | false | undefined;
/** A sentence, some lines that stand together, or a table. What is false or empty is left out. */
export type Block = Line | readonly Line[] | Table | Laid;

/** The package takes 25 ms to load, and plain ASCII does not need it. */
function stringWidth(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : createRequire(import.meta.url)("string-width").default(text);
}

/** Columns under a header, as wide as a terminal draws their text. */
export function aligned(
  header: readonly string[],
  rows: readonly (readonly string[])[],
  toRight: readonly boolean[] = [],
): string[] {
  const [titles, ...body] = [header, ...rows].map((cells) => cells.map(printable));
  const widths = titles.map((title, column) =>
    body.reduce((most, cells) => Math.max(most, stringWidth(cells[column])), stringWidth(title)),
  );
  const pad = (cell: string, column: number): string => {
    const space = " ".repeat(widths[column] - stringWidth(cell));
    return toRight[column] ? space + cell : cell + space;
  };
  const rule = widths.map((width) => "-".repeat(width));
  return [titles, rule, ...body].map((cells) => cells.map(pad).join("  ").trimEnd());
}

function laid(table: Table): Laid {
  const columns = shownColumns(table, "terminal");
  const lines = aligned(
    columns.map((column) => headingOf(column, table)),
    table.sorted.map((row) => columns.map((column) => cellText(column, row))),
    columns.map((column) => !column.isEstimate && column.typeIn(table.rows[0]) !== "text"),
  );
  return { basis: table.basis, lines: columns.length === 0 ? [] : lines };
}

export interface Crossing<Row> {
  /** The columns whose cells name the rows, name the columns, and fill the grid. */
  readonly down: keyof Row & string;
  readonly across: keyof Row & string;
  readonly value: keyof Row & string;
}

/** One figure of a table, set out by two of its columns. `titled` words a heading, and `mark` follows a cell. */
export function crossed<Row extends object>(
  table: Table<Row>,
  crossing: Crossing<Row> & { titled?(name: string): string; mark?(row: Row): string },
): Block {
  const { titled = (name) => name, mark = () => "" } = crossing;
  const [down, across, value] = [crossing.down, crossing.across, crossing.value].map((key) =>
    columnOf(table, key),
  );
  const [names, titles] = [down, across].map((by) => [
    ...new Set(table.sorted.map((row) => cellText(by, row))),
  ]);
  const cell = (name: string, title: string): string => {
    const row = table.rows.find((each) => cellText(down, each) === name && cellText(across, each) === title);
    return row === undefined ? "" : cellText(value, row) + mark(row);
  };
  const rows = names.map((name) => [name, ...titles.map((title) => cell(name, title))]);
  return { basis: table.basis, lines: aligned([down.title, ...titles.map(titled)], rows) };
}

/** The blocks, with a blank line between them. A table comes under its caption, unless the last table had the same. */
export function textOf(...blocks: readonly Block[]): string {
  let lastCaption = "";
  const paragraphs = blocks.flatMap((block): (readonly Line[])[] => {
    if (typeof block !== "object") return [[block]];
    if (!("basis" in block)) return [block];
    const { basis, lines } = "lines" in block ? block : laid(block);
    const caption = captionOf(basis);
    const isNew = caption !== lastCaption;
    lastCaption = caption;
    return [[isNew && caption], lines];
  });
  return paragraphs
    .map((lines) => lines.flatMap((line) => (line ? [printable(line)] : [])).join("\n"))
    .filter((paragraph) => paragraph !== "")
    .join("\n\n");
}
