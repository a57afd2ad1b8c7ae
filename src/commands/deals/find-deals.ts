// The one deal finder, behind `grade --pick`, `tune`'s packs and `calendar`: winnable deals that a player wins at
// about a given rate.
import { sum } from "simple-statistics";
import { parseCards } from "../../core/notation.js";
import { DealList } from "../../run/deals/list.js";
import { MOST_GAMES } from "../../run/input/numbers.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { wilson } from "../../stats/intervals.js";
import { PackChooser } from "../../stats/pack-choice.js";
import { areAllOrNothing, FIRST_LOOK, hasPassed, mostTries, type Tried } from "../../stats/sieve.js";
import { spreadOf } from "../../stats/spread.js";
import { type Sifting, job as sieveJob, type TriedDeal } from "./sieve.job.js";

/** Seeded candidates for each place in a pack: in the first round, and at most. */
const FIRST_CANDIDATES = 5;
const MOST_CANDIDATES = 100;
const FEWEST_IN_ROUND = 100;
const FEWEST_IN_POOL = 2000;
const MOST_IN_POOL = 150_000;
/** Fewer deals than this could each end one way by their nature. */
export const DEALS_TO_TELL = 100;

export interface Grader {
  readonly game: GameSpec;
  readonly seed: string;
  readonly player: BotSpec;
}

export interface PackOrder {
  /** A pack is found for each. */
  readonly targets: readonly number[];
  readonly size: number;
  /** How near to its target nine deals in ten should be. */
  readonly within: number;
  /** The only deals to choose from, the likeliest first. */
  readonly listed?: DealList;
}

export function sieveBatch(
  { game, seed, player }: Grader,
  label: string,
  options: Sifting,
  from: number,
  count: number,
) {
  const tries = mostTries(options) + (options.fresh ?? 0);
  const plan = sieveJob.plan({ game, seed, bots: [player], tries, options });
  // A search that ends with its first find cannot be parted between workers.
  const unit = options.fresh === undefined ? tries : count * tries;
  return { plan, label, first: from * tries, games: count * tries, unit, showsUnits: true };
}

/** A sieve that gives every deal the same number of tries. */
export function evenly(tries: number): Sifting {
  return { targets: [], within: 0, least: tries };
}

/** A pack for each target, with no deal in two, and the win rate to expect of it. There must be deals enough. */
export function packsAmong(deals: readonly TriedDeal[], targets: readonly number[], size: number) {
  return new PackChooser(deals)
    .choose(targets, size)
    .map(({ deals: places, chance }) => ({ deals: places.map((place) => deals[place].deal), chance }));
}

/** How many more deals each target needs. */
function lacks(
  found: readonly Tried[],
  { targets, size, within }: PackOrder,
  isPredictable: boolean,
): number[] {
  const places = size * targets.length;
  if (!isPredictable) {
    const passed = (target: number): number => found.filter((deal) => hasPassed(deal, target, within)).length;
    return targets.map((target) => Math.max(+(found.length < places), size - passed(target)));
  }
  // Where each deal is always won or always lost, a pack can only mix the two.
  const won = found.filter(({ wins }) => wins > 0).length;
  const toWin = size * sum([...targets]);
  const lack = Math.max(toWin - won, places - toWin - (found.length - won));
  return targets.map(() => Math.min(size, Math.ceil(lack / targets.length)));
}

/**
 * Sifts deals in rounds, until enough have passed for each target or there are no more. `winnable` counts different
 * deals, and a player `isPredictable` who ends each deal the same way on every try.
 */
export async function findCandidates(run: Run, grader: Grader, order: PackOrder) {
  const { targets, size, within, listed } = order;
  const places = size * targets.length;
  const most = mostTries({ targets, within, least: FIRST_LOOK });
  const seeded = Math.min(MOST_IN_POOL, Math.max(FEWEST_IN_POOL, MOST_CANDIDATES * places));
  const pool = Math.min(listed?.count ?? seeded, Math.floor(MOST_GAMES / most));
  // From a small pool deals are taken that did not pass, so each has to be known better.
  const least = Math.min(most, Math.max(FIRST_LOOK, Math.floor((most * places) / pool)));
  const byCards = new Map<string, TriedDeal>();
  let found: TriedDeal[] = [];
  let [tried, games, isPredictable] = [0, 0, false];

  while (tried < pool) {
    const lacking = lacks(found, order, isPredictable);
    const short = Math.max(...lacking);
    if (short <= 0) break;
    const wanted =
      tried === 0 ? FIRST_CANDIDATES * places : tried * Math.min(2, short / Math.max(1, size - short));
    const count = Math.min(pool - tried, Math.max(FEWEST_IN_ROUND, Math.ceil(wanted)));
    // Deals that were all lost do not show that one try would tell.
    const sieve = isPredictable
      ? evenly(found.some(({ wins }) => wins > 0) ? 1 : least)
      : { targets: targets.filter((_, level) => lacking[level] > 0), within, least };
    const { data } = await run.batch({
      ...sieveBatch(grader, "sifting deals", sieve, tried, count),
      deals: listed,
    });
    for (const deal of data.deals) if (!byCards.has(deal.deal)) byCards.set(deal.deal, deal);
    found = [...byCards.values()];
    tried += count;
    games += data.games;
    isPredictable = tried >= Math.min(pool, DEALS_TO_TELL) && areAllOrNothing(found);
  }
  return {
    tried,
    games,
    winnable: found.length,
    isPredictable,
    packsFor: (aims: readonly number[]) => packsAmong(found, aims, size),
  };
}

/**
 * The player's win rate on a pack, and its spread. The seed must not be the one that chose the pack: deals that were
 * chosen for their results owe part of them to luck.
 */
export async function measurePack(run: Run, grader: Grader, pack: readonly string[], tries: number) {
  const deals = DealList.of(pack.map(parseCards));
  const { data } = await run.batch({
    ...sieveBatch(grader, "fresh tries", evenly(tries), 0, deals.count),
    deals,
  });
  // The question is about these very deals, so each try is a sample.
  const winRate = wilson(sum(data.deals.map(({ wins }) => wins)), data.games);
  return { games: data.games, winRate, spread: spreadOf(data.deals) };
}
