import type { TopLevelSpec } from "vega-lite";
import { CHART_WIDTH } from "../../../src/report/chart.js";
import { formatRate } from "../../../src/report/format.js";
import type { Rate } from "./rates.js";

const X = {
  type: "quantitative",
  scale: { domain: [0, 1] as [number, number] },
  axis: { format: "%", tickCount: 10 },
  title: "Win rate, with its 95% interval",
} as const;

function valuesOf(rates: readonly Rate[]): object[] {
  return rates.map((rate) => ({ ...rate, label: formatRate(rate.value, rate.low, rate.high) }));
}

const TOOLTIP = [
  { field: "setting" },
  { field: "player" },
  { field: "label", title: "win rate" },
  { field: "games" },
];
const INTERVAL = { x: { field: "low", ...X }, x2: { field: "high" } };

/** A bar for each player. */
export function ladderBars(rates: readonly Rate[]): TopLevelSpec {
  return {
    data: { values: valuesOf(rates) },
    width: CHART_WIDTH,
    height: { step: 30 },
    encoding: { y: { field: "player", type: "nominal", sort: null, title: null }, tooltip: TOOLTIP },
    layer: [
      { mark: { type: "bar", size: 18 }, encoding: { x: { field: "value", ...X } } },
      { mark: { type: "rule", color: "#222", strokeWidth: 1.5 }, encoding: INTERVAL },
      {
        mark: { type: "text", align: "left", dx: 7, color: "#222" },
        encoding: { x: { field: "high", ...X }, text: { field: "label" } },
      },
    ],
  };
}

/** A row for each setting, with a mark for each player. */
export function rateMarks(rates: readonly Rate[]): TopLevelSpec {
  const player = { field: "player", type: "nominal", sort: null, title: null } as const;
  return {
    data: { values: valuesOf(rates) },
    width: CHART_WIDTH,
    height: { step: 38, for: "position" },
    encoding: {
      y: {
        field: "setting",
        type: "nominal",
        sort: null,
        title: null,
        axis: { grid: true, tickBand: "extent" },
      },
      yOffset: { field: "player", type: "nominal", sort: null },
      color: player,
      tooltip: TOOLTIP,
    },
    layer: [
      { mark: { type: "rule", strokeWidth: 1.5 }, encoding: INTERVAL },
      {
        mark: { type: "point", filled: true, size: 45, opacity: 1 },
        encoding: { x: { field: "value", ...X }, shape: player },
      },
    ],
  };
}
