import { against, type Basis, basisOf } from "../../report/basis.js";
import { intervalChart } from "../../report/estimate-charts.js";
import { estimateText, formatFigure } from "../../report/figure.js";
import { counted, formatCount } from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import { csvOf, tableOf } from "../../report/table.js";
import { crossed, textOf } from "../../report/text.js";
import { countGames, seatingOf } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { WithSummary } from "../simulation/analysis.js";
import type { BenchFindings } from "./analysis.js";
import { scoreChart } from "./charts.js";

function describeSample({ results, opponent, sample }: BenchFindings, game: ResolvedGame): string {
  const games = `${countGames(results[0].games, game)}${results.length > 1 ? " each" : ""}`;
  if (opponent !== undefined) return `${games}, ${seatingOf(game)}`;
  return sample === "deal" ? `${games}, with intervals by deal` : games;
}

/** The run's notes have the totals. This is each bot's part. */
function footnotes({ results }: BenchFindings): string[] {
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

function findingOf(
  { results, opponent, opponents }: BenchFindings,
  game: ResolvedGame,
  basis: Basis,
): string {
  const [{ games, seats = [], fairShare = 1 }] = results;
  const played = `${countGames(games, game)} of ${basis.game}`;
  const fair = seats.length > 2 ? `, where a fair share is ${formatFigure("rate", fairShare)}` : "";
  // A bot wins its fair share against itself, which is no news.
  const rivals = results.filter(({ bot }) => bot !== opponent || opponents !== undefined);
  if (rivals.length === 0) {
    const score = estimateText(results[0].meanScore);
    return `When ${opponent} plays itself, the first seat wins ${estimateText(seats[0].winRate)} of ${played}${fair}. The mean score is ${score}.`;
  }
  const [best, next] = rivals.toSorted((a, b) => b.winRate.value - a.winRate.value);
  const wins = `${best.bot} wins ${estimateText(best.winRate)} of ${played}${against(basis)}${fair}.`;
  if (next === undefined) return wins;
  if (next.winRate.value === best.winRate.value) return `${wins} So does ${next.bot}.`;
  const doubt = next.winRate.high >= best.winRate.low ? ", which is too close to tell them apart" : "";
  return `${wins} Next comes ${next.bot}, with ${estimateText(next.winRate)}${doubt}.`;
}

export function presentBench(result: WithSummary<BenchFindings>, game: ResolvedGame): Presentation {
  const { results } = result;
  const basis = basisOf(game, result, describeSample(result, game));
  const isCrowded = (results[0].seats?.length ?? 1) > 2;
  const summary = tableOf({
    file: "summary.csv",
    basis,
    rows: results.map(({ bot, ...row }) => ({ bot, opponent: basis.opponents, ...row, ...row.quantiles })),
    sortBy: "winRate",
    shown: {
      bot: true,
      winRate: true,
      fairShare: isCrowded && { type: "rate" },
      meanPlace: isCrowded,
      meanScore: true,
      standardDeviation: { only: "page" },
      p50: "median",
      firstSeatWinRate: result.opponent !== undefined && !isCrowded && "first seat wins",
    },
  });
  const seats = tableOf({
    file: "seats.csv",
    basis,
    rows: summary.sorted.flatMap(({ bot, games, seats = [] }) =>
      seats.map(({ seat, winRate }) => ({ bot, seat, games, winRate })),
    ),
    shown: { bot: "in the games of", seat: true, winRate: true },
  });
  const scores = results.flatMap(({ bot, histogram }) => histogram.map((bar) => ({ bot, ...bar })));
  const reference = results[0].fairShare;
  const lines = reference === undefined ? [] : ["The dashed line is a fair share"];
  return {
    finding: findingOf(result, game, basis),
    text: textOf(
      summary,
      isCrowded &&
        crossed(seats, {
          down: "bot",
          across: "seat",
          value: "winRate",
          titled: (seat) => `seat ${seat} wins`,
        }),
      footnotes(result),
    ),
    tables: isCrowded ? [summary, seats] : [summary],
    files: { "scores.csv": csvOf(scores, ["bot", "score", "count"]) },
    charts: [
      intervalChart(summary, {
        name: "win-rates",
        topic: "win rate",
        lines,
        by: "bot",
        value: "winRate",
        reference,
      }),
      scoreChart(summary.sorted, basis, game.game.scoreLabel),
    ],
  };
}
