// A crash is a fault that takes its thread with it, so the rest of its chunk has to be played again.
import { ACTIVE_SEAT, MOVES_PLAYED } from "../../core/referee.js";
import { RunError } from "../fault.js";
import type { Chunk, ChunkResult, Crash } from "../plan.js";
import { BOT_INDEX, GAME } from "../workers/activity.js";

export function crashAt(activity: Int32Array, reason: string): Crash {
  return {
    game: activity[GAME],
    botIndex: activity[BOT_INDEX],
    movesPlayed: activity[MOVES_PLAYED],
    seat: activity[ACTIVE_SEAT],
    reason,
  };
}

/** Tries the chunk, with the crashes known so far, until an attempt gets through it. */
export async function playAroundCrashes(
  chunk: Chunk,
  attempt: (chunk: Chunk) => Promise<ChunkResult | Crash>,
): Promise<ChunkResult> {
  const crashes = [...(chunk.crashes ?? [])];
  const started = performance.now();
  for (;;) {
    const result = await attempt(crashes.length === 0 ? chunk : { ...chunk, crashes });
    // Time lost to crashes counts, or the chunks of a bot that often hangs would keep growing.
    if ("tally" in result)
      return crashes.length === 0 ? result : { ...result, milliseconds: performance.now() - started };
    // A bot that crashes earlier in the same game than it did before is believed at the earlier move.
    crashes.unshift(result);
    if (crashes.filter(({ game }) => game === result.game).length > 2 * chunk.plan.bots.length + 8)
      throw new RunError(`game ${result.game + 1} stops its worker again and again: a bot ${result.reason}.`);
  }
}
