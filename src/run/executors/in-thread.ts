import { setImmediate } from "node:timers/promises";
import { runChunk } from "../jobs/job.js";
import type { Executor } from "../plan.js";
import { stopPrograms } from "../program/running.js";

/** Plays in the calling thread, where a debugger can follow. Nothing here can stop a bot that hangs. */
export function inThreadExecutor(): Executor {
  let last: Promise<unknown> = Promise.resolve();
  return {
    capacity: 1,
    status: "this thread",
    run(chunk, signal) {
      // One chunk at a time, with a turn of the event loop between them for progress and Ctrl-C.
      const result = last.then(async () => {
        await setImmediate();
        signal.throwIfAborted();
        return runChunk(chunk);
      });
      last = result.catch(() => undefined);
      return result;
    },
    close: async () => stopPrograms(),
  };
}
