import type { Basis } from "../../report/basis.js";
import { CHART_WIDTH, chartOf, PALETTE } from "../../report/chart.js";
import type { Chart } from "../../report/presentation.js";
import type { CalendarResult } from "./analysis.js";
import { WEEKDAYS } from "./week.js";

const [BLUE, , , VERMILION] = PALETTE;
const HEIGHT = 300;
/** The share of a weekday's column that its dates fill. */
const FILLED = 0.8;

/** A column for each weekday, with its dates from left to right around the line of its target. */
export function calendarChart({ days, player }: CalendarResult, basis: Basis): Chart {
  const values = WEEKDAYS.flatMap((weekday, column) =>
    days
      .filter((day) => day.weekday === weekday)
      .map(({ deal: _, ...day }, week, all) => ({
        ...day,
        place: column + FILLED * ((week + 0.5) / all.length - 0.5),
        left: column - FILLED / 2,
        right: column + FILLED / 2,
      })),
  );
  const names = JSON.stringify(WEEKDAYS.map((name) => name.slice(0, 3)));
  const x = {
    field: "place",
    type: "quantitative" as const,
    title: `Weekday, with its dates from left to right (${days[0].date} to ${days[days.length - 1].date})`,
    scale: { domain: [-0.5, WEEKDAYS.length - 0.5], nice: false, zero: false },
    axis: {
      values: [...WEEKDAYS.keys()],
      labelExpr: `${names}[datum.value]`,
      grid: false,
      ticks: false,
      labelPadding: 6,
    },
  };
  const y = {
    field: "winRate",
    type: "quantitative" as const,
    title: "Win rate on the day's deal, with its 95% interval",
    scale: { domain: [0, 1] },
    axis: { format: "%" },
  };
  const color = { condition: { test: "datum.reached", value: BLUE }, value: VERMILION };
  const missed = days.some(({ reached }) => !reached) ? " Red: the target was not reached." : "";
  return chartOf(
    "calendar",
    {
      basis,
      topic: `a deal for each day, for ${player}`,
      lines: [`Black: the weekday's target.${missed}`],
    },
    {
      data: { values },
      width: CHART_WIDTH,
      height: HEIGHT,
      layer: [
        {
          mark: { type: "rule", opacity: 0.3 },
          encoding: { x, y: { ...y, field: "winRateLow" }, y2: { field: "winRateHigh" }, color },
        },
        {
          mark: { type: "circle", opacity: 1, size: days.length > 100 ? 10 : 30 },
          encoding: {
            x,
            y,
            color,
            tooltip: [
              { field: "date" },
              { field: "winRate", title: "win rate", type: "quantitative", format: ".1%" },
            ],
          },
        },
        {
          mark: { type: "rule", color: "black" },
          encoding: { x: { ...x, field: "left" }, x2: { field: "right" }, y: { ...y, field: "target" } },
        },
      ],
    },
  );
}
