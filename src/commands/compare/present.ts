import { basisOf } from "../../report/basis.js";
import { chartOf } from "../../report/chart.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { fieldsOf, figureOf, formatFigure, negated } from "../../report/figure.js";
import { formatCount } from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import { shareBars } from "../../report/share-bars.js";
import { table } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import { countGames, seatingOf } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { CompareResult } from "./analysis.js";

const COUNT = { type: "count", only: "csv" } as const;

function findingOf(result: CompareResult, game: ResolvedGame, seats: number): string {
  const { differenceLow, differenceHigh, margin } = result;
  const [a, b] = [result.a.bot, result.b.bot];
  const gap = figureOf(result, "difference");
  const by = formatFigure("points", result.verdict === "weaker" ? negated(gap) : gap, " points");
  const after = `after ${countGames(result.games, game)}${seats > 2 ? ` against ${seats - 1} of them` : ""}`;
  const marginText = `the margin of ${formatFigure("points", margin)}`;
  const slight = Math.max(differenceHigh, -differenceLow) < margin ? ` That is less than ${marginText}.` : "";
  switch (result.verdict) {
    case "stronger":
      return `${a} is stronger than ${b}: its win rate is higher by ${by}, ${after}.${slight}`;
    case "weaker":
      return `${a} is weaker than ${b}: its win rate is lower by ${by}, ${after}.${slight}`;
    case "equal":
      return differenceLow === differenceHigh
        ? `${a} and ${b} are equal: they are the same bot, and it is exactly level with itself ${after}.`
        : `${a} and ${b} are equal: their win rates differ by ${by}, within ${marginText}, ${after}.`;
    case "undecided":
      return `It is undecided whether ${a} is stronger than ${b}: their win rates differ by ${by} ${after}.`;
  }
}

function roughly(count: number): string {
  return `about ${formatCount(Number(count.toPrecision(2)))}`;
}

function footnotes(result: CompareResult, seats: number): (string | false)[] {
  const { a, b, verdict, eloLow = 0, eloHigh = 0, gamesUnpaired, gamesFixed, sequential } = result;
  const toDecide = sequential
    ? "raise --max-games or --margin"
    : "play more games, or leave their number to the test";
  const place = formatFigure("number", figureOf(result, "meanPlace"));
  return [
    seats > 2 &&
      `${b.bot}'s win rate is for each of its seats. A fair share is ${formatFigure("rate", 1 / seats)}, and ${a.bot}'s mean place is ${place}.`,
    eloLow < eloHigh && `Elo difference: ${formatFigure("elo", figureOf(result, "elo"))}.`,
    gamesUnpaired !== null &&
      `Without common deals, this interval would take ${roughly(gamesUnpaired)} games.`,
    sequential &&
      gamesFixed !== null &&
      `Without early stopping, this margin would take ${roughly(gamesFixed)} games.`,
    verdict === "undecided" && !result.partial && `To decide it, ${toDecide}.`,
    sequential &&
      (verdict === "stronger" || verdict === "weaker") &&
      "To measure the difference more closely, give a count with --games.",
  ];
}

export function presentCompare(result: CompareResult, game: ResolvedGame): Presentation {
  const { a, b, margin, verdict } = result;
  const seats = Math.round(1 / (result.fairShare ?? 1));
  const design = seats === 1 ? " each, on the same deals" : `, ${seatingOf(game)}`;
  const stopping = result.sequential ? ", with intervals that allow for early stopping" : "";
  const basis = basisOf(game, result, `${countGames(result.games, game)}${design}${stopping}`);
  const sides = table({
    basis,
    rows: [a, b],
    columns: { bot: "text", winRate: "rate", wins: seats <= 2 && "count", draws: seats <= 2 && "count" },
  });
  const comparison = table({
    file: "comparison.csv",
    basis,
    rows: [
      {
        ...result,
        a: a.bot,
        b: b.bot,
        ...fieldsOf("aWinRate", { value: a.winRate, low: a.winRateLow, high: a.winRateHigh }),
        ...fieldsOf("bWinRate", { value: b.winRate, low: b.winRateLow, high: b.winRateHigh }),
        aForfeits: a.forfeits,
        bForfeits: b.forfeits,
      },
    ],
    columns: {
      a: { type: "text", title: "A" },
      b: { type: "text", title: "B" },
      verdict: "text",
      games: COUNT,
      difference: "points",
      margin: { type: "points", only: "csv" },
      elo: seats === 2 && { type: "elo", title: "Elo" },
      aWinRate: { type: "rate", title: "A wins" },
      aForfeits: COUNT,
      bWinRate: { type: "rate", title: "B wins" },
      bForfeits: COUNT,
      gamesUnpaired: COUNT,
      gamesFixed: COUNT,
      fairShare: seats > 2 && "rate",
      meanPlace: seats > 2 && { type: "number", title: "A's mean place" },
    },
  });
  const pairs = table({
    file: "pairs.csv",
    basis,
    raw: true,
    rows: result.pairs,
    columns: { lead: "number", count: "count" },
  });
  const finding = findingOf(result, game, seats);
  return {
    finding,
    text: textOf(finding, sides, footnotes(result, seats)),
    tables: [comparison, pairs],
    charts: [
      intervalChart(comparison, {
        name: "difference",
        topic: `${a.bot} minus ${b.bot}`,
        lines: [`Verdict: ${verdict}. Differences in the grey band are below the margin`],
        by: "a",
        value: "difference",
        dots: true,
        reference: 0,
        band: [-margin, margin],
      }),
      chartOf(
        "pairs",
        { basis, topic: `${a.bot} and ${b.bot}, deal by deal` },
        shareBars(
          result.pairs.map(({ lead, count }) => ({ name: formatFigure("number", lead), count })),
          {
            x: `Wins of ${a.bot} minus wins of ${seats > 2 ? "each " : ""}${b.bot}, on one deal`,
            y: "Share of deals",
          },
        ),
      ),
    ],
  };
}
