import { formatCount, formatRate, formatTable, printable } from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import { countGames, headingOf } from "../../report/wording.js";
import type { Cell } from "../../run/csv.js";
import { formatChanges } from "../../run/input/settings.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import type { SweepPoint, SweepResult } from "./analysis.js";
import { MEAN_SCORE, measureText, sweepCharts, WIN_RATE } from "./charts.js";

/** These follow a column for each swept key. */
const COLUMNS = {
  games: "games",
  wins: "wins",
  draws: "draws",
  win_rate: "winRate",
  win_rate_low: "winRateLow",
  win_rate_high: "winRateHigh",
  mean_score: "meanScore",
  mean_score_low: "meanScoreLow",
  mean_score_high: "meanScoreHigh",
  first_seat_win_rate: "firstSeatWinRate",
  first_seat_win_rate_low: "firstSeatWinRateLow",
  first_seat_win_rate_high: "firstSeatWinRateHigh",
  turn_limit_rounds: "turnLimitRounds",
  forfeits: "forfeits",
  opponent_forfeits: "opponentForfeits",
} as const satisfies Record<string, keyof SweepPoint>;

function rateAt(point: SweepPoint): string {
  return `${measureText(WIN_RATE, point)} at ${formatChanges(point.values, {})}`;
}

function findingOf({ bot, opponent, points, best }: SweepResult, game: ResolvedGame): string {
  const against = opponent === undefined ? "" : ` against ${opponent}`;
  if (best !== undefined) {
    const highest = Math.max(...points.map(({ winRate }) => winRate));
    const level = points.filter(({ winRate }) => winRate === highest).length;
    const where = formatChanges(best.values, {});
    const again = `${measureText(WIN_RATE, best)} of ${countGames(best.games, game)}${against}`;
    if (level === 1) return `${bot} won most at ${where}. Played again on fresh deals, that wins ${again}.`;
    const tie =
      level === points.length
        ? `won equally often at all ${level} points`
        : `tied for its most wins at ${level} points`;
    return `${bot} ${tie}. Played again on fresh deals, the first of them, ${where}, wins ${again}.`;
  }
  // The ends are named, not the extremes, which would be picked for their luck.
  const ends = new Set([points[0], points[points.length - 1]]);
  return `${bot} wins ${[...ends].map(rateAt).join(" and ")}${against}, with ${countGames(points[0].games, game)} at each point.`;
}

function tableOf({ axes, points, opponent, partial }: SweepResult): string {
  const columns: [title: string, cell: (point: SweepPoint) => string][] = [
    ["win rate (95%)", (point) => measureText(WIN_RATE, point)],
    ["mean score (95%)", (point) => measureText(MEAN_SCORE, point)],
  ];
  if (opponent !== undefined && axes.some(({ kind }) => kind === "switch")) {
    columns.push([
      "first seat wins",
      (point) =>
        formatRate(
          point.firstSeatWinRate ?? 0,
          point.firstSeatWinRateLow ?? 0,
          point.firstSeatWinRateHigh ?? 1,
        ),
    ]);
  }
  if (partial) columns.push(["games", (point) => formatCount(point.games)]);
  if (points.some((point) => point.forfeits + point.opponentForfeits > 0))
    columns.push(["forfeits, and the opponent's", (point) => `${point.forfeits}, ${point.opponentForfeits}`]);
  return formatTable(
    [...axes.map(({ key }) => key), ...columns.map(([title]) => title)],
    points.map((point) => [
      ...axes.map(({ key }) => String(point.values[key])),
      ...columns.map(([, cell]) => cell(point)),
    ]),
  );
}

export function presentSweep(result: SweepResult, game: ResolvedGame): Presentation {
  const { axes, points } = result;
  const sample = `${countGames(points[0].games, game, result.partial)} at each point, on the same deals`;
  const finding = findingOf(result, game);
  const row = (point: SweepPoint): Cell[] => [
    ...axes.map(({ key }) => point.values[key]),
    ...Object.values(COLUMNS).map((field) => point[field] ?? null),
  ];
  return {
    finding,
    text: [headingOf(game, result, sample), "", tableOf(result), "", printable(finding)].join("\n"),
    tables: [
      {
        file: "sweep.csv",
        columns: [...axes.map(({ key }) => key), ...Object.keys(COLUMNS)],
        rows: points.map(row),
      },
    ],
    charts: sweepCharts(result, game, sample),
  };
}
