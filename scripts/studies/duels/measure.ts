// The games that the study of Golf and Scat plays.

import { bench } from "../../../src/commands/bench/command.js";
import type { CompareResult } from "../../../src/commands/compare/analysis.js";
import { compare } from "../../../src/commands/compare/command.js";
import type { BotResult } from "../../../src/commands/shared/bot-result.js";
import type { SweepResult } from "../../../src/commands/sweep/analysis.js";
import { sweep } from "../../../src/commands/sweep/command.js";
import type { TournamentResult } from "../../../src/commands/tournament/analysis.js";
import { tournament } from "../../../src/commands/tournament/command.js";
import { type Runs, SEED } from "../runs.js";

/** `memory` with no limits. A sweep of one limit starts from here. */
export const RECALL = "memory:capacity=all,decay=0,confusion=0";

const GREEDY_GRIDS = {
  golf4: ["knockAt=-2..10:2", "takeAt=1..5"],
  golf6: ["takeAt=1..10"],
  scat: ["knockAt=20..30", "takeAt=2..6:2"],
};
const MEMORY_SWEEPS = [
  ["golf4", "capacity=0..6,all"],
  ["golf4", "decay=0..1:0.25"],
  ["golf4", "confusion=0,0.05,0.1,0.25,0.5"],
  ["golf6", "capacity=0,2,4,8,all"],
];
const SWEEP_GAMES = 6000;
const MOST_CARDS = 6;
const STEP_GAMES = 4000;
const LADDER_GAMES = 4000;
const SEAT_GAMES = { greedy: 100_000, [RECALL]: 10_000, expert: 2000 };
const ONE_ROUND = { golf4: "rounds=1", golf6: "rounds=1", scat: "lives=1" };
const COMPARISONS = [
  ["golf4", "memory", "greedy"],
  ["golf4", "greedy:knockAt=2", "greedy"],
  ["golf6", "greedy:takeAt=4", "greedy"],
  ["scat", "greedy:knockAt=25", "greedy"],
  ["scat", "greedy:takeAt=3", "greedy"],
  ["scat", "random", "random"],
  ["scoundrel", "casual:skill=0.6", "casual"],
];

export type Duel = keyof typeof GREEDY_GRIDS;
export const DUELS = Object.keys(GREEDY_GRIDS) as Duel[];

/** A result, with the name of the run that has its files. */
export type Named<Result> = Result & { readonly run: string };

export interface SeatResult extends BotResult {
  readonly game: Duel;
  readonly rules: string;
}

export async function sweepGreedy(runs: Runs, game: Duel): Promise<Named<SweepResult>> {
  const run = `${game}-greedy`;
  // The winner goes on to the ladder, which must not play the deals that it was picked on.
  const settings = {
    game,
    bot: "greedy",
    over: GREEDY_GRIDS[game],
    games: SWEEP_GAMES,
    seed: `${SEED}/tuning`,
  };
  return { run, ...(await runs.keep(run, (options) => sweep({ ...options, ...settings }))) };
}

export async function sweepMemory(runs: Runs): Promise<Named<SweepResult>[]> {
  const results: Named<SweepResult>[] = [];
  for (const [game, over] of MEMORY_SWEEPS) {
    const run = `${game}-${over.split("=")[0]}`;
    const result = await runs.keep(run, (options) =>
      sweep({ ...options, game, bot: RECALL, over, games: SWEEP_GAMES }),
    );
    results.push({ run, ...result });
  }
  return results;
}

/** In four-card Golf, each capacity from 1 up against the one below it. */
export async function stepCapacity(runs: Runs): Promise<CompareResult[]> {
  const holding = (cards: number): string => RECALL.replace("all", String(cards));
  const steps: CompareResult[] = [];
  for (let cards = 1; cards <= MOST_CARDS; cards++) {
    const settings = { game: "golf4", a: holding(cards), b: holding(cards - 1), games: STEP_GAMES };
    steps.push(await runs.keep(`golf4 card ${cards}`, (options) => compare({ ...options, ...settings })));
  }
  return steps;
}

/** The sweep's winner, if it beat its opponent on fresh deals too. */
export function improvement({ best }: SweepResult): SweepResult["best"] {
  return best !== undefined && best.winRateLow > 0.5 ? best : undefined;
}

export async function climbLadder(runs: Runs, swept: SweepResult): Promise<Named<TournamentResult>> {
  const [game, best] = [swept.game, improvement(swept)];
  const run = `${game}-ladder`;
  const bots = ["expert", RECALL, "memory", ...(best ? [best.bot] : []), "greedy", "random"];
  return {
    run,
    ...(await runs.keep(run, (options) => tournament({ ...options, game, bots, games: LADDER_GAMES }))),
  };
}

/** Each bot against itself, so that the seat is all that differs. */
export async function measureSeats(runs: Runs): Promise<SeatResult[]> {
  const seats: SeatResult[] = [];
  for (const [bot, games] of Object.entries(SEAT_GAMES))
    for (const game of DUELS)
      for (const rules of ["", ONE_ROUND[game]]) {
        const { results } = await runs.keep(`${game} seats ${bot} ${rules}`, (options) =>
          bench({ ...options, game, bots: [bot], vs: bot, rules, games }),
        );
        seats.push({ game, rules, ...results[0] });
      }
  return seats.toSorted((a, b) => DUELS.indexOf(a.game) - DUELS.indexOf(b.game));
}

export async function measureSavings(runs: Runs): Promise<CompareResult[]> {
  const results: CompareResult[] = [];
  for (const [game, a, b] of COMPARISONS)
    results.push(await runs.keep(`${game} compare ${a}`, (options) => compare({ ...options, game, a, b })));
  return results;
}
