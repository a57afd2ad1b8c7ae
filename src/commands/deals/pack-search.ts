// Finds packs in which each deal is won at about one rate, and measures them: what `tune` and `grade --pick` share.
import { sum } from "simple-statistics";
import { parseCards } from "../../core/notation.js";
import type { Spread } from "../../report/pack.js";
import { DealList } from "../../run/deal-list.js";
import { MOST_GAMES } from "../../run/input/numbers.js";
import type { Run } from "../../run/run.js";
import type { BotSpec, GameSpec } from "../../run/spec.js";
import { wilson } from "../../stats/intervals.js";
import { PackChooser } from "../../stats/pack-choice.js";
import { areAllOrNothing, FIRST_LOOK, hasPassed, mostTries, type Sieve } from "../../stats/sieve.js";
import { spreadOf } from "../../stats/spread.js";
import { type Sifted, job as sieveJob, type TriedDeal } from "./sieve.job.js";

/** Seeded candidates for each place in a pack: in the first round, and at most. */
const FIRST_CANDIDATES = 5;
const MOST_CANDIDATES = 100;
const FEWEST_IN_ROUND = 100;
const FEWEST_IN_POOL = 2000;
const MOST_IN_POOL = 150_000;
/** Fewer deals than this could each end one way by their nature. */
const DEALS_TO_TELL = 100;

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

export interface Candidates {
  /** Winnable deals alone, each once. */
  readonly deals: readonly string[];
  readonly chooser: PackChooser;
  /** How many deals were tried, and in how many games. */
  readonly tried: number;
  readonly games: number;
  /** Whether the player ends each deal the same way on every try. */
  readonly isPredictable: boolean;
}

export interface PackRate extends Spread {
  readonly games: number;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
}

interface Round {
  readonly label: string;
  readonly sieve: Sieve;
  readonly from: number;
  readonly count: number;
  readonly deals?: DealList;
}

export async function siftDeals(run: Run, { game, seed, player }: Grader, round: Round): Promise<Sifted> {
  const { label, sieve, from, count, deals } = round;
  const tries = mostTries(sieve);
  const plan = sieveJob.plan({ game, seed, bots: [player], tries, options: sieve });
  const batch = {
    plan,
    label,
    first: from * tries,
    games: count * tries,
    unit: tries,
    deals,
    showsUnits: true,
  };
  return (await run.batch(batch)).data;
}

/** Sifts deals in rounds, until enough have passed for each target or there are no more. */
export async function findCandidates(run: Run, grader: Grader, order: PackOrder): Promise<Candidates> {
  const { targets, size, within, listed } = order;
  const places = size * targets.length;
  const most = mostTries({ targets, within, least: FIRST_LOOK });
  const seeded = Math.min(MOST_IN_POOL, Math.max(FEWEST_IN_POOL, MOST_CANDIDATES * places));
  const pool = Math.min(listed?.count ?? seeded, Math.floor(MOST_GAMES / most));
  // From a small pool deals are taken that did not pass, so each has to be known better.
  const least = Math.min(most, Math.max(FIRST_LOOK, Math.floor((most * places) / pool)));
  const found = new Map<string, TriedDeal>();
  let [tried, games, isPredictable] = [0, 0, false];

  /** How many more deals of each target are needed. */
  const lacks = (): number[] => {
    const records = [...found.values()];
    // Where each deal is always won or always lost, a pack can only mix the two.
    const won = records.filter(({ wins }) => wins > 0).length;
    const lacksForMix = Math.max(
      size * sum([...targets]) - won,
      places - size * sum([...targets]) - (found.size - won),
    );
    return targets.map((target) => {
      if (isPredictable) return Math.min(size, Math.ceil(lacksForMix / targets.length));
      return Math.max(
        places - found.size > 0 ? 1 : 0,
        size - records.filter((deal) => hasPassed(deal, target, within)).length,
      );
    });
  };

  for (let lacking = lacks(); tried < pool && lacking.some((lack) => lack > 0); lacking = lacks()) {
    const short = Math.max(...lacking);
    const wanted =
      tried === 0 ? FIRST_CANDIDATES * places : tried * Math.min(2, short / Math.max(1, size - short));
    const count = Math.min(pool - tried, Math.max(FEWEST_IN_ROUND, Math.ceil(wanted)));
    const open = isPredictable ? [] : targets.filter((_, level) => lacking[level] > 0);
    // Deals that were all lost do not show that one try would tell.
    const isOnceEnough = isPredictable && [...found.values()].some(({ wins }) => wins > 0);
    const sieve = { targets: open, within, least: isOnceEnough ? 1 : least };
    const sifted = await siftDeals(run, grader, {
      label: "sifting deals",
      sieve,
      from: tried,
      count,
      deals: listed,
    });
    for (const deal of sifted.deals) if (!found.has(deal.deal)) found.set(deal.deal, deal);
    tried += count;
    games += sifted.games;
    isPredictable = tried >= Math.min(pool, DEALS_TO_TELL) && areAllOrNothing([...found.values()]);
  }
  return {
    deals: [...found.keys()],
    chooser: new PackChooser([...found.values()]),
    tried,
    games,
    isPredictable,
  };
}

/**
 * The player's win rate on a pack, and its spread. The seed must not be the one that chose the pack: deals that were
 * chosen for their results owe part of them to luck.
 */
export async function measurePack(
  run: Run,
  grader: Grader,
  pack: readonly string[],
  tries: number,
): Promise<PackRate> {
  const deals = DealList.of(pack.map(parseCards));
  const sieve = { targets: [], within: 0, least: tries };
  const sifted = await siftDeals(run, grader, {
    label: "fresh tries",
    sieve,
    from: 0,
    count: deals.count,
    deals,
  });
  // The question is about these very deals, so each try is a sample.
  const { value, low, high } = wilson(sum(sifted.deals.map(({ wins }) => wins)), sifted.games);
  const spread = spreadOf(sifted.deals);
  return {
    games: sifted.games,
    winRate: value,
    winRateLow: low,
    winRateHigh: high,
    ...(spread && { spread: spread.value, spreadLow: spread.low, spreadHigh: spread.high }),
  };
}
