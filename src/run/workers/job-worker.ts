// What a run asks of a pool's thread.
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { AnyGame } from "../../core/game.js";
import { defaultsOf } from "../../core/settings.js";
import { RunError } from "../fault.js";
import { runChunk } from "../jobs/job.js";
import { describeThrown, importBundle } from "../load/module.js";
import type { Chunk, ChunkResult } from "../plan.js";
import { stopPrograms } from "../program/running.js";
import type { FileSource } from "../spec.js";

/** The first error from a promise or a timer. It belongs to no move, so it cannot be forfeited. */
let stray: string | undefined;
for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (thrown) => {
    stray ??= describeThrown(thrown);
  });
}

export const calls = {
  async run(chunk: Chunk): Promise<ChunkResult> {
    const result = await runChunk(chunk);
    await setImmediate();
    const thrown = stray;
    stray = undefined;
    if (thrown === undefined || result.fatal !== undefined) return result;
    throw new RunError(
      `a promise or a timer threw ${thrown}, by game ${chunk.to}. A bot must do all its work before it returns, with nothing async.`,
    );
  },

  /** Loads a user's file where it can hang or exit, and cardlab lives to say so. */
  async attempt(source: FileSource): Promise<string | undefined> {
    try {
      // A game's first state is made in the main thread too.
      const game = (await importBundle(source)).default as Partial<AnyGame>;
      if (game.switches !== undefined) game.create?.(defaultsOf(game.switches));
    } catch {
      // The real load reports it.
    }
    await sleep(1);
    return stray && `left a promise or a timer that threw ${stray}`;
  },

  stopPrograms,
};
