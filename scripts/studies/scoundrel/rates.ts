// The ladder from `random` to perfect knowledge, under the default rules and under each house rule.

import { bench } from "../../../src/commands/bench/command.js";
import type { SolveResult } from "../../../src/commands/solve/analysis.js";
import { solve } from "../../../src/commands/solve/command.js";
import type { Estimate } from "../../../src/stats/intervals.js";
import type { Runs } from "../runs.js";

export const SOLVER = "solver (sees every card)";
export const EXPERT = "expectimax";
export const DEFAULT_RULES = "default";
/** The solver refuses it. */
const UNSOLVABLE = "fleeOrder=shuffled";

const DEALS = 1_000_000;
const BEST_DEALS = 2000;
const HOUSE_DEALS = 10_000;

/** Each rung, with its games. */
const LADDER = {
  random: 1_000_000,
  "casual:skill=0": 100_000,
  greedy: 100_000,
  casual: 100_000,
  "casual:skill=1": 100_000,
  "expectimax:depth=0": 100_000,
  [EXPERT]: 10_000,
};
const HOUSE_LADDER = {
  random: 100_000,
  greedy: 20_000,
  casual: 20_000,
  "expectimax:depth=0": 10_000,
  [EXPERT]: 1000,
};

/** `potionBonus` is left out: it changes the score, and never who wins. */
const HOUSE_RULES = [
  "health=10",
  "health=15",
  "health=25",
  "wear=loose",
  "wear=none",
  "flee=never",
  UNSOLVABLE,
  "potions=any",
  "remove=AS+AC",
  "remove=TD",
];

/** One player's win rate in one setting, such as a house rule or a tier. */
export interface Rate extends Estimate {
  readonly setting: string;
  readonly player: string;
  readonly games: number;
}

export interface Solved {
  readonly all: SolveResult;
  readonly best: SolveResult;
  readonly rates: readonly Rate[];
}

function solverRate(setting: string, { deals, rate, rateLow, rateHigh }: SolveResult): Rate {
  return { setting, player: SOLVER, games: deals, value: rate, low: rateLow, high: rateHigh };
}

export async function measureSolver(runs: Runs): Promise<Solved> {
  const all = await runs.keep("solve", (options) => solve({ ...options, games: DEALS }));
  const best = await runs.keep("solve best", (options) =>
    solve({ ...options, games: BEST_DEALS, best: true }),
  );
  const rates = [solverRate(DEFAULT_RULES, all)];
  for (const rules of HOUSE_RULES.filter((rules) => rules !== UNSOLVABLE)) {
    const solved = await runs.keep(`solve ${rules}`, (options) =>
      solve({ ...options, games: HOUSE_DEALS, rules }),
    );
    rates.push(solverRate(rules, solved));
  }
  return { all, best, rates };
}

export function benchName(setting: string, player: string): string {
  return `bench ${setting} ${player}`;
}

async function measureBot(runs: Runs, setting: string, player: string, games: number): Promise<Rate> {
  const rules = setting === DEFAULT_RULES ? undefined : setting;
  // The expert's games are kept, to check the chances that `replay --explain` gives.
  const record = rules === undefined && player === EXPERT;
  const { results } = await runs.keep(benchName(setting, player), (options) =>
    bench({ ...options, game: "scoundrel", bots: [player], games, rules, record }),
  );
  const [{ winRate, winRateLow, winRateHigh }] = results;
  return { setting, player, games, value: winRate, low: winRateLow, high: winRateHigh };
}

/** In the order of the settings, and within each from the weakest player up to the solver. */
export async function measureLadders(
  runs: Runs,
  solved: Solved,
): Promise<{ ladder: Rate[]; houses: Rate[] }> {
  const rates: Rate[] = [];
  for (const setting of [DEFAULT_RULES, ...HOUSE_RULES]) {
    for (const [player, games] of Object.entries(setting === DEFAULT_RULES ? LADDER : HOUSE_LADDER))
      rates.push(await measureBot(runs, setting, player, games));
    rates.push(...solved.rates.filter((rate) => rate.setting === setting));
  }
  return {
    ladder: rates.filter(({ setting }) => setting === DEFAULT_RULES),
    houses: rates.filter(({ player }) => player in HOUSE_LADDER || player === SOLVER),
  };
}
