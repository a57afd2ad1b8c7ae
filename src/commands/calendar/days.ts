// Finds each date's deal. A date has a stream of deals to itself, so its deal does not depend on which other dates
// are asked for.
import { InputError } from "../../core/errors.js";
import type { Run } from "../../run/run.js";
import { type Estimate, wilson } from "../../stats/intervals.js";
import { areAllOrNothing, FIRST_LOOK } from "../../stats/sieve.js";
import {
  DEALS_TO_TELL,
  evenly,
  type Grader,
  measurePack,
  packsAmong,
  sieveBatch,
} from "../deals/find-deals.js";
import { WEEKDAYS, type Weekday, weekdayOf } from "./week.js";

/** A day takes the nearest of this many deals, if none has passed. */
export const CANDIDATES = 1000;

export interface Day {
  /** YYYY-MM-DD. */
  readonly date: string;
  readonly weekday: Weekday;
  readonly target: number;
  readonly deal: string;
  /** If not, the deal is the nearest that was found. */
  readonly reached: boolean;
  /** From fresh tries, on which the search did not choose. */
  readonly winRate: Estimate;
}

interface Order {
  /** The targets, from Monday on. */
  readonly week: readonly number[];
  readonly tolerance: number;
  /** The fresh tries of each day. */
  readonly tries: number;
}

/** Returns the games that it took to see that some deals are neither always won nor always lost. */
async function checkVaries(run: Run, grader: Grader): Promise<number> {
  const { data } = await run.batch(sieveBatch(grader, "first deals", evenly(FIRST_LOOK), 0, DEALS_TO_TELL));
  if (data.deals.length === 0)
    throw new InputError(`none of ${DEALS_TO_TELL} deals can be won. Choose kinder --rules.`);
  if (!areAllOrNothing(data.deals)) return data.games;
  throw new InputError(
    `${grader.player.label} won all or none of its tries on each of ${DEALS_TO_TELL} deals, so no deal has a win rate in between. ` +
      "Choose a --player that makes slips and sometimes wins, such as casual, or other --rules.",
  );
}

export async function findDays(
  run: Run,
  grader: Grader,
  dates: readonly string[],
  { week, tolerance, tries }: Order,
) {
  const stream = (name: string): Grader => ({ ...grader, seed: `${grader.seed}/${name}` });
  let games = await checkVaries(run, stream("pilot"));
  const batches = dates.map((date) => {
    const sieve = { targets: [week[weekdayOf(date)]], within: tolerance, least: FIRST_LOOK, fresh: tries };
    return sieveBatch(stream(date), "deals", sieve, 0, CANDIDATES);
  });
  const byDeal = new Map<string, Day>();
  for (const [place, { data }] of (await run.batches("deals", batches)).entries()) {
    const { found, deals } = data;
    const date = dates[place];
    const [weekday, target] = [WEEKDAYS[weekdayOf(date)], week[weekdayOf(date)]];
    if (found === undefined && deals.length === 0)
      throw new InputError(`none of the deals for ${date} can be won. Choose kinder --rules.`);
    const deal = found?.deal ?? packsAmong(deals, [target], 1)[0].deals[0];
    const winRate = found
      ? wilson(found.wins, tries)
      : (await measurePack(run, stream(`${date}/nearest`), [deal], tries)).winRate;
    games += data.games + (found ? 0 : tries);
    // Two streams never meet in a full deck's orders, but they do in those of a few cards.
    if (byDeal.has(deal))
      throw new InputError(
        `${byDeal.get(deal)?.date} and ${date} get the same deal, since this deck has too few. Remove fewer cards, or ask for fewer --days.`,
      );
    const reached = found !== undefined || Math.abs(winRate.value - target) <= tolerance;
    byDeal.set(deal, { date, weekday, target, deal, reached, winRate });
  }
  return { games, days: [...byDeal.values()] };
}
