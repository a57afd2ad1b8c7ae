import { BOT_ROWS, CHART_WIDTH, chart, PALETTE } from "../../report/chart.js";
import { winsText, worthText } from "../../report/guide-card.js";
import type { Chart } from "../../report/presentation.js";
import { countGames } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { GuideResult } from "./analysis.js";

export function linesChart(result: GuideResult, game: ResolvedGame): Chart {
  const values = result.lines.map((line, index) => ({
    line: `${index + 1}. ${line.name}`,
    instead: line.instead,
    points: 100 * line.worth,
    low: 100 * line.worthLow,
    high: 100 * line.worthHigh,
    end: 100 * Math.max(0, line.worthHigh),
    label: worthText(line),
  }));
  const x = {
    type: "quantitative",
    title: "Points of win rate lost without it, with the 95% interval",
  } as const;
  const lines = [
    `The whole card ${winsText(result, game.game)}`,
    `${countGames(result.lineGames, game)} for each line`,
  ];
  return chart(
    "lines",
    { game, topic: "what each line of the card is worth", lines },
    {
      data: { values },
      width: CHART_WIDTH - 80,
      height: { step: 24 },
      encoding: {
        y: { ...BOT_ROWS, field: "line" },
        tooltip: [{ field: "line" }, { field: "instead" }, { field: "label", title: "points" }],
      },
      layer: [
        { mark: { type: "bar", color: PALETTE[5] }, encoding: { x: { field: "points", ...x } } },
        {
          mark: { type: "rule", color: "#222" },
          encoding: { x: { field: "low", ...x }, x2: { field: "high" } },
        },
        {
          mark: { type: "text", align: "left", dx: 6, color: "#222" },
          encoding: { x: { field: "end", ...x }, text: { field: "label" } },
        },
      ],
    },
  );
}
