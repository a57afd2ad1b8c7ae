// The charts that follow from a table: estimates side by side, and along a curve.

import { ELO_LIMIT } from "../stats/elo.js";
import { against } from "./basis.js";
import { CHART_WIDTH, chartOf, PALETTE } from "./chart.js";
import type { Figure } from "./figure.js";
import { printable } from "./format.js";
import type { Chart } from "./presentation.js";
import {
  type Column,
  type ColumnType,
  cellOf,
  cellText,
  columnOf,
  figureIn,
  hasIntervals,
  type Table,
} from "./table.js";

const INK = "#222";
const GREY = "#888";
const CURVE_HEIGHT = 300;
/** The light ones come first, since an interval is drawn in ink across its bar. */
const BAR_COLOURS = [5, 1, 2, 4, 7, 3, 6, 0].map((place) => PALETTE[place]);
/** A long name is broken over lines, after a space, a colon or a comma. */
const NAME_LINES = "split(replace(datum.label, regexp('(?=.{37})(.{4,35}[ :,])', 'g'), '$1\\n'), '\\n')";

export interface EstimateChart<Row> {
  /** The files' name, without an ending. */
  readonly name: string;
  /** What is shown, after the game's name. The opponents are added. */
  readonly topic: string;
  /** What the reader must know besides the rules and the sample: a line each. */
  readonly lines?: readonly string[];
  /** The column of estimates. */
  readonly value: keyof Row & string;
  /** The column that names each row, or that the curve runs along. */
  readonly by: keyof Row & string;
  /** A column whose values get a colour each. */
  readonly series?: keyof Row & string;
  /** A dashed line at this value, such as a fair share. */
  readonly reference?: number;
}

interface Point {
  readonly name: string;
  readonly series?: string;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly label: string;
}

/** A rating that is only a bound is drawn at the one end that is known. */
function withinScale(figure: Figure, type: ColumnType): Figure {
  const known = [figure.low ?? 0, figure.high ?? 0].filter((end) => Math.abs(end) < ELO_LIMIT);
  return type !== "elo" || known.length === 2 ? figure : { value: known[0] ?? figure.value };
}

function pointsOf<Row extends object>(table: Table<Row>, chart: EstimateChart<Row>): Point[] {
  const [value, by] = [columnOf(table, chart.value), columnOf(table, chart.by)];
  const series = chart.series && columnOf(table, chart.series);
  return table.sorted.map((row) => {
    const figure = withinScale(figureIn(row, chart.value), value.typeIn(row));
    const scale = value.typeIn(row) === "points" ? 100 : 1;
    return {
      name: printable(cellText(by, row)),
      series: series ? printable(cellText(series, row)) : undefined,
      value: scale * figure.value,
      low: scale * (figure.low ?? figure.value),
      high: scale * (figure.high ?? figure.value),
      label: cellText(value, row),
    };
  });
}

function axisOf(column: Column, { rows }: Table) {
  const unit = rows.length === 0 ? "number" : column.typeIn(rows[0]);
  const name = printable(
    column.title.replace(
      /^(win|mean|chance|share|gain|points|difference)\b/,
      (word) => word[0].toUpperCase() + word.slice(1),
    ),
  );
  const inPoints = unit === "points" && !/\bpoints\b/i.test(name) ? ", in points" : "";
  return {
    type: "quantitative",
    title: `${name}${inPoints}${hasIntervals(column, rows) ? ", with its 95% interval" : ""}`,
    axis: { format: unit === "rate" ? "~%" : ",~f", tickCount: 6 },
  } as const;
}

function seriesOf(table: Table, key: string | undefined) {
  if (key === undefined) return undefined;
  const title = printable(columnOf(table, key).title) || null;
  return {
    field: "series",
    type: "nominal",
    sort: null,
    title,
    legend: { orient: "bottom", symbolOpacity: 1 },
  } as const;
}

function referenceLayer(channel: "x" | "y", datum: number | undefined) {
  const mark = { type: "rule" as const, color: GREY, strokeDash: [4, 3] };
  return datum === undefined ? [] : [{ data: { values: [{}] }, mark, encoding: { [channel]: { datum } } }];
}

function titleOf<Row extends object>({ basis }: Table<Row>, { topic, lines }: EstimateChart<Row>) {
  return { basis, topic: topic + against(basis), lines };
}

/** A row for each estimate, with its interval and its figure. It has a bar from 0, or with `dots` a point. `band` is shaded. */
export function intervalChart<Row extends object>(
  table: Table<Row>,
  chart: EstimateChart<Row> & {
    readonly dots?: boolean;
    readonly band?: readonly [from: number, to: number];
  },
): Chart {
  const { dots = false } = chart;
  const column = columnOf(table, chart.value);
  const scale = table.rows.every((row) => column.typeIn(row) === "points") ? 100 : 1;
  const reference = chart.reference && scale * chart.reference;
  const band = chart.band && { from: scale * chart.band[0], to: scale * chart.band[1] };
  const values = pointsOf(table, chart);
  const isWhole = !dots && table.rows.every((row) => column.typeIn(row) === "rate");
  const x = {
    ...axisOf(column, table),
    scale: isWhole ? { domain: [0, 1] } : { zero: !dots, padding: dots ? 12 : 0 },
  };
  const series = seriesOf(table, chart.series);
  // Series that share a row stand one under the other.
  const isGrouped = new Set(values.map(({ name }) => name)).size < values.length;
  const colours = dots ? PALETTE : BAR_COLOURS;
  const figure = {
    x: { field: "value", ...x },
    ...(series && { color: { ...series, scale: { range: colours } } }),
  };
  const interval = { x: { field: "low", ...x }, x2: { field: "high" } };
  return chartOf(chart.name, titleOf(table, chart), {
    width: CHART_WIDTH - 120,
    height: { step: isGrouped ? 18 : 30 },
    config: { axisYDiscrete: { labelExpr: NAME_LINES, labelLineHeight: 12 } },
    layer: [
      ...(band
        ? [
            {
              data: { values: [band] },
              mark: { type: "rect" as const, color: GREY, opacity: 0.2 },
              encoding: { x: { field: "from", ...x }, x2: { field: "to" } },
            },
          ]
        : []),
      {
        data: { values },
        encoding: {
          y: {
            field: "name",
            type: "nominal",
            sort: null,
            title: null,
            axis: { ticks: false, labelPadding: 8 },
          },
          ...(isGrouped && { yOffset: { field: "series", sort: null } }),
          tooltip: [
            { field: "name", title: printable(columnOf(table, chart.by).title) },
            { field: "label", title: printable(column.title) },
          ],
        },
        layer: [
          {
            mark: dots
              ? { type: "circle", size: 90, opacity: 1 }
              : { type: "bar", size: 16, color: BAR_COLOURS[0] },
            encoding: figure,
          },
          { mark: { type: "rule", color: INK, strokeWidth: 1.5 }, encoding: interval },
          {
            mark: { type: "text", align: "left", dx: 9, color: INK },
            // Beside its interval, a figure would lie across the grid.
            encoding: { x: { value: "width" }, text: { field: "label" } },
          },
        ],
      },
      ...referenceLayer("x", reference),
    ],
  });
}

export interface CurveChart<Row> extends EstimateChart<Row> {
  /** Points with whiskers, for rows that no line should join. */
  readonly apart?: boolean;
  /** Draws the line on which the two axes agree. */
  readonly diagonal?: boolean;
  /** Places to point out, with their names: `at` is along the curve. */
  readonly marks?: readonly { readonly name: string; readonly at: number | string; readonly value: number }[];
}

/** An estimate along a column, as a line in a band. */
export function curveChart<Row extends object>(table: Table<Row>, chart: CurveChart<Row>): Chart {
  const [column, along] = [columnOf(table, chart.value), columnOf(table, chart.by)];
  const places = table.sorted.map((row) => cellOf(row, chart.by));
  const numbers = new Set(places.filter((place) => typeof place === "number")).size;
  const isNumeric = numbers > 1 && numbers === new Set(places).size;
  // Nothing lies between two words, so they are not joined. One word among numbers, like `all`, is an end.
  const isJoined = numbers > 1 && !chart.apart;
  const values = pointsOf(table, chart).map((point, index) => ({
    ...point,
    at: isNumeric ? places[index] : point.name,
  }));
  const scale = chart.diagonal ? { domain: [0, 1] } : { zero: false };
  const { title, axis } = axisOf(along, table);
  const x = isNumeric
    ? ({
        field: "at",
        type: "quantitative",
        title,
        scale: { ...scale, nice: false },
        axis: { ...axis, ...(places.every(Number.isInteger) && { tickMinStep: 1 }) },
      } as const)
    : ({
        field: "at",
        type: "ordinal",
        title,
        sort: null,
        axis: { labelAngle: 0, labelOverlap: true },
      } as const);
  const y = { ...axisOf(column, table), scale };
  const series = seriesOf(table, chart.series);
  const middle = { y: { field: "value", ...y } };
  const tooltip = [
    { field: "name", title },
    { field: "label", title: printable(column.title) },
  ];
  const marks = chart.marks?.map(({ name, at, value }) => ({
    name: printable(name),
    at: isNumeric ? at : printable(String(at)),
    value,
  }));
  const corners = { x: { datum: 0 }, y: { datum: 0 }, x2: { datum: 1 }, y2: { datum: 1 } };
  return chartOf(chart.name, titleOf(table, chart), {
    width: CHART_WIDTH,
    height: CURVE_HEIGHT,
    layer: [
      {
        data: { values },
        encoding: {
          x,
          ...(series && { color: series }),
          ...(series && !isNumeric && !isJoined && { xOffset: { field: "series", sort: null } }),
        },
        layer: [
          {
            mark: isJoined
              ? { type: "area", opacity: 0.2 }
              : { type: "rule", strokeWidth: 1.5, opacity: 0.6 },
            encoding: { y: { field: "low", ...y }, y2: { field: "high" } },
          },
          ...(isJoined ? [{ mark: "line" as const, encoding: middle }] : []),
          { mark: { type: "circle", size: 32, opacity: 1 }, encoding: { ...middle, tooltip } },
        ],
      },
      ...(marks
        ? [
            {
              data: { values: marks },
              encoding: { x, ...middle },
              layer: [
                {
                  mark: {
                    type: "point",
                    shape: "diamond",
                    filled: true,
                    color: PALETTE[3],
                    size: 150,
                    opacity: 1,
                  } as const,
                },
                {
                  mark: { type: "text", align: "left", dx: 11, color: INK, fontWeight: "bold" } as const,
                  encoding: { text: { field: "name" } },
                },
              ],
            },
          ]
        : []),
      ...(chart.diagonal ? [{ ...referenceLayer("x", 0)[0], encoding: corners }] : []),
      ...referenceLayer("y", chart.reference),
    ],
  });
}
