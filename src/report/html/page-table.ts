// A table as the report's page shows it.
import { captionOf } from "../basis.js";
import type { FiledTable } from "../presentation.js";
import { type Column, cellOf, cellText, headingOf, shownColumns } from "../table.js";
import type { ShownCell, ShownTable } from "./data.js";

export const MOST_ROWS = 500;

function shownCell(column: Column, row: object): ShownCell {
  const [cell, text] = [cellOf(row, column.key), cellText(column, row)];
  return typeof cell === "number" && Number.isFinite(cell) ? [text, cell] : [text];
}

export function pageTable(table: FiledTable): ShownTable {
  const columns = shownColumns(table, "page");
  return {
    file: table.file,
    caption: captionOf(table.basis),
    columns: columns.map((column) => headingOf(column, table)),
    rows: table.sorted.slice(0, MOST_ROWS).map((row) => columns.map((column) => shownCell(column, row))),
    cut: table.rows.length > MOST_ROWS,
  };
}
