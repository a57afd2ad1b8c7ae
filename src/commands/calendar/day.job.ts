// Finds one day's deal: the first of the seed's deals that passes the sieve, and that fresh tries bear out.
import { WIN } from "../../core/game.js";
import { defineJob } from "../../run/jobs/job.js";
import type { Chunk } from "../../run/plan.js";
import { wilson } from "../../stats/intervals.js";
import { PackChooser } from "../../stats/pack-choice.js";
import { hasPassed, mostTries, type Sieve, type Tried } from "../../stats/sieve.js";
import { openSifter } from "../deals/sieve.job.js";

export interface FoundDay {
  /** Null if none of the deals can be won. */
  readonly deal: string | null;
  /** Tries that had no part in the sieve. */
  readonly fresh: Tried;
  readonly reached: boolean;
  /** All that were played. */
  readonly games: number;
}

/** A deal's game numbers go first to the sieve, and the rest to its fresh tries. */
async function findDay(chunk: Chunk<Sieve>) {
  const { from, to, plan } = chunk;
  const { targets, within } = plan.options;
  const [target] = targets;
  const { runner, sifted, sift } = await openSifter(chunk);
  const firsts: number[] = [];

  const confirm = (candidate: number): FoundDay => {
    const start = mostTries(plan.options);
    const fresh = { wins: 0, tries: plan.tries - start };
    for (let game = start; game < plan.tries; game++)
      if (runner.play(0, firsts[candidate] + game) === WIN) fresh.wins++;
    sifted.games += fresh.tries;
    // Only a clear miss fails. A stricter test would choose by these tries too, and their interval would not hold.
    const { low, high } = wilson(fresh.wins, fresh.tries);
    const reached = low <= target + within && high >= target - within;
    return { deal: sifted.deals[candidate].deal, fresh, reached, games: sifted.games };
  };

  for (let first = from; first < to; first += plan.tries) {
    const candidate = sift(first);
    if (candidate === undefined) continue;
    firsts.push(first);
    const day = hasPassed(candidate, target, within) ? confirm(firsts.length - 1) : undefined;
    if (day?.reached) return { data: day, faults: runner.faults };
  }
  const nothing: FoundDay = { deal: null, fresh: { wins: 0, tries: 0 }, reached: false, games: sifted.games };
  const nearest =
    firsts.length === 0 ? nothing : confirm(new PackChooser(sifted.deals).choose(targets, 1)[0].deals[0]);
  const isNear = Math.abs(nearest.fresh.wins / nearest.fresh.tries - target) <= within;
  return { data: { ...nearest, reached: isNear }, faults: runner.faults };
}

export const job = defineJob({ name: "calendar/day", run: findDay });
