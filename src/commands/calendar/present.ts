import { counted, formatCount, formatRate, formatTable, printable } from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import { headingOf } from "../../report/wording.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { VERSION } from "../../run/package.js";
import { wilson } from "../../stats/intervals.js";
import { CALENDAR_FILES, type CalendarResult, MOST_CANDIDATES } from "./analysis.js";
import { calendarChart } from "./chart.js";
import { WEEKDAYS } from "./week.js";

const CALENDAR_FORMAT = 1;
/** The points within which a day counts as near, unless the tolerance is wider. */
const NEAR = 0.05;
/** Rates are exact fractions, and 0.55 - 0.5 is a hair over 0.05 in binary. */
const ROUNDING = 1e-9;
const MOST_NAMED_DATES = 5;

function points(rate: number): string {
  return String(Number((100 * rate).toFixed(1)));
}

function weekdaysOf({ days, tries }: CalendarResult) {
  return WEEKDAYS.flatMap((weekday) => {
    const own = days.filter((day) => day.weekday === weekday);
    if (own.length === 0) return [];
    const rates = own.map(({ winRate }) => winRate);
    const wins = rates.reduce((total, rate) => total + Math.round(rate * tries), 0);
    const rate = wilson(wins, own.length * tries);
    return {
      weekday,
      days: own.length,
      target: own[0].target,
      rate,
      lowest: Math.min(...rates),
      highest: Math.max(...rates),
    };
  });
}

function findingOf({ days, player, tries, tolerance }: CalendarResult): string {
  const near = Math.max(NEAR, tolerance);
  const count = days.filter(({ winRate, target }) => Math.abs(winRate - target) <= near + ROUNDING).length;
  const span = `${counted(days.length, "day")} from ${days[0].date}`;
  return `On ${formatCount(count)} of ${span}, ${player} wins within ${points(near)} points of the day's target, in ${counted(tries, "fresh try", "fresh tries")} a day.`;
}

function adviceOf({ days }: CalendarResult): string[] {
  const missed = days.filter(({ reached }) => !reached).map(({ date }) => date);
  if (missed.length === 0) return [];
  const dates =
    missed.slice(0, MOST_NAMED_DATES).join(", ") + (missed.length > MOST_NAMED_DATES ? " and more" : "");
  return [
    `NOT REACHED on ${counted(missed.length, "day")} (${dates}): each has the nearest of ${formatCount(MOST_CANDIDATES)} deals. ` +
      "Choose a less extreme rate in --week, another --player or a wider --tolerance.",
  ];
}

/** It holds no times, and a day stands on a line of its own, so that a longer calendar only adds lines. */
function jsonOf({ game, rules, seed, player, week, tolerance, tries, days }: CalendarResult): string {
  const about = {
    format: CALENDAR_FORMAT,
    version: VERSION,
    game,
    rules,
    seed,
    player,
    week,
    tolerance,
    tries,
  };
  const lines = days.map((day) => `    ${JSON.stringify({ ...day, cards: day.deal.split(" ") })}`);
  const fields = Object.entries(about).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  return `{\n${fields.join("")}  "days": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

export function presentCalendar(result: CalendarResult, game: ResolvedGame): Presentation {
  const finding = findingOf(result);
  const weekdays = weekdaysOf(result);
  const table = formatTable(
    ["weekday", "days", "target", `${result.player} wins (95%)`, "hardest day", "easiest day"],
    weekdays.map(({ weekday, days, target, rate, lowest, highest }) => [
      weekday,
      formatCount(days),
      `${points(target)}%`,
      formatRate(rate.value, rate.low, rate.high),
      ...[lowest, highest].map((end) => `${Math.round(100 * end)}%`),
    ]),
    "lrrlrr",
  );
  return {
    finding,
    text: [
      headingOf(game, result, `${counted(result.games, "game")} in all`),
      printable(finding),
      table,
      ...adviceOf(result),
      `Every deal can be won. ${CALENDAR_FILES.json} has them for an app, and ${CALENDAR_FILES.csv} for a spreadsheet.`,
    ].join("\n\n"),
    tables: [
      {
        file: CALENDAR_FILES.weekdays,
        columns: [
          "weekday",
          "days",
          "target_rate",
          "win_rate",
          "win_rate_low",
          "win_rate_high",
          "lowest_rate",
          "highest_rate",
        ],
        rows: weekdays.map(({ weekday, days, target, rate, lowest, highest }) => [
          weekday,
          days,
          target,
          rate.value,
          rate.low,
          rate.high,
          lowest,
          highest,
        ]),
      },
      {
        file: CALENDAR_FILES.csv,
        columns: ["date", "deal", "target", "win_rate", "win_rate_low", "win_rate_high"],
        rows: result.days.map((day) => [
          day.date,
          day.deal,
          day.target,
          day.winRate,
          day.winRateLow,
          day.winRateHigh,
        ]),
      },
    ],
    charts: [calendarChart(result, game)],
    files: { [CALENDAR_FILES.json]: jsonOf(result) },
  };
}
