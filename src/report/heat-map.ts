// A grid of rates or scores, with its numbers written in where they fit.
import type { TopLevelSpec } from "vega-lite";

const CELL_WIDTH = 54;
const CELL_HEIGHT = 32;
/** Beyond this many rows or columns the cells shrink, and only the tooltips have the numbers. */
const MOST_LABELLED = 24;
/** Labels longer than this do not fit under a cell without turning. */
const LONGEST_LEVEL_LABEL = 7;
/** How far from its light end a colour scale is too dark for black text. */
const DARK = 0.55;

export interface HeatCell {
  readonly column: string;
  readonly row: string;
  readonly value: number;
  readonly label: string;
  /** The value with its interval. */
  readonly detail: string;
}

export interface HeatMap {
  readonly cells: readonly HeatCell[];
  readonly columns: { readonly title: string; readonly order: readonly string[] };
  readonly rows: { readonly title: string; readonly order: readonly string[] };
  readonly legend: { readonly title: string; readonly format: string };
  /** For values from 0 to 1 where one half is even: two hues meet there. */
  readonly diverging?: boolean;
}

export function heatMap({ cells, columns, rows, legend, diverging }: HeatMap): TopLevelSpec {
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
  return {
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
  };
}

/** A cell has no room for its interval, so this line of the title gives the longest. */
export function describeReach(
  estimates: readonly (readonly [value: number, low: number | null, high: number | null])[],
  isRate: boolean,
): string {
  const reaches = estimates.flatMap(([value, low, high]) =>
    low === null || high === null ? [] : [value - low, high - value],
  );
  if (reaches.length === 0) return "Too few games for intervals";
  const reach = Number((Math.max(...reaches) * (isRate ? 100 : 1)).toPrecision(2));
  return `95% intervals reach up to ${reach}${isRate ? " percentage points" : ""} to either side`;
}
