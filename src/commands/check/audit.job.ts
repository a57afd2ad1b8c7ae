// Plays one bot's games for `check`, and notes its moves, its speed and any call to Math.random.

import { GameRunner } from "../../run/jobs/game-runner.js";
import { defineJob, type JobResult } from "../../run/jobs/job.js";
import { placeOf } from "../../run/load/module.js";
import type { Chunk } from "../../run/plan.js";
import type { Tally } from "../../stats/tally.js";

export interface Audit {
  /** Each game's moves, by all seats, in game order. */
  readonly games: string[][];
  timedMoves: number;
  milliseconds: number;
  slowest: number;
  /** Where a user's file called Math.random. */
  mathRandom?: string;
}

type AuditOptions = {
  /** Play the last game first. */
  readonly backwards: boolean;
  readonly keepMoves: boolean;
};

let mathRandom: string | undefined;
const { random } = Math;

function watchedRandom(): number {
  mathRandom ??= placeOf(new Error().stack ?? "");
  return random();
}

async function run(chunk: Chunk<AuditOptions>): Promise<JobResult<Tally, Audit>> {
  // It is replaced before the bot is loaded, which may keep it under another name. The thread serves `check` alone.
  Math.random = watchedRandom;
  const { from, to, plan } = chunk;
  const runner = await GameRunner.open(chunk);
  const audit: Audit = { games: [], timedMoves: 0, milliseconds: 0, slowest: 0 };
  const order = Array.from({ length: to - from }, (_, index) => from + index);
  if (plan.options.backwards) order.reverse();
  // The first move waits for `prepare`, or for a program to start.
  let isWarm = false;
  for (const game of order) {
    const moves: string[] = [];
    let since = performance.now();
    runner.watcher = {
      beforeMove(move) {
        const took = performance.now() - since;
        if (runner.referee.state.seat === runner.seatIn(game)) {
          if (isWarm) addTime(audit, took);
          isWarm = true;
        }
        moves.push(runner.game.formatMove(move));
        since = performance.now();
      },
    };
    runner.play(0, game);
    if (plan.options.keepMoves) audit.games[game - from] = moves;
  }
  return { data: { ...audit, mathRandom } };
}

function addTime(audit: Audit, milliseconds: number): void {
  audit.timedMoves++;
  audit.milliseconds += milliseconds;
  audit.slowest = Math.max(audit.slowest, milliseconds);
}

export const job = defineJob({ name: "check/audit", run });
