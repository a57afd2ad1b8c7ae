// A run's Vega-Lite chart, fitted to the page: as wide as its panel, and in the page's colours.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Loader } from "vega";
import embed, { type Result, type VisualizationSpec } from "vega-embed";
import { messageOf } from "../../../core/errors.js";
import { useSize } from "../../../table/draw/size.js";

const NARROW = 480;
/** On a phone a long label is broken over lines, after a space, a colon or a comma if it can be. */
const LABEL_LINES =
  "split(replace(datum.label, regexp('(?=.{17})(.{4,15}[ :,]|.{16})', 'g'), '$1\\n'), '\\n')";
/** A line that ends so is a list that goes on in the next, such as a long position. */
const RUNS_ON = /([,+]) · /g;
const TITLE_LINE = /(.{1,36})(?:\s+|$)/g;
/** Rows are spaced for labels of several lines. */
const NARROW_STEP = 44;
const LEAST_PLOT_WIDTH = 110;
/** By how many pixels a drawing may miss its width. */
const SLACK = 8;
/** In pixels. A chart is printed at the size of its drawing, where this is 8.25 pt. */
const LEAST_FONT = 11;
/** Near-black marks, which would vanish on a dark page. */
const INK = /^(black|#([0-5])\2\2(\2\2\2)?)$/;

type Spec = Record<string, unknown>;

const refuse = (): Promise<never> => Promise.reject(new Error("a report fetches nothing"));
const OFFLINE: Loader = { load: refuse, sanitize: refuse, http: refuse, file: refuse };

function inPageInk(value: unknown): unknown {
  return typeof value === "string" && INK.test(value) ? "currentColor" : value;
}

interface Fit {
  /** How many pixels wider the plots must be. */
  readonly extra: number;
  readonly narrow: boolean;
}

/** A copy of `spec` in the page's ink, fitted to the page. Data is left as it is. */
function adapt(spec: unknown, fit: Fit, key = ""): unknown {
  if (Array.isArray(spec)) {
    if (key === "range") return spec.map(inPageInk);
    if (key === "tooltip") return spec;
    return spec.map((item) =>
      adapt(item, { ...fit, extra: fit.extra / (key === "hconcat" ? spec.length : 1) }),
    );
  }
  if (typeof spec !== "object" || spec === null || key === "data" || key === "datasets") return spec;
  const columns = fit.narrow ? 1 : Number((spec as Spec).columns ?? 1);
  const entries = Object.entries(spec).map(([name, value]) => {
    if (name === "columns") return [name, columns];
    if (name === "spec") return [name, adapt(value, { ...fit, extra: fit.extra / columns }, name)];
    if (key === "mark")
      return [name, name === "fontSize" ? Math.max(LEAST_FONT, Number(value)) : inPageInk(value)];
    if (name === "width" && typeof value === "number")
      return [name, Math.max(LEAST_PLOT_WIDTH, value + fit.extra)];
    if (fit.narrow && name === "title" && typeof value === "string")
      return [name, value.match(TITLE_LINE) ?? value];
    if (fit.narrow && key === "height" && name === "step")
      return [name, Math.max(NARROW_STEP, Number(value))];
    return [name, adapt(value, fit, name)];
  });
  return Object.fromEntries(entries);
}

function draw(element: HTMLElement, spec: Spec, fit: Fit): Promise<Result> {
  const config = (spec.config ?? {}) as Record<string, object>;
  const narrow = fit.narrow && {
    axis: { ...config.axis, labelOverlap: true, labelSeparation: 6 },
    axisYDiscrete: { labelExpr: LABEL_LINES, labelOverlap: false, labelLineHeight: 11 },
    header: { ...config.header, labelOrient: "top", labelAnchor: "start", labelAngle: 0 },
    legend: {
      ...config.legend,
      orient: "bottom",
      symbolDirection: "vertical",
      gradientDirection: "horizontal",
    },
  };
  const fitted = {
    ...(adapt(spec, fit) as Spec),
    // The page writes the title, so that it can wrap. `usermeta` could change the options below.
    title: undefined,
    usermeta: undefined,
    config: {
      ...config,
      ...narrow,
      rule: { color: "currentColor", ...config.rule },
      text: { color: "currentColor", ...config.text },
      background: null,
      padding: 4,
      font: getComputedStyle(element).fontFamily,
    },
  };
  // `ast` has Vega interpret a chart's expressions, where it would otherwise compile them as code.
  const options = { mode: "vega-lite", renderer: "svg", actions: false, ast: true, loader: OFFLINE } as const;
  return embed(element, fitted as unknown as VisualizationSpec, options);
}

/** Labels and legends take a width that is known only once drawn, so the chart is drawn twice. */
async function drawToWidth(element: HTMLElement, spec: Spec, narrow: boolean): Promise<void> {
  const spare = (): number =>
    element.clientWidth - Number(element.querySelector("svg")?.getAttribute("width"));
  const trial = await draw(element, spec, { extra: 0, narrow });
  const extra = spare();
  trial.finalize();
  await draw(element, spec, { extra, narrow });
  // Long labels have left no room, and shrinking the drawing would shrink its text.
  if (spare() < -SLACK && !narrow) await drawToWidth(element, spec, true);
}

function titleLines({ title }: Spec): string[] {
  const { text, subtitle } = (title instanceof Object ? title : { text: title }) as Spec;
  return [[text ?? ""].flat().join(" "), ...[subtitle ?? []].flat().map(String)];
}

export function Chart({ spec }: { spec: object }): JSX.Element {
  const plot = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState("");
  const [isDrawn, setDrawn] = useState(false);
  const { width } = useSize(plot);
  const drawing = useRef(Promise.resolve());
  const drawnWidth = useRef(0);
  useEffect(() => {
    // Printing does not wait for a drawing, so the one on the screen is never wider than the paper.
    if (width === drawnWidth.current || matchMedia("print").matches) return;
    drawnWidth.current = width;
    drawing.current = drawing.current
      .then(() => drawToWidth(plot.current as HTMLElement, spec as Spec, width < NARROW))
      .catch((error) => setFailure(`This chart cannot be drawn: ${messageOf(error)}`))
      .then(() => setDrawn(true));
  }, [width]);
  const [title, ...subtitles] = titleLines(spec as Spec);
  return (
    <figure class="panel chart">
      <figcaption>
        <h3>{title}</h3>
        <p class="faint">{failure || subtitles.join(" · ").replace(RUNS_ON, "$1")}</p>
      </figcaption>
      <div class="plot" aria-busy={!isDrawn} ref={plot} />
    </figure>
  );
}
