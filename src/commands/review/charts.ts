import { BOT_ROWS, CHART_WIDTH, chart, PALETTE } from "../../report/chart.js";
import { formatEstimate, printable } from "../../report/format.js";
import type { Chart } from "../../report/presentation.js";
import { countGames } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { PlayerReview } from "./findings.js";

const MOST_LEAKS = 10;
const PRICED = "Cost to an expert who took over";
const PROVED = "Gained when it was mended";

/** A chance of winning, in points of 100. */
export function formatPoints(value: number, low: number | null = null, high: number | null = null): string {
  return formatEstimate(100 * value, low && 100 * low, high && 100 * high);
}

export function leaksChart(name: string, player: PlayerReview, game: ResolvedGame): Chart {
  const values = player.leaks.slice(0, MOST_LEAKS).flatMap((leak) => {
    const bar = (measure: string, value: number, low: number | null, high: number | null): object => ({
      leak: printable(`${leak.kind}: ${leak.about}`),
      measure,
      points: 100 * value,
      low: 100 * (low ?? value),
      high: 100 * (high ?? value),
      end: 100 * Math.max(0, high ?? value),
      label: formatPoints(value, low, high),
    });
    const { worth, worthLow = null, worthHigh = null } = leak;
    const priced = bar(PRICED, leak.lostPerGame, leak.lostPerGameLow, leak.lostPerGameHigh);
    return worth === undefined ? [priced] : [priced, bar(PROVED, worth, worthLow, worthHigh)];
  });
  const measures = player.leaks.some(({ worth }) => worth !== undefined) ? [PRICED, PROVED] : [PRICED];
  const x = { type: "quantitative", title: "Points of win rate, with the 95% interval" } as const;
  return chart(
    name,
    { game, topic: `where ${player.name} loses`, lines: [countGames(player.games, game)] },
    {
      data: { values },
      width: CHART_WIDTH - 120,
      height: { step: 18 },
      encoding: {
        y: { ...BOT_ROWS, field: "leak", axis: { ...BOT_ROWS.axis, labelLimit: 0 } },
        yOffset: { field: "measure", sort: measures },
        tooltip: [{ field: "leak" }, { field: "measure" }, { field: "label", title: "points" }],
      },
      layer: [
        {
          mark: "bar",
          encoding: {
            x: { field: "points", ...x },
            color: {
              field: "measure",
              scale: { domain: measures, range: [PALETTE[5], PALETTE[1]] },
              legend: { title: null, orient: "bottom" },
            },
          },
        },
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
