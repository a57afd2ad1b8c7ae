// The entry of a pool's process. Its threads do the work, so it stays free to watch over them.
import { writeSync } from "node:fs";
import { setEnvironmentData } from "node:worker_threads";
import { ownProcess } from "../executors/v8-flags.js";
import { TRACING } from "./activity.js";
import { memoryLimit } from "./memory.js";
import type { Request } from "./process-pool.js";
import { ERROR_DESCRIPTOR } from "./standard-error.js";
import { ThreadPool } from "./thread-pool.js";

const WATCH_MILLISECONDS = 50;
const MEGABYTE = 1024 * 1024;

/** Ends the process at once: `process.exit` would wait for threads that may be stuck. */
function quit(): void {
  process.kill(process.pid, "SIGKILL");
}

const threads = Number(process.argv[2]);
ownProcess();
setEnvironmentData(ERROR_DESCRIPTOR, 1);
setEnvironmentData(TRACING, process.argv[3] === "true");
// However the parent ends, its channel closes.
process.on("disconnect", quit);
if (!process.connected) quit();
// A service manager signals every process of a queue's worker, and only the parent knows how to stop.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
// Typed arrays lie outside the heap and its limit.
setInterval(() => {
  if (process.memoryUsage.rss() <= memoryLimit(threads) * MEGABYTE) return;
  writeSync(process.stderr.fd, "over the memory limit\n");
  quit();
}, WATCH_MILLISECONDS);

const pool = new ThreadPool(threads);
const running = new Map<number, AbortController>();

process.on("message", async (request: Request) => {
  if ("abort" in request) return void running.get(request.abort)?.abort();
  if ("farewell" in request) {
    // Each idle thread takes one of these calls.
    await Promise.all(Array.from({ length: threads }, () => pool.call(request.farewell)));
    return quit();
  }
  const stop = new AbortController();
  running.set(request.id, stop);
  const reply = await pool.call(request.call, stop.signal).catch(() => undefined);
  running.delete(request.id);
  if (reply) process.send?.([request.id, reply], undefined, undefined, (error) => error && quit());
});
