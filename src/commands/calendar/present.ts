import { type Basis, basisOf } from "../../report/basis.js";
import { curveChart } from "../../report/estimate-charts.js";
import { formatFigure } from "../../report/figure.js";
import { counted, formatCount } from "../../report/format.js";
import type { Presentation } from "../../report/presentation.js";
import { csvOf, tableOf } from "../../report/table.js";
import { textOf } from "../../report/text.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { VERSION } from "../../run/package.js";
import { flat } from "../../stats/estimate.js";
import { wilson } from "../../stats/intervals.js";
import type { WithSummary } from "../simulation/analysis.js";
import { CALENDAR_FILES, type CalendarFindings } from "./analysis.js";
import { CANDIDATES } from "./days.js";
import { daysBetween, WEEKDAYS } from "./week.js";

type CalendarResult = WithSummary<CalendarFindings>;

const CALENDAR_FORMAT = 1;
/** The points within which a day counts as near, unless the tolerance is wider. */
const NEAR = 0.05;
/** Rates are exact fractions, and 0.55 - 0.5 is a hair over 0.05 in binary. */
const ROUNDING = 1e-9;
const MOST_NAMED_DATES = 5;

function weekdayTable({ days, tries, player }: CalendarResult, basis: Basis) {
  const rows = WEEKDAYS.flatMap((weekday) => {
    const own = days.filter((day) => day.weekday === weekday);
    if (own.length === 0) return [];
    const rates = own.map(({ winRate }) => winRate.value);
    const wins = rates.reduce((total, rate) => total + Math.round(rate * tries), 0);
    return {
      weekday,
      days: own.length,
      targetRate: own[0].target,
      winRate: wilson(wins, own.length * tries),
      lowestRate: Math.min(...rates),
      highestRate: Math.max(...rates),
    };
  });
  return tableOf({
    file: CALENDAR_FILES.weekdays,
    basis,
    rows,
    shown: {
      weekday: true,
      days: true,
      targetRate: { type: "rate", title: "target" },
      winRate: `${player} wins`,
      lowestRate: { type: "rate", title: "hardest day" },
      highestRate: { type: "rate", title: "easiest day" },
    },
  });
}

function chartOfDays({ days, player }: CalendarResult, basis: Basis) {
  const rows = days.map(({ date, weekday, target, winRate }) => ({
    day: daysBetween(days[0].date, date) + 1,
    target: `${weekday.slice(0, 3)} ${formatFigure("rate", target)}`,
    winRate,
  }));
  const table = tableOf({
    basis,
    rows,
    shown: { day: `Day (1 is ${days[0].date})`, winRate: true },
  });
  const topic = `a deal for each day, for ${player}`;
  return curveChart(table, {
    name: "calendar",
    topic,
    by: "day",
    series: "target",
    value: "winRate",
    apart: true,
  });
}

function findingOf({ days, player, tries, tolerance }: CalendarResult): string {
  const near = Math.max(NEAR, tolerance);
  const count = days.filter(
    ({ winRate, target }) => Math.abs(winRate.value - target) <= near + ROUNDING,
  ).length;
  const span = `${counted(days.length, "day")} from ${days[0].date}`;
  return `On ${formatCount(count)} of ${span}, ${player} wins within ${formatFigure("points", near, " points")} of the day's target, in ${counted(tries, "fresh try", "fresh tries")} a day.`;
}

function adviceOf({ days }: CalendarResult): string | undefined {
  const missed = days.filter(({ reached }) => !reached).map(({ date }) => date);
  if (missed.length === 0) return undefined;
  const dates =
    missed.slice(0, MOST_NAMED_DATES).join(", ") + (missed.length > MOST_NAMED_DATES ? " and more" : "");
  return (
    `NOT REACHED on ${counted(missed.length, "day")} (${dates}): each has the nearest of ${formatCount(CANDIDATES)} deals. ` +
    "Choose a less extreme rate in --week, another --player or a wider --tolerance."
  );
}

/** It holds no times and no seed, and a day stands on a line of its own, so that a longer calendar only adds lines. */
function jsonOf({ game, rules, player, week, tolerance, tries, days }: CalendarResult): string {
  const about = { format: CALENDAR_FORMAT, version: VERSION, game, rules, player, week, tolerance, tries };
  const lines = flat(days).map((day) => `    ${JSON.stringify({ ...day, cards: day.deal.split(" ") })}`);
  const fields = Object.entries(about).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  return `{\n${fields.join("")}  "days": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

export function presentCalendar(result: CalendarResult, game: ResolvedGame): Presentation {
  const { days, tries } = result;
  const sample = `${counted(days.length, "day")}, each with ${counted(tries, "fresh try", "fresh tries")}`;
  const basis = basisOf(game, { ...result, seed: undefined, conditions: undefined }, sample);
  const finding = findingOf(result);
  const weekdays = weekdayTable(result, basis);
  return {
    finding,
    text: textOf(finding, weekdays, adviceOf(result), [
      `Every deal can be won. ${CALENDAR_FILES.json} has them for an app, and ${CALENDAR_FILES.csv} for a spreadsheet.`,
      "Keep run.json to yourself: its seed gives away the deals to come.",
    ]),
    tables: [weekdays],
    charts: [chartOfDays(result, basis)],
    files: {
      [CALENDAR_FILES.json]: jsonOf(result),
      [CALENDAR_FILES.csv]: csvOf(days, ["date", "deal", "target", "winRate"]),
    },
  };
}
