// How many deals can be won by someone who sees every card.
import { solve } from "../../../src/commands/solve/command.js";
import { formatFigure, rateText } from "../../../src/report/figure.js";
import { formatCount } from "../../../src/report/format.js";
import { wilson } from "../../../src/stats/intervals.js";
import type { Runs } from "../runs.js";
import type { Section } from "../study.js";

const DEALS = 200_000;
const BEST_DEALS = 1000;

export async function solveDeals(runs: Runs): Promise<Section> {
  const all = await runs.keep("solve", (options) => solve({ ...options, games: runs.size(DEALS) }));
  const best = await runs.keep("solve-best", (options) =>
    solve({ ...options, games: runs.size(BEST_DEALS), best: true }),
  );
  const full = best.bestHealth?.at(-1) ?? { health: 0, deals: 0 };
  const atFull = wilson(full.deals, best.deals);
  const winnable = `${rateText(all, "rate")} of ${formatCount(all.deals)} deals`;
  return {
    lessons: [`**The deal is seldom hopeless.** The solver, which sees every card, can win ${winnable}.`],
    blocks: [
      `With every card known, ${winnable} can be won. The solver proved ${formatCount(all.unwinnable)} lost, and left ${formatCount(all.undecided)} undecided. It can finish ${formatFigure("rate", atFull)} of ${formatCount(best.deals)} deals with ${full.health} health ([chart](${runs.copy("solve-best", "best-health.svg")})). So neither figure tells an easy deal from a hard one.`,
    ],
  };
}
