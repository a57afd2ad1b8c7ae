import { messageOf } from "../core/errors.js";

/** The heap of a thread that runs users' code. */
export const HEAP_MEGABYTES = 1024;

/** Completes a sentence that begins with the name of the code that took its thread down. */
export function reasonForDeath(error: unknown): string {
  if ((error as NodeJS.ErrnoException)?.code === "ERR_WORKER_OUT_OF_MEMORY") {
    return `filled its worker's heap of ${HEAP_MEGABYTES} MB`;
  }
  const code = /exited with code: (\d+)/.exec(messageOf(error))?.[1];
  return code === undefined ? `stopped its worker (${messageOf(error)})` : `exited with code ${code}`;
}
