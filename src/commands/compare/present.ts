import { basisOf } from "../../report/basis.js";
import { chartOf } from "../../report/chart.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { estimateText, formatFigure, negated } from "../../report/figure.js";
import { formatCount } from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import { shareBars } from "../../report/share-bars.js";
import { csvOf, tableOf } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import { countGames, seatingOf } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { WithSummary } from "../simulation/analysis.js";
import type { CompareFindings } from "./analysis.js";

function findingOf(result: WithSummary<CompareFindings>, game: ResolvedGame, seats: number): string {
  const { difference, margin } = result;
  const [a, b] = [result.a.bot, result.b.bot];
  const by = estimateText(result.verdict === "weaker" ? negated(difference) : difference);
  const after = `after ${countGames(result.games, game)}${seats > 2 ? ` against ${seats - 1} of them` : ""}`;
  const marginText = `the margin of ${formatFigure("points", margin)}`;
  const slight =
    Math.max(difference.high, -difference.low) < margin ? ` That is less than ${marginText}.` : "";
  switch (result.verdict) {
    case "stronger":
      return `${a} is stronger than ${b}: its win rate is higher by ${by}, ${after}.${slight}`;
    case "weaker":
      return `${a} is weaker than ${b}: its win rate is lower by ${by}, ${after}.${slight}`;
    case "equal":
      return difference.low === difference.high
        ? `${a} and ${b} are equal: they are the same bot, and it is exactly level with itself ${after}.`
        : `${a} and ${b} are equal: their win rates differ by ${by}, within ${marginText}, ${after}.`;
    case "undecided":
      return `It is undecided whether ${a} is stronger than ${b}: their win rates differ by ${by} ${after}.`;
  }
}

function roughly(count: number): string {
  return `about ${formatCount(Number(count.toPrecision(2)))}`;
}

function footnotes(result: WithSummary<CompareFindings>, seats: number): (string | false)[] {
  const { a, b, verdict, elo, meanPlace, gamesUnpaired, gamesFixed, sequential } = result;
  const toDecide = sequential
    ? "raise --max-games or --margin"
    : "play more games, or leave their number to the test";
  return [
    seats > 2 &&
      meanPlace !== undefined &&
      `${b.bot}'s win rate is for each of its seats. A fair share is ${formatFigure("rate", 1 / seats)}, and ${a.bot}'s mean place is ${estimateText(meanPlace)}.`,
    elo !== undefined && elo.low < elo.high && `Elo difference: ${estimateText(elo)}.`,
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

export function presentCompare(result: WithSummary<CompareFindings>, game: ResolvedGame): Presentation {
  const { a, b, margin, verdict } = result;
  const seats = Math.round(1 / (result.fairShare ?? 1));
  const design = seats === 1 ? " each, on the same deals" : `, ${seatingOf(game)}`;
  const stopping = result.sequential ? ", with intervals that allow for early stopping" : "";
  const basis = basisOf(game, result, `${countGames(result.games, game)}${design}${stopping}`);
  const sides = tableOf({
    basis,
    rows: [a, b],
    shown: { bot: true, winRate: true, wins: seats <= 2, draws: seats <= 2 },
  });
  const { games, difference, elo, gamesUnpaired, gamesFixed, fairShare, meanPlace } = result;
  const rates = { aWinRate: a.winRate, aForfeits: a.forfeits, bWinRate: b.winRate, bForfeits: b.forfeits };
  const rest = { gamesUnpaired, gamesFixed, ...(seats > 2 && { fairShare, meanPlace }) };
  const comparison = tableOf({
    file: "comparison.csv",
    basis,
    rows: [{ a: a.bot, b: b.bot, verdict, games, difference, margin, elo, ...rates, ...rest }],
    shown: {
      a: "A",
      b: "B",
      verdict: true,
      difference: true,
      elo: "Elo",
      aWinRate: "A wins",
      bWinRate: "B wins",
      fairShare: seats > 2 && { type: "rate" },
      meanPlace: seats > 2 && "A's mean place",
    },
  });
  const finding = findingOf(result, game, seats);
  return {
    finding,
    text: textOf(finding, sides, footnotes(result, seats)),
    tables: [comparison],
    files: { "pairs.csv": csvOf(result.pairs, ["lead", "count"]) },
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
