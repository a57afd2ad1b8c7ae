// Puts each deal through a sieve. A deal has `plan.tries` game numbers, of which it uses the first so many.
import { WIN } from "../../core/game.js";
import { formatCards } from "../../core/notation.js";
import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob } from "../../run/jobs/job.js";
import { loadSolver } from "../../run/load/solver.js";
import type { Chunk } from "../../run/plan.js";
import { type Sieve, sift, type Tried } from "../../stats/sieve.js";

export interface TriedDeal extends Tried {
  readonly deal: string;
}

export interface Sifted {
  /** The winnable deals alone. */
  readonly deals: TriedDeal[];
  /** The games that were played. */
  games: number;
}

export interface Sifter {
  readonly runner: GameRunner;
  readonly sifted: Sifted;
  /** Sifts the deal whose first game is `first`, and adds it to `sifted`. Undefined if it cannot be won. */
  sift(first: number): TriedDeal | undefined;
}

export async function openSifter(chunk: Chunk<Sieve>): Promise<Sifter> {
  const runner = await GameRunner.open(chunk);
  const solver = await loadSolver(chunk.plan.game);
  const sifted: Sifted = { deals: [], games: 0 };
  return {
    runner,
    sifted,
    sift(first) {
      const record = sift(chunk.plan.options, (attempt) => runner.play(0, first + attempt) === WIN);
      sifted.games += record.tries;
      // A forfeit may have come before the deal, so the deal is made again.
      const { state } = runner.referee;
      state.start(runner.dealSeed(first));
      const cards = runner.listedDeal(first) ?? solver.dealOf(state);
      // One win is proof enough.
      if (record.wins === 0 && solver.solve(cards).winnable !== true) return undefined;
      const deal = { deal: formatCards(cards), ...record };
      sifted.deals.push(deal);
      return deal;
    },
  };
}

export const job = defineJob({
  name: "deals/sieve",
  async run(chunk: Chunk<Sieve>) {
    const sifter = await openSifter(chunk);
    for (let first = chunk.from; first < chunk.to; first += chunk.plan.tries) sifter.sift(first);
    return { data: sifter.sifted, faults: sifter.runner.faults };
  },
  merge(earlier, later) {
    for (const deal of later.deals) earlier.deals.push(deal);
    earlier.games += later.games;
    return earlier;
  },
});
