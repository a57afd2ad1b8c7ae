// Draws a Vega-Lite spec. Vega is slow to import, so this file is loaded only when there is a chart to draw.
import { createRequire } from "node:module";
import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { CHART_FONT } from "./chart.js";

const PNG_ZOOM = 2;
/** Anything but the Latin, Greek, punctuation and card suits that the shipped font is known to have. */
const BEYOND_FONT = /[^\t\n -\u017fα-ω–—‘’“”…−≈≤≥→♠-♧]/u;
const FONT_FILES = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((file) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`),
);

export async function renderSvg(spec: object): Promise<string> {
  const view = new vega.View(vega.parse(compile(spec as TopLevelSpec).spec), { renderer: "none" });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

export async function renderPng(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import("@resvg/resvg-js");
  // A machine may have no fonts at all, so one is shipped. The system's are slow to load, and only fill its gaps.
  const font = {
    fontFiles: FONT_FILES,
    loadSystemFonts: BEYOND_FONT.test(svg),
    defaultFontFamily: CHART_FONT,
  };
  return new Resvg(svg, { font, fitTo: { mode: "zoom", value: PNG_ZOOM } }).render().asPng();
}
