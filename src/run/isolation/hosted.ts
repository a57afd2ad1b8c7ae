// What every isolated process does, whatever it hosts.
import { writeSync } from "node:fs";
import { setEnvironmentData } from "node:worker_threads";
import { ERROR_DESCRIPTOR } from "../standard-error.js";
import { memoryLimit } from "../thread-death.js";

const WATCH_MILLISECONDS = 50;
const MEGABYTE = 1024 * 1024;

/** Ends the process at once: `process.exit` would wait for threads that may be stuck. */
export function quit(): void {
  process.kill(process.pid, "SIGKILL");
}

/** Ties this process to its parent and bounds its memory. Returns how many threads it is for. */
export function host(): number {
  const threads = Number(process.argv[2]);
  setEnvironmentData(ERROR_DESCRIPTOR, 1);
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
  return threads;
}

export function tellParent(message: object): void {
  process.send?.(message, undefined, undefined, (error) => error && quit());
}
