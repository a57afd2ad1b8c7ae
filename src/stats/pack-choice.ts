// Fills packs from deals that have been tried. A deal that won 6 tries of 8 was probably lucky, so each is judged by
// what deals with its record truly win (empirical Bayes), which choosing does not flatter.
import type { Tried } from "./sieve.js";

/** The chances that a deal may have: 0, 0.01 and so on to 1. */
const CHANCES = Array.from({ length: 101 }, (_, step) => step / 100);
const FITTING_STEPS = 100;

/** What is known of the deals that share a record. */
interface Kind {
  /** Their places in the list of deals. */
  readonly deals: number[];
  /** The mean and the variance of their true chances. */
  readonly chance: number;
  readonly variance: number;
}

export interface ChosenPack {
  /** Places in the list of deals, in rising order. */
  readonly deals: readonly number[];
  /** The win rate to expect of it. */
  readonly chance: number;
}

function likelihoodOf({ wins, tries }: Tried): number[] {
  const term = (count: number, chance: number): number => (count === 0 ? 0 : count * Math.log(chance));
  const logs = CHANCES.map((chance) => term(wins, chance) + term(tries - wins, 1 - chance));
  const highest = Math.max(...logs);
  return logs.map((log) => Math.exp(log - highest));
}

function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let step = 0; step < a.length; step++) total += a[step] * b[step];
  return total;
}

export class PackChooser {
  private readonly kinds: readonly Kind[];

  /** Fits the spread of chances among deals to their records, by EM. */
  constructor(deals: readonly Tried[]) {
    const byRecord = new Map<string, { likelihood: number[]; deals: number[] }>();
    for (const [place, deal] of deals.entries()) {
      const key = `${deal.wins}/${deal.tries}`;
      const kind = byRecord.get(key) ?? { likelihood: likelihoodOf(deal), deals: [] };
      byRecord.set(key, kind);
      kind.deals.push(place);
    }
    const kinds = [...byRecord.values()];
    let prior = CHANCES.map(() => 1);
    for (let fitting = 0; fitting < FITTING_STEPS; fitting++) {
      const weights = kinds.map(({ likelihood, deals }) => deals.length / dot(likelihood, prior));
      prior = prior.map((share, step) =>
        kinds.reduce((total, { likelihood }, kind) => total + share * likelihood[step] * weights[kind], 0),
      );
    }
    const [firsts, seconds] = [
      prior.map((share, step) => share * CHANCES[step]),
      prior.map((share, step) => share * CHANCES[step] * CHANCES[step]),
    ];
    this.kinds = kinds.map(({ likelihood, deals }) => {
      const total = dot(likelihood, prior);
      const chance = dot(likelihood, firsts) / total;
      return { deals, chance, variance: dot(likelihood, seconds) / total - chance * chance };
    });
  }

  /**
   * A pack for each target, with no deal in two. There must be deals enough. Packs take turns, and each takes the
   * deal that is expected to be nearest its target, moved so as to make up for how far its earlier deals are off.
   */
  choose(targets: readonly number[], size: number): ChosenPack[] {
    const free = this.kinds.map((kind) => ({ ...kind, deals: kind.deals.toReversed() }));
    const packs = targets.map((target) => ({ target, deals: [] as number[], excess: 0 }));
    for (let place = 0; place < size; place++) {
      for (const pack of packs) {
        const aim = pack.target - pack.excess;
        const error = ({ deals, chance, variance }: Kind): number =>
          deals.length === 0 ? Number.POSITIVE_INFINITY : (chance - aim) * (chance - aim) + variance;
        const nearest = free.reduce((best, kind) => (error(kind) < error(best) ? kind : best));
        pack.deals.push(nearest.deals.pop() as number);
        pack.excess += nearest.chance - pack.target;
      }
    }
    return packs.map(({ target, deals, excess }) => ({
      deals: deals.sort((a, b) => a - b),
      chance: target + excess / size,
    }));
  }
}
