import { InputError, messageOf } from "../../core/errors.js";

const USUAL_HEAP_MEGABYTES = 1024;
const LEAST_HEAP_MEGABYTES = 32;
/** What a process takes before any bot has. */
const BASE_MEGABYTES = 256;

/** The heap of a thread that plays. V8's own flag overrides any limit that a thread is given. */
export function heapMegabytes(): number {
  const flags = `${process.env.NODE_OPTIONS} ${process.execArgv.join(" ")}`;
  const flagged = Number([...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1]);
  if (flagged > 0) return flagged;
  const given = process.env.CARDLAB_HEAP_MB;
  const megabytes = given ? Number(given) : USUAL_HEAP_MEGABYTES;
  if (Number.isInteger(megabytes) && megabytes >= LEAST_HEAP_MEGABYTES) return megabytes;
  throw new InputError(
    `CARDLAB_HEAP_MB must be a whole number from ${LEAST_HEAP_MEGABYTES}, not "${given}".`,
  );
}

/** In megabytes, for a whole process. A heap needs as much again while it is collected. */
export function memoryLimit(threads: number): number {
  return BASE_MEGABYTES + 2 * threads * heapMegabytes();
}

export function filledHeap(): string {
  return `filled its worker's heap of ${heapMegabytes()} MB`;
}

/** Completes a sentence that begins with the name of the code that took its thread down. */
export function reasonForDeath(error: unknown): string {
  if ((error as NodeJS.ErrnoException)?.code === "ERR_WORKER_OUT_OF_MEMORY") return filledHeap();
  const code = /exited with code: (\d+)/.exec(messageOf(error))?.[1];
  return code === undefined ? `stopped its worker (${messageOf(error)})` : `exited with code ${code}`;
}
