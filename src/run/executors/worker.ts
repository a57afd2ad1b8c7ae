// The entry of a pool's thread.
import { Console } from "node:console";
import { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { RunError } from "../fault.js";
import { runChunk } from "../jobs/job.js";
import { describeThrown } from "../load/module.js";
import { type Chunk, type ChunkResult, usesSource } from "../plan.js";
import { activity, sharedActivity, TASK } from "../workers/activity.js";
import { writeToStandardError } from "../workers/standard-error.js";

export { stopPrograms } from "../program/running.js";

// What a bot prints goes to standard error, and at once, so that the lines just before a hang are not lost.
const printed = new Writable({
  write(bytes, _encoding, done) {
    writeToStandardError(bytes);
    done();
  },
});
globalThis.console = new Console(printed);
// The streams themselves stay, since Node calls private methods on them.
for (const stream of [process.stdout, process.stderr]) stream.write = printed.write.bind(printed);

/** The first error from a promise or a timer. It belongs to no move, so it cannot be forfeited. */
let stray: string | undefined;
for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (thrown) => {
    stray ??= describeThrown(thrown);
  });
}

parentPort?.postMessage({ activity: sharedActivity });

export default async function serve({ chunk, task }: { chunk: Chunk; task: number }): Promise<ChunkResult> {
  activity[TASK] = task;
  const result = await runChunk(chunk);
  if (usesSource(chunk.plan, "file")) await setImmediate();
  const thrown = stray;
  stray = undefined;
  if (thrown === undefined || result.fatal !== undefined) return result;
  throw new RunError(
    `a promise or a timer threw ${thrown}, by game ${chunk.to}. A bot must do all its work before it returns, with nothing async.`,
  );
}
