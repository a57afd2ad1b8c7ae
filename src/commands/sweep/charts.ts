import type { TopLevelSpec } from "vega-lite";
import { CHART_WIDTH, chart, PALETTE } from "../../report/chart.js";
import { formatEstimate, formatRate, printable } from "../../report/format.js";
import { describeReach, heatMap } from "../../report/heat-map.js";
import type { Chart } from "../../report/presentation.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { SweepPoint, SweepResult } from "./analysis.js";

/** Something that is measured at each point. */
export interface Measure {
  /** The charts' file name. */
  readonly name: string;
  readonly title: string;
  readonly isRate: boolean;
  read(point: SweepPoint): [value: number, low: number | null, high: number | null];
}

export const WIN_RATE: Measure = {
  name: "win-rate",
  title: "win rate",
  isRate: true,
  read: (point) => [point.winRate, point.winRateLow, point.winRateHigh],
};

export const MEAN_SCORE: Measure = {
  name: "mean-score",
  title: "mean score",
  isRate: false,
  read: (point) => [point.meanScore, point.meanScoreLow, point.meanScoreHigh],
};

export function measureText(measure: Measure, point: SweepPoint): string {
  const [value, low, high] = measure.read(point);
  return measure.isRate ? formatRate(value, low ?? 0, high ?? 1) : formatEstimate(value, low, high);
}

function shown(value: unknown): string {
  return printable(String(value));
}

function lines({ axes, points }: SweepResult, measure: Measure): TopLevelSpec {
  const [along, series] = axes;
  const numbers = along.values.filter((value) => typeof value === "number").length;
  const isNumeric = numbers === along.values.length && numbers > 1;
  // Nothing lies between two words, so they are not joined. One word among numbers, like `all`, is an end.
  const isJoined = numbers > 1;
  const values = points.map((point) => {
    const [value, low, high] = measure.read(point);
    const at = point.values[along.key];
    const place = { at: isNumeric ? at : shown(at), series: series && shown(point.values[series.key]) };
    return { ...place, value, low, high, label: measureText(measure, point) };
  });
  const title = shown(along.key);
  const wholeSteps = along.values.every(Number.isInteger) ? { tickMinStep: 1 } : {};
  const y = {
    type: "quantitative",
    scale: { zero: false },
    axis: { format: measure.isRate ? "~%" : "~f", tickCount: 6 },
    title: `${measure.title[0].toUpperCase()}${measure.title.slice(1)}, with its 95% interval`,
  } as const;
  const bySeries = series && {
    field: "series",
    type: "nominal" as const,
    title: shown(series.key),
    legend: { symbolOpacity: 1 },
    sort: series.values.map(shown),
  };
  const span = { y: { field: "low", ...y }, y2: { field: "high" } };
  const middle = { y: { field: "value", ...y } };
  return {
    data: { values },
    width: CHART_WIDTH,
    height: 300,
    encoding: {
      x: isNumeric
        ? {
            field: "at",
            type: "quantitative",
            title,
            scale: { zero: false, nice: false },
            axis: { tickCount: 10, ...wholeSteps },
          }
        : {
            field: "at",
            type: "ordinal",
            title,
            sort: along.values.map(shown),
            axis: { labelAngle: 0, labelOverlap: true },
          },
      ...(bySeries && { color: bySeries }),
      ...(bySeries && !isJoined && { xOffset: bySeries }),
    },
    layer: [
      { mark: isJoined ? { type: "area", opacity: 0.2 } : { type: "rule", strokeWidth: 2 }, encoding: span },
      ...(isJoined ? [{ mark: "line" as const, encoding: middle }] : []),
      {
        mark: { type: "circle", size: 40, opacity: 1 },
        encoding: {
          ...middle,
          tooltip: [
            { field: "at", title },
            { field: "label", title: measure.title },
          ],
        },
      },
    ],
  };
}

function grid({ axes, points }: SweepResult, measure: Measure): TopLevelSpec {
  const [across, down] = axes;
  return heatMap({
    cells: points.map((point) => ({
      column: shown(point.values[across.key]),
      row: shown(point.values[down.key]),
      value: measure.read(point)[0],
      label: measureText(measure, point).split(" ")[0],
      detail: measureText(measure, point),
    })),
    columns: { title: shown(across.key), order: across.values.map(shown) },
    rows: { title: shown(down.key), order: down.values.map(shown) },
    legend: { title: measure.title, format: measure.isRate ? "~%" : "~f" },
  });
}

/** Lines with bands while their colours can be told apart, and a heat map for any grid. */
export function sweepCharts(result: SweepResult, game: ResolvedGame, sample: string): Chart[] {
  const { axes, bot, opponent } = result;
  const swept = axes.filter(({ kind }) => kind === "switch").map(({ key }) => key);
  const notes = [sample, ...(swept.length > 0 ? [`The sweep changes ${swept.join(" and ")}`] : [])];
  const player = opponent === undefined ? bot : `${bot} against ${opponent}`;
  return [WIN_RATE, MEAN_SCORE].flatMap((measure) => {
    const title = { game, topic: `${measure.title} of ${player}`, lines: notes };
    const hasLines = axes.length === 1 || axes[1].values.length <= PALETTE.length;
    const reach = describeReach(result.points.map(measure.read), measure.isRate);
    return [
      ...(axes.length > 1
        ? [chart(`${measure.name}-grid`, { ...title, lines: [...notes, reach] }, grid(result, measure))]
        : []),
      ...(hasLines ? [chart(measure.name, title, lines(result, measure))] : []),
    ];
  });
}
