import type { TopLevelSpec } from "vega-lite";
import { CHART_WIDTH } from "./chart.js";
import { formatFigure } from "./figure.js";

const HEIGHT = 220;
/** Over bars closer than this, in pixels, figures would collide. A page may draw the chart at any width. */
const LABEL_WIDTH = 36;
/** Up to this many, each one counted is a whole percentage point or more. */
const SMALL_TOTAL = 100;

export interface Bar {
  readonly name: string | number;
  readonly count: number;
}

/** A bar for each name, as tall as its share of all the counts. */
export function shareBars(bars: readonly Bar[], titles: { x: string; y: string }): TopLevelSpec {
  const total = bars.reduce((sum, { count }) => sum + count, 0);
  const values = bars.map((bar) => {
    const share = bar.count / Math.max(1, total);
    return {
      ...bar,
      share,
      label: formatFigure("rate", total <= SMALL_TOTAL ? Number(share.toFixed(2)) : share),
    };
  });
  const opacity = { expr: `width < ${bars.length * LABEL_WIDTH} ? 0 : 1` };
  const labels = {
    mark: { type: "text", dy: -7, fontSize: 11, color: "#222", opacity },
    encoding: {
      text: { field: "label" },
    },
  } as const;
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
        { field: "label", title: "share" },
      ],
    },
    layer: [{ mark: "bar" }, labels],
  };
}

/** A bar for each whole number in a range, with those that `counts` lacks left empty. */
export function barsBetween(first: number, last: number, counts: ReadonlyMap<number, number>): Bar[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => ({
    name: first + offset,
    count: counts.get(first + offset) ?? 0,
  }));
}
