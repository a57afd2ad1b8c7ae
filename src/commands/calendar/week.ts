// Dates, and the win rate that each weekday has. Dates have no time zone.
import { InputError } from "../../core/errors.js";
import { quote } from "../../core/notation.js";
import { type Numeric, toRate } from "../../run/input/numbers.js";

export const WEEKDAYS = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

const DAY_MILLISECONDS = 86_400_000;

function dateAt(time: number): string {
  return Number.isNaN(time) ? "" : new Date(time).toISOString().slice(0, 10);
}

export function datesFrom(first: string, days: number): string[] {
  const start = Date.parse(`${first.trim()}T00:00:00Z`);
  // The 30th of February would be read as a day in March.
  if (!/^[1-8]\d{3}-/.test(first.trim()) || dateAt(start) !== first.trim())
    throw new InputError(`--from must be a date as YYYY-MM-DD, such as 2027-01-04, not ${quote(first)}.`);
  return Array.from({ length: days }, (_, day) => dateAt(start + day * DAY_MILLISECONDS));
}

export function daysBetween(first: string, second: string): number {
  return (Date.parse(second) - Date.parse(first)) / DAY_MILLISECONDS;
}

/** The runs of days that are missing between `dates`, which are in order. */
export function gapsIn(dates: readonly string[]): { from: string; count: number }[] {
  return dates.slice(1).flatMap((date, place) => {
    const count = daysBetween(dates[place], date) - 1;
    return count === 0 ? [] : { from: datesFrom(dates[place], 2)[1], count };
  });
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + WEEKDAYS.length - 1) % WEEKDAYS.length;
}

export function readWeek(given: Numeric | readonly Numeric[]): number[] {
  const written = String(given)
    .trim()
    .split(/\s*[,;]\s*|\s+(?!%)/);
  const rates = written.map((text) => {
    const rate = toRate(text);
    if (rate > 0 && rate < 1) return rate;
    throw new InputError(`--week takes win rates between 0 and 1, such as 0.75 or 75%, not ${quote(text)}.`);
  });
  if (rates.length === 1 || rates.length === WEEKDAYS.length)
    return WEEKDAYS.map((_, day) => rates[day % rates.length]);
  throw new InputError(
    `--week takes seven win rates from Monday on, or one for every day, not ${rates.length}.`,
  );
}
