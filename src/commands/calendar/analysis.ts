// `calendar`: a deal for each date, at its weekday's win rate. Each date has a stream of deals to itself, so its
// deal does not depend on which other dates are asked for.
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { parseReal, toRate } from "../../run/input/numbers.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { Run } from "../../run/run.js";
import { solvableGame } from "../deals/deal-source.js";
import { DEALS_TO_TELL, findLoneDeals, firstLook, type Grader, type LoneDeal } from "../deals/find-deals.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import type { CalendarRequest } from "./options.js";
import { datesFrom, gapsIn, readWeek, WEEKDAYS, type Weekday, weekdayOf } from "./week.js";

export const CALENDAR_FILES = {
  csv: "calendar.csv",
  json: "calendar.json",
  weekdays: "weekdays.csv",
} as const;

const FINEST_TOLERANCE = 0.01;
const COARSEST_TOLERANCE = 0.2;
/** Divided by the square of the tolerance, a day's fresh tries. Their interval then reaches about as far as it. */
const FRESH_TRIES = 0.9;
/** What results say in place of the seed, from which anyone could work out the deals to come. */
const PRIVATE_SEED = "(private, in run.json)";

/** Its win rate is from fresh tries, on which the search did not choose. */
export interface CalendarDay extends LoneDeal {
  /** YYYY-MM-DD. */
  readonly date: string;
  readonly weekday: Weekday;
  readonly target: number;
}

export interface CalendarFindings {
  /** Only a calendar that has no folder gives its seed here. */
  readonly seed: string;
  readonly player: string;
  /** The targets, from Monday on. */
  readonly week: readonly number[];
  readonly tolerance: number;
  /** The fresh tries of each day. */
  readonly tries: number;
  /** Every game that was played. */
  readonly games: number;
  readonly days: readonly CalendarDay[];
}

export type CalendarResult = CalendarFindings & RunSummary;

const storedDays = z.object({ days: z.array(z.object({ date: z.iso.date() })) });

/** A resumed calendar keeps the days that it had. */
function withEarlierDates(run: Run, dates: readonly string[]): string[] {
  const earlier = storedDays.safeParse(run.folder?.stored?.results).data?.days ?? [];
  return [...new Set([...earlier.map(({ date }) => date), ...dates])].sort();
}

/** Returns the games that it took to see that some deals are neither always won nor always lost. */
async function checkVaries(run: Run, grader: Grader): Promise<number> {
  const { games, winnable, isPredictable } = await firstLook(run, grader);
  if (winnable === 0)
    throw new InputError(`none of ${DEALS_TO_TELL} deals can be won. Choose kinder --rules.`);
  if (!isPredictable) return games;
  throw new InputError(
    `${grader.player.label} won all or none of its tries on each of ${DEALS_TO_TELL} deals, so no deal has a win rate in between. ` +
      "Choose a --player that makes slips and sometimes wins, such as casual, or other --rules.",
  );
}

/** Two streams never meet in a full deck's orders, but they do in those of a few cards. */
function checkDistinct(days: readonly CalendarDay[]): void {
  const dates = new Map<string, string>();
  for (const { deal, date } of days) {
    if (dates.has(deal))
      throw new InputError(
        `${dates.get(deal)} and ${date} get the same deal, since this deck has too few. Remove fewer cards, or ask for fewer --days.`,
      );
    dates.set(deal, date);
  }
}

export async function planCalendar(options: CalendarRequest): Promise<Analysis<CalendarFindings>> {
  const asked = datesFrom(options.from, options.days);
  const week = readWeek(options.week);
  const given = toRate(options.tolerance) || options.tolerance;
  const tolerance = parseReal("--tolerance", given, FINEST_TOLERANCE, COARSEST_TOLERANCE);
  const game = await solvableGame("calendar", options);
  const player = await resolveBot(options.player, game.spec, options.allowCode);
  const tries = Math.round(FRESH_TRIES / (tolerance * tolerance));

  return {
    command: "calendar",
    game,
    bots: [player],
    // The dates are not among them, so that a calendar can be extended either way.
    settings: { week, tolerance },
    files: Object.values(CALENDAR_FILES),
    async execute(run) {
      const graderOf = (stream: string): Grader => ({
        game: game.spec,
        seed: `${run.seed}/${stream}`,
        player,
      });
      const dates = withEarlierDates(run, asked);
      const pilotGames = await checkVaries(run, graderOf("pilot"));
      const orders = dates.map((date) => ({ ...graderOf(date), target: week[weekdayOf(date)] }));
      const { deals, games } = await findLoneDeals(run, orders, tolerance, tries);
      const days = dates.map((date, day): CalendarDay => {
        const found = deals[day];
        if (found === undefined)
          throw new InputError(`none of the deals for ${date} can be won. Choose kinder --rules.`);
        return { date, weekday: WEEKDAYS[weekdayOf(date)], target: orders[day].target, ...found };
      });
      checkDistinct(days);
      for (const { from, count } of gapsIn(dates))
        run.note(
          `The calendar has no deal for ${count === 1 ? from : `${count} days from ${from}`}. Add --from ${from} --days ${count} --resume.`,
        );
      const seed = run.hasFolder ? PRIVATE_SEED : run.seed;
      return { seed, player: player.label, week, tolerance, tries, games: pilotGames + games, days };
    },
  };
}
