// One figure of a table as a grid, with its numbers written in where they fit.
import { against } from "./basis.js";
import { chartOf } from "./chart.js";
import type { EstimateChart } from "./estimate-charts.js";
import { printable } from "./format.js";
import type { Chart } from "./presentation.js";
import { cellText, columnOf, figureIn, type Table } from "./table.js";
import type { Crossing } from "./text.js";

const CELL_WIDTH = 54;
const CELL_HEIGHT = 32;
/** Beyond this many rows or columns the cells shrink, and only the tooltips have the numbers. */
const MOST_LABELLED = 24;
/** Labels longer than this do not fit under a cell without turning. */
const LONGEST_LEVEL_LABEL = 7;
/** How far from its light end a colour scale is too dark for black text. */
const DARK = 0.55;

export interface HeatMap<Row> extends Pick<EstimateChart<Row>, "name" | "topic" | "lines">, Crossing<Row> {
  /** The names down, and those across. By default they come as in the table. */
  readonly order?: readonly [readonly string[], readonly string[]];
  /** For values from 0 to 1 where one half is even: two hues meet there. */
  readonly diverging?: boolean;
}

/** A cell has no room for its interval, so this line of the title gives the longest. */
function describeReach<Row extends object>(
  { rows }: Table<Row>,
  key: keyof Row & string,
  isRate: boolean,
): string {
  const reaches = rows
    .map((row) => figureIn(row, key))
    .flatMap(({ value, low = null, high = null }) =>
      low === null || high === null ? [] : [value - low, high - value],
    );
  if (reaches.length === 0) return "Too few games for intervals";
  const reach = Number((Math.max(...reaches) * (isRate ? 100 : 1)).toPrecision(2));
  return `95% intervals reach up to ${reach}${isRate ? " points" : ""} to either side`;
}

export function heatMap<Row extends object>(table: Table<Row>, chart: HeatMap<Row>): Chart {
  const { diverging } = chart;
  const figure = columnOf(table, chart.value);
  const isRate = table.rows.every((row) => figure.typeIn(row) === "rate");
  const [rows, columns] = [chart.down, chart.across].map((key, side) => {
    const column = columnOf(table, key);
    const names = table.rows.map((row) => printable(cellText(column, row)));
    return {
      title: printable(column.title),
      names,
      order: chart.order?.[side].map(printable) ?? [...new Set(names)],
    };
  });
  const cells = table.rows.map((row, index) => {
    const detail = cellText(figure, row);
    const { value } = figureIn(row, chart.value);
    return {
      row: rows.names[index],
      column: columns.names[index],
      value,
      label: detail.split(" ")[0],
      detail,
    };
  });
  const legend = { title: figure.title, format: isRate ? "~%" : "~f" };
  const values = cells.map(({ value }) => value).filter(Number.isFinite);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const darkness = (value: number): number =>
    diverging ? Math.abs(2 * value - 1) : (most - value) / (most - least);
  const isLabelled = Math.max(columns.order.length, rows.order.length) <= MOST_LABELLED;
  const isLevel = columns.order.every((label) => label.length <= LONGEST_LEVEL_LABEL);
  const axis = { ticks: false, domain: false, labelPadding: 6, labelOverlap: !isLabelled };
  const squares = {
    mark: { type: "rect", stroke: "white", strokeWidth: isLabelled ? 1 : 0 },
    encoding: {
      color: {
        field: "value",
        type: "quantitative",
        legend,
        scale: diverging
          ? { scheme: "blueorange", reverse: true, domain: [0, 1] as number[] }
          : { scheme: "viridis" },
      },
    },
  } as const;
  const numbers = {
    mark: { type: "text", fontSize: 11 },
    encoding: { text: { field: "label" }, fill: { field: "ink", type: "nominal", scale: null } },
  } as const;
  const { basis } = table;
  const lines = [...(chart.lines ?? []), describeReach(table, chart.value, isRate)];
  return chartOf(
    chart.name,
    { basis, topic: chart.topic + against(basis), lines },
    {
      data: {
        values: cells.map((cell) => ({ ...cell, ink: darkness(cell.value) > DARK ? "white" : "black" })),
      },
      width: CELL_WIDTH * Math.min(columns.order.length, MOST_LABELLED),
      height: CELL_HEIGHT * Math.min(rows.order.length, MOST_LABELLED),
      encoding: {
        x: {
          field: "column",
          type: "ordinal",
          title: columns.title,
          scale: { domain: [...columns.order] },
          axis: { ...axis, labelAngle: isLevel ? 0 : -35 },
        },
        y: { field: "row", type: "ordinal", title: rows.title, scale: { domain: [...rows.order] }, axis },
        tooltip: [{ field: "row" }, { field: "column" }, { field: "detail", title: "95% interval" }],
      },
      layer: isLabelled ? [squares, numbers] : [squares],
    },
  );
}
