// Loads a user's file in a spare thread first. There it can hang or exit, and cardlab lives to say so.
import { Worker } from "node:worker_threads";
import { packagePath } from "../package.js";
import type { FileSource } from "../spec.js";
import { HEAP_MEGABYTES, reasonForDeath } from "../thread-death.js";

const LOAD_SECONDS = 10;
const TICKS_A_SECOND = 10;
/** Node's status for a module that awaits what can never come. */
const AWAITS_FOR_EVER = 13;

const harmless = new Set<string>();

/** What the top of the file does that would take a thread down. A plain error is left for the real load. */
export async function harmInLoading(source: FileSource): Promise<string | undefined> {
  if (harmless.has(source.hash)) return undefined;
  const worker = new Worker(packagePath("dist/src/run/load/trial-worker.js"), {
    workerData: source,
    // What it prints is dropped, since the real load prints it again.
    stdout: true,
    stderr: true,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  let clock: NodeJS.Timeout | undefined;
  const harm = await new Promise<string | undefined>((resolve) => {
    let ticks = 0;
    clock = setInterval(() => {
      if (++ticks === LOAD_SECONDS * TICKS_A_SECOND) resolve(`was still running after ${LOAD_SECONDS} s`);
    }, 1000 / TICKS_A_SECOND);
    worker.on("message", resolve);
    worker.on("error", (error) => resolve(reasonForDeath(error)));
    worker.on("exit", (code) =>
      resolve(code === AWAITS_FOR_EVER ? "awaits what never comes" : `called process.exit(${code})`),
    );
  });
  clearInterval(clock);
  void worker.terminate();
  if (harm === undefined) harmless.add(source.hash);
  return harm;
}
