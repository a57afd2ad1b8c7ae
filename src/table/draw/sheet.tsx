// The score sheet. One with a single column is drawn as a grid of small boxes, which takes less room.
import type { JSX } from "preact";
import type { Sheet } from "../../core/kit/scene.js";

const MOST_ROOMY_COLUMNS = 4;

function Boxes({ columns, rows }: Sheet): JSX.Element {
  return (
    <ol class="boxes">
      {rows.map(({ label, cells, current }) => (
        <li key={label} class={current ? "current" : undefined}>
          <small>
            {columns[0]} {label}
          </small>
          <b>{cells[0]}</b>
        </li>
      ))}
    </ol>
  );
}

function Line({ label, cells, best, current }: Sheet["rows"][number]): JSX.Element {
  return (
    <tr class={current ? "current" : undefined}>
      <th scope="row">{label}</th>
      {cells.map((cell, column) => (
        <td key={column} class={column === best ? "best" : undefined}>
          {cell}
        </td>
      ))}
    </tr>
  );
}

function Lines({ columns, rows, totals }: Sheet): JSX.Element {
  return (
    <table class={columns.length > MOST_ROOMY_COLUMNS ? "sheet crowded" : "sheet"}>
      <thead>
        <tr>
          {columns.map((title, column) => (
            <th key={column} scope="col" title={title}>
              <bdi>{title}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Line key={row.label} {...row} />
        ))}
      </tbody>
      <tfoot>{totals && <Line label={totals[0]} cells={totals.slice(1)} />}</tfoot>
    </table>
  );
}

export function ScoreSheet({ sheet }: { sheet?: Sheet }): JSX.Element | null {
  if (sheet === undefined) return null;
  return (
    <section class="panel">
      <h2>{sheet.title}</h2>
      {sheet.columns.length === 2 ? <Boxes {...sheet} /> : <Lines {...sheet} />}
    </section>
  );
}
