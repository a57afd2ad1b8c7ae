// Puts each deal through a sieve. A deal has `plan.tries` game numbers: the sieve uses the first so many, and fresh
// tries the last.
import { WIN } from "../../core/game.js";
import { formatCards } from "../../core/notation.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob } from "../../run/jobs/job.js";
import { type LoadedSolver, loadSolver } from "../../run/load/solver.js";
import type { Chunk } from "../../run/plan.js";
import { bearsOut, hasPassed, type Sieve, sift, type Tried } from "../../stats/sieve.js";

export type Sifting = Sieve & {
  /** If set, one deal is enough: each that passes gets this many fresh tries, and the first that they bear out ends the search. */
  readonly fresh?: number;
};

export interface TriedDeal extends Tried {
  readonly deal: string;
}

export interface Sifted {
  /** The winnable deals alone. */
  readonly deals: TriedDeal[];
  /** The games that were played. */
  games: number;
  /** In place of `deals`: the deal that ended the search, with its fresh tries. */
  readonly found?: TriedDeal;
}

/** The deal of game `first`, on which the player has had `wins`, and whether it can be won. */
export function provenDeal(runner: GameRunner, solver: LoadedSolver, first: number, wins: number) {
  // A forfeit may have come before the deal, so the deal is made again.
  const { state } = runner.referee;
  state.start(runner.dealSeed(first));
  const cards = runner.listedDeal(first) ?? solver.dealOf(state);
  // One win is proof enough.
  return { deal: formatCards(cards), winnable: wins > 0 || solver.solve(cards).winnable === true };
}

async function run(chunk: Chunk<Sifting>) {
  const { from, to, plan } = chunk;
  const { targets, within, fresh } = plan.options;
  const runner = await GameRunner.open(chunk);
  const solver = await loadSolver(plan.game);
  const sifted: Sifted = { deals: [], games: 0 };
  const wins = (game: number): boolean => {
    sifted.games++;
    return runner.play(0, game) === WIN;
  };

  for (let first = from; first < to; first += plan.tries) {
    const record = sift(plan.options, (attempt) => wins(first + attempt));
    const { deal, winnable } = provenDeal(runner, solver, first, record.wins);
    if (!winnable) continue;
    sifted.deals.push({ deal, ...record });
    if (fresh === undefined || !hasPassed(record, targets[0], within)) continue;
    const found = { deal, wins: 0, tries: fresh };
    for (let attempt = plan.tries - fresh; attempt < plan.tries; attempt++)
      found.wins += +wins(first + attempt);
    if (bearsOut(found, targets[0], within))
      return { data: { ...sifted, deals: [], found } as Sifted, faults: runner.faults };
  }
  return { data: sifted, faults: runner.faults };
}

export const job = defineJob({
  name: "deals/sieve",
  run,
  merge(earlier, later) {
    for (const deal of later.deals) earlier.deals.push(deal);
    earlier.games += later.games;
    return earlier;
  },
});
