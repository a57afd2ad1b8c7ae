// Plays one bot's games for `check`, and notes its moves, its speed and any call to Math.random.
import { emptyTally } from "../../stats/tally.js";
import { placeOf } from "../load/module.js";
import type { Chunk } from "../plan.js";
import { GameRunner } from "./game-runner.js";
import type { JobResult } from "./job.js";

export interface Audit {
  /** Each game's moves, by both seats, in game order. */
  readonly games: string[][];
  timedMoves: number;
  milliseconds: number;
  slowest: number;
  /** Where a user's file called Math.random. */
  mathRandom?: string;
}

let mathRandom: string | undefined;
const { random } = Math;
// It is replaced before the bot is loaded, which may keep it under another name. The thread serves `check` alone.
Math.random = () => {
  mathRandom ??= placeOf(new Error().stack ?? "");
  return random();
};

/** The result's `rows` is the audit as JSON. With the option `backwards`, the last game is played first. */
export async function run(chunk: Chunk): Promise<JobResult> {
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
  return { tally: emptyTally(), rows: JSON.stringify({ ...audit, mathRandom }) };
}

function addTime(audit: Audit, milliseconds: number): void {
  audit.timedMoves++;
  audit.milliseconds += milliseconds;
  audit.slowest = Math.max(audit.slowest, milliseconds);
}
