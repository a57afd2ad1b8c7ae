import {
  counted,
  formatCount,
  formatEstimate,
  formatRate,
  formatTable,
  printable,
} from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import type { Cell } from "../../run/csv.js";
import { describeRules, type ResolvedGame } from "../../run/load/resolve-game.js";
import type { BotResult } from "../experiment/bot-result.js";
import type { BenchResult } from "./analysis.js";
import { scoreChart, winRateChart } from "./charts.js";

type Columns<Value> = Readonly<Record<string, (bot: BotResult, result: BenchResult) => Value>>;

const SUMMARY: Columns<Cell> = {
  bot: (bot) => bot.bot,
  opponent: (_, result) => result.opponent ?? null,
  games: (bot) => bot.games,
  wins: (bot) => bot.wins,
  draws: (bot) => bot.draws,
  losses: (bot) => bot.losses,
  win_rate: (bot) => bot.winRate,
  win_rate_low: (bot) => bot.winRateLow,
  win_rate_high: (bot) => bot.winRateHigh,
  mean_score: (bot) => bot.meanScore,
  mean_score_low: (bot) => bot.meanScoreLow,
  mean_score_high: (bot) => bot.meanScoreHigh,
  standard_deviation: (bot) => bot.standardDeviation,
  min_score: (bot) => bot.minScore,
  p5: (bot) => bot.quantiles.p5,
  p25: (bot) => bot.quantiles.p25,
  p50: (bot) => bot.quantiles.p50,
  p75: (bot) => bot.quantiles.p75,
  p95: (bot) => bot.quantiles.p95,
  max_score: (bot) => bot.maxScore,
  first_seat_win_rate: (bot) => bot.firstSeatWinRate ?? null,
  first_seat_win_rate_low: (bot) => bot.firstSeatWinRateLow ?? null,
  first_seat_win_rate_high: (bot) => bot.firstSeatWinRateHigh ?? null,
  rounds: (bot) => bot.rounds,
  turn_limit_rounds: (bot) => bot.turnLimitRounds,
  forfeits: (bot) => bot.forfeits,
  opponent_forfeits: (bot) => bot.opponentForfeits,
};

function winRateText(bot: BotResult): string {
  return formatRate(bot.winRate, bot.winRateLow, bot.winRateHigh);
}

function scoreText(value: number): string {
  return Number.isNaN(value) ? "none" : String(Number(value.toFixed(1)));
}

const SHOWN: Columns<string> = {
  bot: (bot) => bot.bot,
  "win rate (95%)": winRateText,
  "mean score (95%)": (bot) => formatEstimate(bot.meanScore, bot.meanScoreLow, bot.meanScoreHigh),
  sd: (bot) => scoreText(bot.standardDeviation),
  "5% / 50% / 95%": ({ quantiles }) =>
    [quantiles.p5, quantiles.p50, quantiles.p95].map(scoreText).join(" / "),
};

function firstSeatText(bot: BotResult): string {
  return formatRate(bot.firstSeatWinRate ?? 0, bot.firstSeatWinRateLow ?? 0, bot.firstSeatWinRateHigh ?? 1);
}

const SHOWN_FOR_TWO: Columns<string> = { "first seat wins": firstSeatText };

function rowsOf<Value>(columns: Columns<Value>, result: BenchResult): Value[][] {
  return result.results.map((bot) => Object.values(columns).map((cell) => cell(bot, result)));
}

function describeSample({ results, sample, listedDeals, partial }: BenchResult): string {
  const { games } = results[0];
  const each = results.length > 1 ? " each" : "";
  const mark = partial ? " (partial)" : "";
  if (sample === "pair") return `${counted(games, "match", "matches")}${each}${mark}, in seat-swapped pairs`;
  const listed = listedDeals === undefined ? "" : ` on ${counted(listedDeals, "listed deal")}`;
  return `${counted(games, "game")}${each}${mark}${listed}${sample === "deal" ? ", with intervals by deal" : ""}`;
}

/** The run's notes have the totals. This is each bot's part. */
function footnotes({ results, opponent }: BenchResult): string[] {
  const cut = results.map(
    (bot) => `${printable(bot.bot)} ${formatCount(bot.turnLimitRounds)} of ${formatCount(bot.rounds)}`,
  );
  const gifts = results
    .filter((bot) => bot.opponentForfeits > 0)
    .map(
      (bot) =>
        `${printable(bot.bot)} won ${counted(bot.opponentForfeits, "game")} that its opponent forfeited.`,
    );
  const limit = results.some((bot) => bot.turnLimitRounds > 0)
    ? `Rounds that hit the turn limit: ${cut.join(", ")}.`
    : "No round hit the turn limit.";
  return opponent === undefined ? [] : [limit, ...gifts];
}

function findingOf({ results, opponent, sample }: BenchResult, { game }: ResolvedGame): string {
  const [one, many] = sample === "pair" ? ["match", "matches"] : ["game", "games"];
  const games = counted(results[0].games, `${game.title} ${one}`, `${game.title} ${many}`);
  // A bot wins half of its games against itself, which is no news.
  const rivals = results.filter(({ bot }) => bot !== opponent);
  if (rivals.length === 0) {
    const [mirror] = results;
    const score = formatEstimate(mirror.meanScore, mirror.meanScoreLow, mirror.meanScoreHigh);
    return `When ${opponent} plays itself, the first seat wins ${firstSeatText(mirror)} of ${games}, and the mean score is ${score}.`;
  }
  const [best, ...others] = rivals.toSorted((a, b) => b.winRate - a.winRate);
  const wins = `${best.bot} wins ${winRateText(best)} of ${games}${opponent === undefined ? "" : ` against ${opponent}`}`;
  if (others.length === 0) return `${wins}.`;
  const near = others.find((bot) => bot.winRateHigh >= best.winRateLow);
  const bots = rivals.length < results.length ? "other bots" : "bots";
  if (near === undefined) return `${wins}, the most of ${rivals.length} ${bots}.`;
  return `${wins}, ${near.winRate === best.winRate ? "level with" : "within the noise of"} ${near.bot}.`;
}

export function presentBench(result: BenchResult, game: ResolvedGame): Presentation {
  const sample = describeSample(result);
  const shown = result.opponent === undefined ? SHOWN : { ...SHOWN, ...SHOWN_FOR_TWO };
  const against = result.opponent === undefined ? "" : ` against ${result.opponent}`;
  const heading = printable(
    `${game.game.title}${against}, ${describeRules(game)}, seed "${result.seed}": ${sample}`,
  );
  const scores = result.results.flatMap(({ bot, histogram }) =>
    histogram.map(({ score, count }) => [bot, score, count]),
  );
  return {
    finding: findingOf(result, game),
    text: [
      heading,
      "",
      formatTable(Object.keys(shown), rowsOf(shown, result), "lllr"),
      ...footnotes(result),
    ].join("\n"),
    tables: [
      { file: "summary.csv", columns: Object.keys(SUMMARY), rows: rowsOf(SUMMARY, result) },
      { file: "scores.csv", columns: ["bot", "score", "count"], rows: scores },
    ],
    charts: [winRateChart(result, game, sample), scoreChart(result, game, sample)],
  };
}
