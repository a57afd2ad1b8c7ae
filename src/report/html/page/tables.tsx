// A run's tables, which sort by any column, and its CSV files to download.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Download, Section, ShownCell, ShownTable } from "../data.js";
import { Picker } from "./picker.js";

const collator = new Intl.Collator("en", { numeric: true });

/** On paper, text of more characters than these may be broken anywhere, and gets a wider column. */
const [LONG_TEXT, LONGER_TEXT] = [12, 60];
/** On paper, a table this narrow and long is set in two columns. */
const [SLIM_COLUMNS, SLIM_ROWS] = [3, 40];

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

function SortableTable({ table }: { table: ShownTable }): JSX.Element {
  const [order, setOrder] = useState<Order | null>(null);
  const classes = table.columns.map((_, column) => {
    if (table.rows.some((row) => row[column][1] !== undefined)) return "number";
    const length = Math.max(...table.rows.map((row) => row[column][0].length));
    return length > LONGER_TEXT ? "longer" : length > LONG_TEXT ? "long" : undefined;
  });
  const isSlim =
    table.columns.length <= SLIM_COLUMNS && table.rows.length > SLIM_ROWS && !classes.includes("longer");
  const sortBy = (column: number): void =>
    setOrder({ column, direction: order?.column === column && order.direction === 1 ? -1 : 1 });
  const sortOf = (column: number): "ascending" | "descending" | undefined => {
    if (order?.column !== column) return undefined;
    return order.direction === 1 ? "ascending" : "descending";
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus. */}
      <section class={isSlim ? "scroller slim" : "scroller"} aria-label={table.file} tabIndex={0}>
        <table class="data" style={{ "--columns": table.columns.length }}>
          <thead>
            <tr>
              {table.columns.map((title, column) => (
                <th key={column} scope="col" class={classes[column]} aria-sort={sortOf(column)}>
                  <button type="button" onClick={() => sortBy(column)}>
                    {title}
                  </button>
                  {/* A heading that is repeated on later pages loses its buttons. */}
                  <span class="print-only">{title}</span>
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
      {tables.map((table, index) => (
        <div key={table.file} class={index === shown ? "table" : "table print-only"}>
          <h4 class="print-only">{table.file}</h4>
          {table.caption !== "" && <p class="faint caption">{table.caption}</p>}
          <SortableTable table={table} />
        </div>
      ))}
      <div class="downloads">
        {downloads.map((download) => (
          <DownloadLink key={download.file} {...download} />
        ))}
      </div>
    </div>
  );
}
