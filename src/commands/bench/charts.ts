import { against, type Basis } from "../../report/basis.js";
import { CHART_WIDTH, chartOf, PALETTE } from "../../report/chart.js";
import { printable } from "../../report/format.js";
import type { Chart } from "../../report/presentation.js";
import type { BotSummary } from "../simulation/bot-result.js";

const MOST_BARS = 90;
const [WON, NOT_WON] = ["won", "not won"];

/** The narrowest of 1, 2, 5, 10, 20... that covers the scores with few enough bars. */
function binWidthFor(results: readonly BotSummary[]): number {
  const scored = results.filter(({ histogram }) => histogram.length > 0);
  const range = Math.max(
    0,
    ...scored.map((bot) => bot.maxScore - Math.min(...scored.map(({ minScore }) => minScore))),
  );
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find((candidate) => range / candidate <= MOST_BARS);
    if (width !== undefined) return width;
  }
}

function binsOf({ bot, histogram }: BotSummary, order: number, width: number): object[] {
  const games = histogram.reduce((total, { count }) => total + count, 0);
  const bins = new Map<string, { highest: number; result?: string; count: number }>();
  for (const { score, count, wins } of histogram) {
    // A bar ends at 0, since that is where many games' losses end.
    const highest = Math.ceil(score / width) * width + 0;
    const parts: [string | undefined, number][] =
      wins === undefined
        ? [[undefined, count]]
        : [
            [WON, wins],
            [NOT_WON, count - wins],
          ];
    for (const [result, part] of parts.filter(([, part]) => part > 0)) {
      const key = `${highest} ${result}`;
      bins.set(key, { highest, result, count: (bins.get(key)?.count ?? 0) + part });
    }
  }
  return [...bins.values()].map(({ highest, result, count }) => ({
    bot: printable(bot),
    order,
    result,
    // A bar is centred on the whole numbers that it holds.
    from: highest - width + 0.5,
    to: highest + 0.5,
    scores: width === 1 ? `${highest}` : `${highest - width + 1} to ${highest}`,
    games: count,
    share: count / games,
  }));
}

/** Each bot's scores, one under the other. A one-player game's wins have a colour of their own. */
export function scoreChart(results: readonly BotSummary[], basis: Basis, scoreLabel: string): Chart {
  const width = binWidthFor(results);
  const knowsWins = results.every(({ histogram }) => histogram.every(({ wins }) => wins !== undefined));
  const byResult = {
    field: "result",
    type: "nominal",
    scale: { domain: [NOT_WON, WON] as string[], range: [PALETTE[1], PALETTE[0]] as string[] },
    legend: { title: null, orient: "top" },
  } as const;
  return chartOf(
    "scores",
    { basis, topic: `scores${against(basis)}` },
    {
      data: { values: results.flatMap((bot, order) => binsOf(bot, order, width)) },
      facet: {
        row: {
          field: "bot",
          type: "nominal",
          sort: { field: "order" },
          title: null,
          header: { labelOrient: "top", labelAnchor: "start", labelFontWeight: "bold", labelPadding: 12 },
        },
      },
      spec: {
        width: CHART_WIDTH,
        height: 90,
        mark: { type: "bar", binSpacing: 0.5 },
        encoding: {
          x: {
            field: "from",
            type: "quantitative",
            bin: "binned",
            title: scoreLabel,
            axis: { tickMinStep: 1, format: "d", tickCount: 10 },
          },
          x2: { field: "to" },
          y: {
            field: "share",
            type: "quantitative",
            stack: "zero",
            title: "Share of games",
            axis: { format: "~%", tickCount: 3 },
          },
          ...(knowsWins && { color: byResult }),
          tooltip: [
            { field: "bot" },
            { field: "scores" },
            { field: "games", type: "quantitative", format: "," },
            { field: "share", type: "quantitative", format: ".2%" },
          ],
        },
      },
      resolve: { scale: { y: "independent" } },
    },
  );
}
