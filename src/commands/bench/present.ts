import { against, type Basis, basisOf } from "../../report/basis.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { figureOf, formatFigure, rateText } from "../../report/figure.js";
import { counted, formatCount } from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import { table } from "../../report/table.js";
import { crossed, textOf } from "../../report/text.js";
import { countGames, seatingOf } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { BenchResult } from "./analysis.js";
import { scoreChart } from "./charts.js";

const COUNT = { type: "count", only: "csv" } as const;
const NUMBER = { type: "number", only: "csv" } as const;

function describeSample({ results, opponent, sample }: BenchResult, game: ResolvedGame): string {
  const games = `${countGames(results[0].games, game)}${results.length > 1 ? " each" : ""}`;
  if (opponent !== undefined) return `${games}, ${seatingOf(game)}`;
  return sample === "deal" ? `${games}, with intervals by deal` : games;
}

/** The run's notes have the totals. This is each bot's part. */
function footnotes({ results }: BenchResult): string[] {
  const cut = results
    .filter(({ turnLimitRounds }) => turnLimitRounds > 0)
    .map((bot) => `${bot.bot} ${formatCount(bot.turnLimitRounds)} of ${formatCount(bot.rounds)}`);
  const gifts = results
    .filter(({ opponentForfeits }) => opponentForfeits > 0)
    .map(
      ({ bot, opponentForfeits }) => `An opponent of ${bot} forfeited ${counted(opponentForfeits, "game")}.`,
    );
  return cut.length === 0 ? gifts : [`Rounds that hit the turn limit: ${cut.join(", ")}.`, ...gifts];
}

function findingOf({ results, opponent, opponents }: BenchResult, game: ResolvedGame, basis: Basis): string {
  const [{ games, seats = [], fairShare = 1 }] = results;
  const played = `${countGames(games, game)} of ${basis.game}`;
  const fair = seats.length > 2 ? `, where a fair share is ${formatFigure("rate", fairShare)}` : "";
  // A bot wins its fair share against itself, which is no news.
  const rivals = results.filter(({ bot }) => bot !== opponent || opponents !== undefined);
  if (rivals.length === 0) {
    const score = formatFigure("number", figureOf(results[0], "meanScore"));
    return `When ${opponent} plays itself, the first seat wins ${rateText(seats[0])} of ${played}${fair}. The mean score is ${score}.`;
  }
  const [best, next] = rivals.toSorted((a, b) => b.winRate - a.winRate);
  const wins = `${best.bot} wins ${rateText(best)} of ${played}${against(basis)}${fair}.`;
  if (next === undefined) return wins;
  if (next.winRate === best.winRate) return `${wins} So does ${next.bot}.`;
  const doubt = next.winRateHigh >= best.winRateLow ? ", which is too close to tell them apart" : "";
  return `${wins} Next comes ${next.bot}, with ${rateText(next)}${doubt}.`;
}

export function presentBench(result: BenchResult, game: ResolvedGame): Presentation {
  const { results } = result;
  const basis = basisOf(game, result, describeSample(result, game));
  const seatCount = results[0].seats?.length ?? 1;
  const isCrowded = seatCount > 2;
  const summary = table({
    file: "summary.csv",
    basis,
    rows: results.map((bot) => ({ ...bot, ...bot.quantiles, opponent: basis.opponents })),
    sortBy: "winRate",
    columns: {
      bot: "text",
      opponent: { type: "text", only: "csv" },
      games: COUNT,
      wins: COUNT,
      draws: COUNT,
      losses: COUNT,
      winRate: "rate",
      fairShare: isCrowded && "rate",
      meanPlace: isCrowded && "number",
      meanScore: "number",
      standardDeviation: { type: "number", only: "page" },
      minScore: NUMBER,
      p5: NUMBER,
      p25: NUMBER,
      p50: { type: "number", title: "median" },
      p75: NUMBER,
      p95: NUMBER,
      maxScore: NUMBER,
      firstSeatWinRate: seatCount > 1 && {
        type: "rate",
        title: "first seat wins",
        only: isCrowded ? "csv" : undefined,
      },
      rounds: COUNT,
      turnLimitRounds: COUNT,
      forfeits: COUNT,
      opponentForfeits: COUNT,
    },
  });
  const ranked = results.toSorted((a, b) => b.winRate - a.winRate);
  const seats = table({
    file: "seats.csv",
    basis,
    rows: ranked.flatMap(({ bot, games, seats = [] }) =>
      seats.map((seat) => ({ bot, games, ...seat, name: `seat ${seat.seat} wins` })),
    ),
    columns: {
      bot: { type: "text", title: "in the games of" },
      seat: "count",
      name: { type: "text", csv: false, only: "csv" },
      games: COUNT,
      winRate: "rate",
    },
  });
  const scores = table({
    file: "scores.csv",
    basis,
    raw: true,
    rows: results.flatMap(({ bot, histogram }) => histogram.map((bar) => ({ bot, ...bar }))),
    columns: { bot: "text", score: "number", count: "count" },
  });
  const reference = results[0].fairShare;
  const lines = reference === undefined ? [] : ["The dashed line is a fair share"];
  return {
    finding: findingOf(result, game, basis),
    text: textOf(
      summary,
      isCrowded && crossed(seats, { down: "bot", across: "name", value: "winRate" }),
      footnotes(result),
    ),
    tables: [summary, ...(isCrowded ? [seats] : []), scores],
    charts: [
      intervalChart(summary, {
        name: "win-rates",
        topic: "win rate",
        lines,
        by: "bot",
        value: "winRate",
        reference,
      }),
      scoreChart(ranked, basis, game.game.scoreLabel),
    ],
  };
}
