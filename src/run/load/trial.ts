// Loads a user's file in a spare thread first. There it can hang or exit, and cardlab lives to say so.
import { startIsolatedThread, type Thread } from "../isolation/thread.js";
import { packagePath } from "../package.js";
import type { FileSource } from "../spec.js";
import { heapMegabytes } from "../thread-death.js";

const LOAD_SECONDS = 10;
const TICKS_A_SECOND = 10;
/** Node's status for a module that awaits what can never come. */
const AWAITS_FOR_EVER = 13;

const harmless = new Set<string>();

/** What the top of the file does that would take a thread down. A plain error is left for the real load. */
export async function harmInLoading(source: FileSource): Promise<string | undefined> {
  if (harmless.has(source.hash)) return undefined;
  // A bad limit is bad input, and no fault of the file.
  heapMegabytes();
  let thread: Thread | undefined;
  let clock: NodeJS.Timeout | undefined;
  const harm = await new Promise<string | undefined>((resolve) => {
    let ticks = 0;
    clock = setInterval(() => {
      if (++ticks === LOAD_SECONDS * TICKS_A_SECOND) resolve(`was still running after ${LOAD_SECONDS} s`);
    }, 1000 / TICKS_A_SECOND);
    // What it prints is dropped, since the real load prints it again.
    const start = { entry: packagePath("dist/src/run/load/trial-worker.js"), data: source, quiet: true };
    thread = startIsolatedThread(start, {
      onMessage: resolve,
      onDeath(reason, status) {
        if (status === undefined) resolve(reason);
        else
          resolve(status === AWAITS_FOR_EVER ? "awaits what never comes" : `called process.exit(${status})`);
      },
    });
  });
  clearInterval(clock);
  thread?.stop();
  if (harm === undefined) harmless.add(source.hash);
  return harm;
}
