// `calendar`: a deal for each date, at its weekday's win rate. Each date has a stream of deals to itself, so its
// deal does not depend on which other dates are asked for.
import { InputError } from "../../core/errors.js";
import { parseReal, toRate } from "../../run/input/numbers.js";
import { resolveBot } from "../../run/load/resolve-bot.js";
import type { Run } from "../../run/run.js";
import { wilson } from "../../stats/intervals.js";
import { areAllOrNothing, FIRST_LOOK, mostTries } from "../../stats/sieve.js";
import { solvableScoundrel } from "../deals/deal-source.js";
import { type Grader, siftDeals } from "../deals/pack-search.js";
import type { Analysis, RunSummary } from "../simulation/analysis.js";
import { job as dayJob, type FoundDay } from "./day.job.js";
import type { CalendarRequest } from "./options.js";
import { datesFrom, readWeek, WEEKDAYS, type Weekday, weekdayOf } from "./week.js";

export const CALENDAR_FILES = {
  csv: "calendar.csv",
  json: "calendar.json",
  weekdays: "weekdays.csv",
} as const;

const FINEST_TOLERANCE = 0.01;
const COARSEST_TOLERANCE = 0.2;
/** A day that finds nothing among this many deals takes the nearest. */
export const MOST_CANDIDATES = 1000;
/** Divided by the square of the tolerance, a day's fresh tries. Their interval then reaches about as far as it. */
const FRESH_TRIES = 0.9;
/** Deals that show whether the player's results vary at all. */
const PILOT_DEALS = 100;

export interface CalendarDay {
  /** YYYY-MM-DD. */
  readonly date: string;
  readonly weekday: Weekday;
  readonly deal: string;
  readonly target: number;
  /** If not, the deal is the nearest that was found. */
  readonly reached: boolean;
  /** From fresh tries, on which the search did not choose. */
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
}

export interface CalendarFindings {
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

/** Returns the games that it took to see that some deals are neither always won nor always lost. */
async function checkVaries(run: Run, grader: Grader): Promise<number> {
  const sieve = { targets: [], within: 0, least: FIRST_LOOK };
  const { deals, games } = await siftDeals(run, grader, {
    label: "first deals",
    sieve,
    from: 0,
    count: PILOT_DEALS,
  });
  if (!areAllOrNothing(deals)) return games;
  throw new InputError(
    `${grader.player.label} won all or none of its tries on each of ${PILOT_DEALS} deals, so no deal has a win rate in between. ` +
      "Choose a --player that makes slips and sometimes wins, such as casual, or other --rules.",
  );
}

function dayOf(date: string, target: number, { deal, fresh, reached }: FoundDay): CalendarDay {
  if (deal === null) throw new InputError(`none of the deals for ${date} can be won. Choose kinder --rules.`);
  const { value: winRate, low: winRateLow, high: winRateHigh } = wilson(fresh.wins, fresh.tries);
  return {
    date,
    weekday: WEEKDAYS[weekdayOf(date)],
    deal,
    target,
    reached,
    winRate,
    winRateLow,
    winRateHigh,
  };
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
  const dates = datesFrom(options.from, options.days);
  const week = readWeek(options.week);
  const given = toRate(options.tolerance) || options.tolerance;
  const tolerance = parseReal("--tolerance", given, FINEST_TOLERANCE, COARSEST_TOLERANCE);
  const game = await solvableScoundrel(options.rules);
  const player = await resolveBot(options.player, game.spec, options.allowCode);
  const freshTries = Math.round(FRESH_TRIES / (tolerance * tolerance));
  const targets = dates.map((date) => week[weekdayOf(date)]);

  return {
    command: "calendar",
    game,
    bots: [player],
    // The dates are not among them, so that a calendar can be extended either way.
    settings: { week, tolerance },
    files: Object.values(CALENDAR_FILES),
    async execute(run) {
      const pilotGames = await checkVaries(run, { game: game.spec, seed: `${run.seed}/pilot`, player });
      const batches = dates.map((date, day) => {
        const sieve = { targets: [targets[day]], within: tolerance, least: FIRST_LOOK };
        const tries = mostTries(sieve) + freshTries;
        const plan = dayJob.plan({
          game: game.spec,
          seed: `${run.seed}/${date}`,
          bots: [player],
          tries,
          options: sieve,
        });
        const games = MOST_CANDIDATES * tries;
        return { plan, label: date, games, unit: games, showsUnits: true };
      });
      const found = (await run.batches("days", batches)).map(({ data }) => data);
      const days = found.map((day, index) => dayOf(dates[index], targets[index], day));
      checkDistinct(days);
      const games = found.reduce((total, day) => total + day.games, pilotGames);
      return { player: player.label, week, tolerance, tries: freshTries, games, days };
    },
  };
}
