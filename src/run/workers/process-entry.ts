// The entry of a remote's process. It passes messages to and from one thread, and so stays free to watch over it.
import { writeSync } from "node:fs";
import { setEnvironmentData } from "node:worker_threads";
import { TRACING } from "./activity.js";
import { memoryLimit } from "./memory.js";
import type { ProcessStart } from "./process.js";
import { ERROR_DESCRIPTOR } from "./standard-error.js";
import { startThread } from "./thread.js";

const WATCH_MILLISECONDS = 50;
const MEGABYTE = 1024 * 1024;

/** Ends the process at once: `process.exit` would wait for threads that may be stuck. */
function quit(): void {
  process.kill(process.pid, "SIGKILL");
}

const start: ProcessStart = JSON.parse(process.argv[2]);
setEnvironmentData(ERROR_DESCRIPTOR, 1);
setEnvironmentData(TRACING, start.traced);
// However the parent ends, its channel closes.
process.on("disconnect", quit);
if (!process.connected) quit();
// A service manager signals every process of a queue's worker, and only the parent knows how to stop.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
// Typed arrays lie outside the heap and its limit.
setInterval(() => {
  if (process.memoryUsage.rss() <= memoryLimit(start.threads) * MEGABYTE) return;
  writeSync(process.stderr.fd, "over the memory limit\n");
  quit();
}, WATCH_MILLISECONDS);

const thread = startThread(start, (reply) =>
  process.send?.(reply, undefined, undefined, (error) => error && quit()),
);
process.on("message", thread.send);
