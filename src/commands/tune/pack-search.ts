// Picks packs of deals whose mean win rate is a target. A deal that won 6 tries of 8 was probably lucky, so
// each is judged by what deals with its record truly win (empirical Bayes), which picking does not flatter.
import { mean, sum } from "simple-statistics";
import { clamp } from "./axis.js";
import { leastBy } from "./curve.js";

/** The chances that a deal may have: 0, 0.02 and so on to 1. */
const CHANCES = Array.from({ length: 51 }, (_, step) => step / 50);
const FITTING_STEPS = 100;

export interface Tried {
  readonly wins: number;
  readonly tries: number;
}

/** A pack, as indexes of deals. */
export type Pack = readonly number[];

function normalized(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

function likelihoodOf({ wins, tries }: Tried): number[] {
  const term = (count: number, chance: number): number => (count === 0 ? 0 : count * Math.log(chance));
  const logs = CHANCES.map((chance) => term(wins, chance) + term(tries - wins, 1 - chance));
  const highest = Math.max(...logs);
  return logs.map((log) => Math.exp(log - highest));
}

/** Each deal's expected chance. The spread of chances among deals is fitted to the records, by EM. */
export function expectedChances(deals: readonly Tried[]): number[] {
  const records = new Map<string, { likelihood: number[]; deals: number }>();
  const recordOf = deals.map((deal) => {
    const key = `${deal.wins}/${deal.tries}`;
    const record = records.get(key) ?? { likelihood: likelihoodOf(deal), deals: 0 };
    records.set(key, record);
    record.deals++;
    return record;
  });
  let spread = normalized(CHANCES.map(() => 1));
  const posterior = (likelihood: readonly number[]): number[] =>
    normalized(likelihood.map((weight, step) => weight * spread[step]));
  for (let fitting = 0; fitting < FITTING_STEPS; fitting++) {
    const shares = [...records.values()].map((record) =>
      posterior(record.likelihood).map((share) => share * record.deals),
    );
    spread = normalized(CHANCES.map((_, step) => sum(shares.map((share) => share[step]))));
  }
  return recordOf.map(({ likelihood }) =>
    sum(posterior(likelihood).map((share, step) => share * CHANCES[step])),
  );
}

export function chanceOf(pack: Pack, chances: readonly number[]): number {
  return mean(pack.map((deal) => chances[deal]));
}

/** Deals that are next to each other in difficulty, so that a pack is not half gifts and half traps. */
function neighboursAt(target: number, size: number, free: Pack, chances: readonly number[]): Pack {
  let excess = sum(free.slice(0, size).map((deal) => chances[deal] - target));
  let best = { first: 0, excess };
  for (let first = 1; first + size <= free.length; first++) {
    excess += chances[free[first + size - 1]] - chances[free[first - 1]];
    if (Math.abs(excess) < Math.abs(best.excess)) best = { first, excess };
  }
  return free.slice(best.first, best.first + size);
}

/** A pack for each target. No deal is in two, and the targets with fewest suitable deals pick first. */
export function firstPacks(targets: readonly number[], size: number, chances: readonly number[]): Pack[] {
  const usual = mean([...chances]);
  const levels = [...targets.keys()].sort(
    (a, b) => Math.abs(targets[b] - usual) - Math.abs(targets[a] - usual),
  );
  let free = [...chances.keys()].sort((a, b) => chances[a] - chances[b]);
  const packs: Pack[] = [];
  for (const level of levels) {
    packs[level] = neighboursAt(targets[level], size, free, chances);
    const taken = new Set(packs[level]);
    free = free.filter((deal) => !taken.has(deal));
  }
  return packs;
}

/** Brings each pack back to its target with few swaps, since a deal that comes in is less well known. */
export function correctedPacks(
  packs: readonly Pack[],
  targets: readonly number[],
  chances: readonly number[],
): Pack[] {
  const taken = new Set(packs.flat());
  const free = [...chances.keys()].filter((deal) => !taken.has(deal));
  return packs.map((given, level) => {
    const [pack, target] = [[...given], targets[level]];
    while (free.length > 0) {
      const excess = (chanceOf(pack, chances) - target) * pack.length;
      const leaving = leastBy(pack, (deal) => -excess * chances[deal]);
      const room = Math.abs(chances[leaving] - target);
      const wanted = clamp(chances[leaving] - excess, target - room, target + room);
      const coming = leastBy(free, (deal) => Math.abs(chances[deal] - wanted));
      const gain = Math.abs(excess) - Math.abs(excess - chances[leaving] + chances[coming]);
      if (gain < CHANCES[1]) break;
      pack[pack.indexOf(leaving)] = coming;
      free[free.indexOf(coming)] = leaving;
    }
    return pack;
  });
}
