// A run's tables, which sort by any column, and its CSV files to download.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Picker } from "../../../table/draw/pickers.js";
import type { Download, Section, ShownCell, ShownTable } from "../data.js";

const collator = new Intl.Collator("en", { numeric: true });

/** On paper, a wider table is cut into several, and a longer one is left to its file. */
const [PRINTED_COLUMNS, PRINTED_ROWS] = [7, 60];

interface Order {
  readonly column: number;
  readonly direction: "ascending" | "descending";
}

function sorted(rows: ShownTable["rows"], { column, direction }: Order): ShownTable["rows"] {
  const compare = ([textA, a]: ShownCell, [textB, b]: ShownCell): number => {
    // Empty cells go last either way.
    if (textA === "" || textB === "") return Number(textA === "") - Number(textB === "");
    const rise = a === undefined || b === undefined ? collator.compare(textA, textB) : a - b;
    return direction === "ascending" ? rise : -rise;
  };
  return rows.toSorted((a, b) => compare(a[column], b[column]));
}

interface GridProps extends Pick<ShownTable, "rows"> {
  readonly look: "data" | "printed";
  readonly shown: readonly number[];
  readonly order?: Order;
  heading(column: number): ComponentChildren;
}

function Grid({ rows, look, shown, order, heading }: GridProps): JSX.Element {
  const classes = shown.map((column) => (rows.some((row) => row[column].length > 1) ? "number" : undefined));
  return (
    <table class={look}>
      <thead>
        <tr>
          {shown.map((column, place) => (
            <th
              key={column}
              scope="col"
              class={classes[place]}
              aria-sort={order?.column === column ? order.direction : undefined}
            >
              {heading(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(order ? sorted(rows, order) : rows).map((row, index) => (
          <tr key={index}>
            {shown.map((column, place) => (
              <td key={column} class={classes[place]}>
                {row[column][0]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PrintedTable({ file, caption, columns, rows }: ShownTable): JSX.Element {
  if (rows.length > PRINTED_ROWS) return <p class="faint">{file} is too long to print.</p>;
  // Each part begins with the column that names the rows.
  const rest = [...columns.keys()].slice(1);
  const count = Math.max(1, Math.ceil(rest.length / PRINTED_COLUMNS));
  const parts = Array.from({ length: count }, (_, part) =>
    rest.filter((_, place) => Math.floor((place * count) / rest.length) === part),
  );
  return (
    <>
      <h4>
        {file} <span class="faint">{caption}</span>
      </h4>
      {parts.map((part) => (
        <Grid
          key={part.join()}
          look="printed"
          rows={rows}
          shown={[0, ...part]}
          heading={(at) => columns[at]}
        />
      ))}
    </>
  );
}

function SortableTable({ file, caption, columns, rows, cut }: ShownTable): JSX.Element {
  const [order, setOrder] = useState<Order | undefined>(undefined);
  const heading = (column: number): JSX.Element => {
    const direction =
      order?.column === column && order.direction === "ascending" ? "descending" : "ascending";
    return (
      <button type="button" onClick={() => setOrder({ column, direction })}>
        {columns[column]}
      </button>
    );
  };
  return (
    <div class="table stack">
      {caption !== "" && <p class="faint">{caption}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus. */}
      <section class="scroller" aria-label={file} tabIndex={0}>
        <Grid look="data" shown={[...columns.keys()]} {...{ rows, order, heading }} />
      </section>
      {cut && (
        <p class="faint">Only the first {rows.length} rows are shown and sorted. The file has them all.</p>
      )}
    </div>
  );
}

function DownloadLink({ file, bytes, text }: Download): JSX.Element {
  const href = useMemo(() => URL.createObjectURL(new Blob([text ?? ""], { type: "text/csv" })), [text]);
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return text === null ? (
    <span class="faint">{`${file} (${size}) is too large for this page. It is in the run's folder.`}</span>
  ) : (
    <a class="button small download" href={href} download={file} title={size}>
      {file}
    </a>
  );
}

export function Tables({ tables, downloads }: Section): JSX.Element | null {
  const [shown, setShown] = useState(0);
  if (tables.length + downloads.length === 0) return null;
  const names = tables.map(({ file }) => file.replace(/\.csv$/, ""));
  return (
    <div class="panel tables stack">
      <div class="toolbar actions">
        <h3>Figures</h3>
        <Picker label="Table" options={[...names.entries()]} value={shown} onChange={setShown} />
      </div>
      {tables.length > 0 && <SortableTable key={shown} {...tables[shown]} />}
      <div class="print-only">
        {tables.map((table) => (
          <PrintedTable key={table.file} {...table} />
        ))}
      </div>
      <div class="downloads actions">
        {downloads.map((download) => (
          <DownloadLink key={download.file} {...download} />
        ))}
      </div>
    </div>
  );
}
