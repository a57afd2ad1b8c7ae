// The look that all charts share.
import type { Config, TopLevelSpec } from "vega-lite";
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

export interface ChartTitle {
  readonly basis: Basis;
  /** What is shown, after the game's name. */
  readonly topic: string;
  /** What the reader must know besides the rules and the sample: a line each. */
  readonly lines?: readonly string[];
}

/** A chart whose title says what its figures hold for. */
export function chartOf(name: string, { basis, topic, lines = [] }: ChartTitle, body: TopLevelSpec): Chart {
  const subtitle = [basis.rules === "" ? "Default rules" : `Rules: ${basis.rules}`, basis.sample, ...lines];
  const title = { text: printable(`${basis.game}: ${topic}`), subtitle: subtitle.map(printable) };
  return {
    name,
    spec: {
      $schema: "https://vega.github.io/schema/vega-lite/v6.json",
      title,
      ...body,
      config: { ...CONFIG, ...body.config },
    },
  };
}
