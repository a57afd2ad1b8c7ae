// The look that all charts share.
import type { Config, TopLevelSpec } from "vega-lite";
import { describeRules, type ResolvedGame } from "../run/load/resolve-game.js";
import type { Basis } from "./basis.js";
import { printable } from "./format.js";
import type { Chart } from "./presentation.js";

/** Okabe and Ito's colours, which readers with any common colour blindness can tell apart. */
export const PALETTE = [
  "#0072B2",
  "#E69F00",
  "#009E73",
  "#D55E00",
  "#CC79A7",
  "#56B4E9",
  "#7F7F7F",
  "#F0E442",
];
export const CHART_WIDTH = 560;
export const CHART_FONT = "DejaVu Sans";
const LABEL_PIXELS = 320;

const CONFIG: Config = {
  font: `${CHART_FONT}, Verdana, sans-serif`,
  background: "white",
  padding: 16,
  view: { stroke: null },
  title: {
    anchor: "start",
    fontSize: 15,
    subtitleFontSize: 11,
    subtitleColor: "#555",
    subtitlePadding: 6,
    offset: 14,
  },
  axis: {
    labelLimit: LABEL_PIXELS,
    labelFontSize: 11,
    titleFontSize: 11,
    titleFontWeight: "normal",
    titlePadding: 8,
    gridColor: "#e8e8e8",
  },
  legend: { labelLimit: LABEL_PIXELS, labelFontSize: 11, titleFontWeight: "normal" },
  header: { labelLimit: LABEL_PIXELS, labelFontSize: 11 },
  range: { category: PALETTE, heatmap: { scheme: "viridis" }, ramp: { scheme: "viridis" } },
  mark: { color: PALETTE[0] },
};

/** A row for each bot, in the order of the data. */
export const BOT_ROWS = {
  field: "bot",
  type: "nominal",
  sort: null,
  title: null,
  axis: { ticks: false, labelPadding: 8 },
} as const;

export interface ChartTitle {
  readonly game: ResolvedGame;
  /** What is shown, after the game's name. */
  readonly topic: string;
  /** The sample size, and whatever else the reader must know: a line each. The rules are added. */
  readonly lines: readonly string[];
}

/** A chart whose title says what its figures hold for. `lines` are whatever else the reader must know. */
export function chartOf(
  name: string,
  {
    basis,
    topic,
    lines = [],
  }: { readonly basis: Basis; readonly topic: string; readonly lines?: readonly string[] },
  body: TopLevelSpec,
): Chart {
  return titledChart(
    name,
    { text: `${basis.game}: ${topic}`, rules: basis.rules, lines: [basis.sample, ...lines] },
    body,
  );
}

/** @deprecated Use `chartOf`. */
export function chart(name: string, { game, topic, lines }: ChartTitle, body: TopLevelSpec): Chart {
  const rules = describeRules(game);
  return titledChart(
    name,
    { text: `${game.game.title}: ${topic}`, rules: rules.includes("=") ? rules : "", lines },
    body,
  );
}

/** For where the game itself is not at hand. `rules` are the house rules, if any. */
export function titledChart(
  name: string,
  {
    text,
    rules,
    lines,
  }: { readonly text: string; readonly rules: string; readonly lines: readonly string[] },
  body: TopLevelSpec,
): Chart {
  const subtitle = [rules === "" ? "Default rules" : `Rules: ${rules}`, ...lines].map(printable);
  const title = { text: printable(text), subtitle };
  return {
    name,
    spec: { $schema: "https://vega.github.io/schema/vega-lite/v6.json", title, ...body, config: CONFIG },
  };
}
