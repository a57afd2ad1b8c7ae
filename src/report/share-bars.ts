import type { TopLevelSpec } from "vega-lite";
import { CHART_WIDTH } from "./chart.js";

const HEIGHT = 220;
/** Beyond this many bars, figures above them would collide. */
const MOST_LABELLED = 16;

export interface Bar {
  readonly name: string | number;
  readonly count: number;
}

/** A bar for each name, as tall as its share of all the counts. */
export function shareBars(bars: readonly Bar[], titles: { x: string; y: string }): TopLevelSpec {
  const total = bars.reduce((sum, { count }) => sum + count, 0);
  const values = bars.map((bar) => ({ ...bar, share: bar.count / Math.max(1, total) }));
  const text = { mark: { type: "text", dy: -7, fontSize: 10, color: "#222" } as const };
  const labels = {
    ...text,
    encoding: { text: { field: "share", type: "quantitative", format: ".1%" } as const },
  };
  return {
    data: { values },
    width: CHART_WIDTH,
    height: HEIGHT,
    encoding: {
      x: {
        field: "name",
        type: "ordinal",
        sort: null,
        title: titles.x,
        axis: { labelAngle: 0, labelOverlap: true },
      },
      y: { field: "share", type: "quantitative", title: titles.y, axis: { format: "~%", tickCount: 5 } },
      tooltip: [
        { field: "name", title: titles.x },
        { field: "count", type: "quantitative", format: "," },
        { field: "share", type: "quantitative", format: ".2%" },
      ],
    },
    layer: [{ mark: "bar" }, ...(bars.length <= MOST_LABELLED ? [labels] : [])],
  };
}

/** A bar for each whole number in a range, with those that `counts` lacks left empty. */
export function barsBetween(first: number, last: number, counts: ReadonlyMap<number, number>): Bar[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => ({
    name: first + offset,
    count: counts.get(first + offset) ?? 0,
  }));
}
