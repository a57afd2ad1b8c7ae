import { stringify } from "csv-stringify/sync";

export type Cell = string | number | boolean | null;

/** What a spreadsheet would run as a formula, if the cell is text. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** Lines of CSV. Text stays text in a spreadsheet, and negative numbers stay numbers. */
export function csvLines(rows: readonly (readonly Cell[])[]): string {
  return stringify(rows as Cell[][], {
    // Some spreadsheets part cells at these too.
    quoted_match: /[;\t]/,
    cast: {
      string: (text) => (FORMULA_START.test(text) ? `'${text}` : text),
      number: (number) => (Number.isFinite(number) ? String(number) : ""),
      boolean: String,
    },
  });
}

/** One cell, for a writer that repeats it in many rows. */
export function csvCell(cell: Cell): string {
  return csvLines([[cell]]).slice(0, -1);
}
