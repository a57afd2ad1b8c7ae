import { CHART_WIDTH, chart, PALETTE } from "../../report/chart.js";
import { formatCount, formatEstimate, formatRate, formatTable, printable } from "../../report/format.js";
import type { Chart, Presentation } from "../../report/presentation.js";
import { countGames, formatElo, headingOf } from "../../report/wording.js";
import type { Cell } from "../../run/csv.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { ELO_LIMIT } from "../../stats/elo.js";
import type { Side } from "../experiment/contest.js";
import type { CompareResult } from "./analysis.js";

/** So that an interval's ends are not at the chart's edge. */
const AXIS_SLACK = 1.25;
/** Leads are at least a half apart. */
const BAR_REACH = 0.22;

function points(fraction: number): number {
  return Number((100 * fraction).toPrecision(12));
}

/** An end that just clears 0 decides the verdict, so it gets the digits that show it. */
export function formatPoints(value: number, low: number, high: number, unit = " percentage points"): string {
  const usual = formatEstimate(points(value), points(low), points(high), unit);
  const nearest = Math.abs(points(low > 0 ? low : high));
  const roundsToZero = /[( ]0(\.0+)?[ )]/.test(usual);
  if ((low <= 0 && high >= 0) || !roundsToZero) return usual;
  const [middle, from, to] = [value, low, high].map((each) =>
    points(each).toFixed(Math.ceil(-Math.log10(nearest))),
  );
  return `${middle}${unit} (${from} to ${to})`;
}

function differenceText({ difference, differenceLow, differenceHigh }: CompareResult): string {
  return formatPoints(difference, differenceLow, differenceHigh);
}

function findingOf(result: CompareResult, game: ResolvedGame): string {
  const { a, b, difference, differenceLow, differenceHigh, margin } = result;
  const after = `after ${countGames(result.games, game)}`;
  const marginText = `the margin of ${points(margin)}`;
  const slight =
    Math.max(differenceHigh, -differenceLow) < margin ? `, which is less than ${marginText},` : ",";
  switch (result.verdict) {
    case "stronger":
      return `${a.bot} is stronger than ${b.bot}: its win rate is higher by ${differenceText(result)}${slight} ${after}.`;
    case "weaker":
      return `${a.bot} is weaker than ${b.bot}: its win rate is lower by ${formatPoints(-difference, -differenceHigh, -differenceLow)}${slight} ${after}.`;
    case "equal":
      return differenceLow === differenceHigh
        ? `${a.bot} and ${b.bot} are equal: they are the same bot, and it is exactly level with itself ${after}.`
        : `${a.bot} and ${b.bot} are equal: their win rates differ by ${differenceText(result)}, within ${marginText}, ${after}.`;
    case "undecided":
      return `It is undecided whether ${a.bot} is stronger than ${b.bot}: their win rates differ by ${differenceText(result)} ${after}.`;
  }
}

function roughly(count: number): string {
  return `about ${formatCount(Number(count.toPrecision(2)))}`;
}

function footnotes(result: CompareResult): string[] {
  const { elo, eloLow = -ELO_LIMIT, eloHigh = ELO_LIMIT, gamesUnpaired, gamesFixed, sequential } = result;
  const isApart = result.verdict === "stronger" || result.verdict === "weaker";
  const isOpen = result.verdict === "undecided" && !result.partial;
  return [
    elo !== undefined && eloLow < eloHigh && `Elo difference: ${formatElo(elo, eloLow, eloHigh)}.`,
    gamesUnpaired !== null &&
      `Without common deals, this interval would take ${roughly(gamesUnpaired)} games.`,
    sequential &&
      gamesFixed !== null &&
      `Without early stopping, this margin would take ${roughly(gamesFixed)} games.`,
    isOpen &&
      (sequential
        ? "To decide it, raise --max-games or --margin."
        : "To decide it, play more games, or leave their number to the test."),
    sequential && isApart && "To measure the difference more closely, give a count with --games.",
  ].filter((line) => line !== false);
}

function differenceChart(result: CompareResult, game: ResolvedGame, sample: string): Chart {
  const { a, b, verdict } = result;
  const [value, low, high, margin] = [
    result.difference,
    result.differenceLow,
    result.differenceHigh,
    result.margin,
  ].map(points);
  const domain = [Math.min(low, -margin), Math.max(high, margin)].map((end) =>
    Math.max(-100, Math.min(100, end * AXIS_SLACK)),
  );
  const x = {
    type: "quantitative",
    scale: { domain },
    axis: { tickCount: 8 },
    title: "Difference in win rate, in percentage points, with its 95% interval",
  } as const;
  const lines = [sample, `Verdict: ${verdict}. Differences in the grey band are below the margin.`];
  return chart(
    "difference",
    { game, topic: `${a.bot} minus ${b.bot}`, lines },
    {
      data: {
        values: [{ value, low, high, from: -margin, to: margin, even: 0, label: differenceText(result) }],
      },
      width: CHART_WIDTH,
      height: 80,
      encoding: { tooltip: [{ field: "label", title: "difference" }] },
      layer: [
        {
          mark: { type: "rect", color: "#888", opacity: 0.2 },
          encoding: { x: { field: "from", ...x }, x2: { field: "to" } },
        },
        {
          mark: { type: "rule", color: "#888", strokeDash: [4, 3] },
          encoding: { x: { field: "even", ...x } },
        },
        {
          mark: { type: "rule", strokeWidth: 3 },
          encoding: { x: { field: "low", ...x }, x2: { field: "high" }, y: { value: 48 } },
        },
        {
          mark: { type: "circle", size: 140, opacity: 1 },
          encoding: { x: { field: "value", ...x }, y: { value: 48 } },
        },
        {
          mark: { type: "text", color: "#222" },
          encoding: { x: { field: "value", ...x }, y: { value: 28 }, text: { field: "label" } },
        },
      ],
    },
  );
}

function pairsChart({ a, b, pairs }: CompareResult, game: ResolvedGame, sample: string): Chart {
  const unit = game.game.seats === 2 ? "pair" : "deal";
  const widest = pairs.reduce((most, { lead }) => Math.max(most, Math.abs(lead)), 1);
  const leaders = [`${printable(b.bot)} ahead`, "level", `${printable(a.bot)} ahead`];
  return chart(
    "pairs",
    { game, topic: `${a.bot} and ${b.bot}, ${unit} by ${unit}`, lines: [sample] },
    {
      data: {
        values: pairs.map(({ lead, count }) => ({
          lead,
          from: lead - BAR_REACH,
          to: lead + BAR_REACH,
          count,
          leader: leaders[Math.sign(lead) + 1],
        })),
      },
      width: CHART_WIDTH,
      height: 200,
      mark: "bar",
      encoding: {
        x: {
          field: "from",
          type: "quantitative",
          bin: "binned",
          scale: { domain: [-widest - 2 * BAR_REACH, widest + 2 * BAR_REACH] },
          axis: { tickMinStep: 1, tickCount: 8, format: "d", grid: false },
          title: printable(`Wins of ${a.bot} minus wins of ${b.bot}, in one ${unit}`),
        },
        x2: { field: "to" },
        y: {
          field: "count",
          type: "quantitative",
          title: `Number of ${unit}s`,
          axis: { tickCount: 5, tickMinStep: 1 },
        },
        color: {
          field: "leader",
          type: "nominal",
          scale: { domain: leaders, range: [PALETTE[1], "#aaa", PALETTE[0]] },
          legend: { title: null, orient: "bottom" },
        },
        tooltip: [{ field: "lead" }, { field: "count", type: "quantitative", format: "," }],
      },
    },
  );
}

function sideCells(prefix: string, side: Side): Record<string, Cell> {
  return {
    [`${prefix}_win_rate`]: side.winRate,
    [`${prefix}_win_rate_low`]: side.winRateLow,
    [`${prefix}_win_rate_high`]: side.winRateHigh,
    [`${prefix}_forfeits`]: side.forfeits,
  };
}

export function presentCompare(result: CompareResult, game: ResolvedGame): Presentation {
  const { a, b } = result;
  const design = game.game.seats === 2 ? "in seat-swapped pairs" : "each, on the same deals";
  const sample = `${countGames(result.games, game, result.partial)} ${design}${result.sequential ? ", with intervals that allow for early stopping" : ""}`;
  const finding = findingOf(result, game);
  const shown = [a, b].map((side) => [
    side.bot,
    formatRate(side.winRate, side.winRateLow, side.winRateHigh),
    formatCount(side.wins),
    formatCount(side.draws),
  ]);
  const cells: Record<string, Cell> = {
    a: a.bot,
    b: b.bot,
    verdict: result.verdict,
    games: result.games,
    difference: result.difference,
    difference_low: result.differenceLow,
    difference_high: result.differenceHigh,
    margin: result.margin,
    elo: result.elo ?? null,
    elo_low: result.eloLow ?? null,
    elo_high: result.eloHigh ?? null,
    ...sideCells("a", a),
    ...sideCells("b", b),
    games_unpaired: result.gamesUnpaired,
    games_fixed: result.gamesFixed,
  };
  const table = formatTable(["bot", "win rate (95%)", "wins", "draws"], shown, "llrr");
  return {
    finding,
    text: [printable(finding), "", headingOf(game, result, sample), "", table, ...footnotes(result)].join(
      "\n",
    ),
    tables: [
      { file: "comparison.csv", columns: Object.keys(cells), rows: [Object.values(cells)] },
      {
        file: "pairs.csv",
        columns: ["lead", "count"],
        rows: result.pairs.map(({ lead, count }) => [lead, count]),
      },
    ],
    charts: [differenceChart(result, game, sample), pairsChart(result, game, sample)],
  };
}
