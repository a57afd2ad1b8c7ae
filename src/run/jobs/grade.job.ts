// Plays each Scoundrel deal many times with the plan's one bot, and grades it.
import { WIN } from "../../core/game.js";
import { formatCards } from "../../core/notation.js";
import { ROOM_SIZE } from "../../games/scoundrel/rules/rules.js";
import type { ScoundrelState } from "../../games/scoundrel/rules/state.js";
import { addCount, type Histogram } from "../../stats/tally.js";
import { type Cell, csvLines } from "../csv.js";
import type { Chunk } from "../plan.js";
import { gradeOf, IMPOSSIBLE, type TierBounds } from "../tiers.js";
import { GameRunner } from "./game-runner.js";
import type { JobResult } from "./job.js";
import { solverFor } from "./scoundrel-solver.js";

export const GRADE_COLUMNS = ["deal", "winnable", "win_rate", "win_rate_low", "win_rate_high", "tier"];

/** The room of the last card played, from 1. Fled rooms are not counted. */
function roomReached(state: ScoundrelState): number {
  const { room, deckSize } = state.view();
  return Math.ceil((state.deck.dealt - deckSize - room.length) / (ROOM_SIZE - 1));
}

/**
 * The tally has the sums `impossible` and `forfeits`, and the histograms `wins` (winnable deals by their wins) and
 * `lostIn` (lost games by their room).
 */
export async function run(chunk: Chunk): Promise<JobResult> {
  const { plan, from, to } = chunk;
  const runner = await GameRunner.open(chunk);
  const state = runner.referee.state as ScoundrelState;
  const histograms: Record<"wins" | "lostIn", Histogram> = { wins: {}, lostIn: {} };
  const rows: Cell[][] = [];
  let impossible = 0;

  for (let first = from; first < to; first += plan.tries) {
    let wins = 0;
    for (let game = first; game < first + plan.tries; game++) {
      if (runner.play(0, game) === WIN) wins++;
      else if (runner.forfeit === undefined) addCount(histograms.lostIn, roomReached(state));
    }
    // A forfeit may have come before the deal, so the deal is made again.
    state.start(runner.dealSeed(first));
    const deal = runner.listedDeal(first) ?? state.deck.deal();
    // One win is proof enough.
    const isWinnable = wins > 0 || solverFor(plan.game).solve(deal).winnable === true;
    if (isWinnable) addCount(histograms.wins, wins);
    else impossible++;
    const grade = isWinnable ? gradeOf(wins, plan.tries, plan.options.bounds as TierBounds) : IMPOSSIBLE;
    rows.push([
      formatCards(deal),
      isWinnable,
      grade.winRate,
      grade.winRateLow,
      grade.winRateHigh,
      grade.tier,
    ]);
  }
  const { faults } = runner;
  const tally = { sums: { impossible, forfeits: faults.length }, histograms, least: {} };
  return { tally, rows: csvLines(rows), faults };
}
