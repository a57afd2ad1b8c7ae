// A run's tables, which sort by any column, and its CSV files to download.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Download, Section, ShownCell, ShownTable } from "../data.js";
import { Picker } from "./picker.js";

const collator = new Intl.Collator("en", { numeric: true });

/** On paper, a wider table is cut into several, and a longer one is left to its file. */
const [PRINTED_COLUMNS, PRINTED_ROWS] = [7, 60];

interface Order {
  readonly column: number;
  readonly direction: 1 | -1;
}

function sorted(rows: ShownTable["rows"], order: Order | null): ShownTable["rows"] {
  if (order === null) return rows;
  const compare = ([textA, a]: ShownCell, [textB, b]: ShownCell): number => {
    // Empty cells go last either way.
    if (textA === "" || textB === "") return Number(textA === "") - Number(textB === "");
    return order.direction * (a === undefined || b === undefined ? collator.compare(textA, textB) : a - b);
  };
  return rows.toSorted((a, b) => compare(a[order.column], b[order.column]));
}

function classesOf({ columns, rows }: ShownTable): (string | undefined)[] {
  return columns.map((_, column) =>
    rows.some((row) => row[column][1] !== undefined) ? "number" : undefined,
  );
}

function PrintedTable({ table }: { table: ShownTable }): JSX.Element {
  const { file, caption, columns, rows } = table;
  if (rows.length > PRINTED_ROWS) return <p class="faint">{file} is too long to print.</p>;
  const classes = classesOf(table);
  // Each part begins with the column that names the rows.
  const rest = [...columns.keys()].slice(1);
  const count = Math.max(1, Math.ceil(rest.length / PRINTED_COLUMNS));
  const parts = Array.from({ length: count }, (_, part) => [
    0,
    ...rest.filter((_, place) => Math.floor((place * count) / rest.length) === part),
  ]);
  return (
    <>
      <h4>
        {file} <span class="faint">{caption}</span>
      </h4>
      {parts.map((part) => (
        <table key={part.join()} class="printed">
          <thead>
            <tr>
              {part.map((column) => (
                <th key={column} class={classes[column]}>
                  {columns[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {part.map((column) => (
                  <td key={column} class={classes[column]}>
                    {row[column][0]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </>
  );
}

function SortableTable({ table }: { table: ShownTable }): JSX.Element {
  const [order, setOrder] = useState<Order | null>(null);
  const classes = classesOf(table);
  const sortBy = (column: number): void =>
    setOrder({ column, direction: order?.column === column && order.direction === 1 ? -1 : 1 });
  const sortOf = (column: number): "ascending" | "descending" | undefined => {
    if (order?.column !== column) return undefined;
    return order.direction === 1 ? "ascending" : "descending";
  };
  return (
    <>
      {table.caption !== "" && <p class="faint basis">{table.caption}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus. */}
      <section class="scroller" aria-label={table.file} tabIndex={0}>
        <table class="data">
          <thead>
            <tr>
              {table.columns.map((title, column) => (
                <th key={column} scope="col" class={classes[column]} aria-sort={sortOf(column)}>
                  <button type="button" onClick={() => sortBy(column)}>
                    {title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted(table.rows, order).map((row, index) => (
              <tr key={index}>
                {row.map(([text], column) => (
                  <td key={column} class={classes[column]}>
                    {text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {table.cut && (
        <p class="faint">
          Only the first {table.rows.length} rows are shown and sorted. The file has them all.
        </p>
      )}
    </>
  );
}

function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function DownloadLink({ file, bytes, text }: Download): JSX.Element {
  const href = useMemo(() => URL.createObjectURL(new Blob([text ?? ""], { type: "text/csv" })), [text]);
  if (text === null) {
    return (
      <span class="faint">
        {file} ({sizeText(bytes)}) is too large for this page. It is in the run's folder.
      </span>
    );
  }
  return (
    <a class="button small download" href={href} download={file} title={sizeText(bytes)}>
      {file}
    </a>
  );
}

export function Tables({ tables, downloads }: Section): JSX.Element | null {
  const [shown, setShown] = useState(0);
  if (tables.length + downloads.length === 0) return null;
  const names = tables.map(({ file }) => file.replace(/\.csv$/, ""));
  return (
    <div class="panel tables">
      <div class="toolbar">
        <h3>Figures</h3>
        <Picker label="Table" options={names} value={shown} onChange={setShown} />
      </div>
      {tables.length > 0 && (
        <div class="table">
          <SortableTable key={shown} table={tables[shown]} />
        </div>
      )}
      <div class="print-only">
        {tables.map((table) => (
          <PrintedTable key={table.file} table={table} />
        ))}
      </div>
      <div class="downloads">
        {downloads.map((download) => (
          <DownloadLink key={download.file} {...download} />
        ))}
      </div>
    </div>
  );
}
