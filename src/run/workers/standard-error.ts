import { writeSync } from "node:fs";
import { getEnvironmentData } from "node:worker_threads";

/** Names the descriptor that leads to the user's standard error, in a process where 2 does not. */
export const ERROR_DESCRIPTOR = "cardlab standard error";
const STANDARD_ERROR = 2;

/** Writes at once, from any thread. A thread's usual streams wait for it, and its parent, to be idle. */
export function writeToStandardError(bytes: Buffer): void {
  const descriptor = (getEnvironmentData(ERROR_DESCRIPTOR) as number | undefined) ?? STANDARD_ERROR;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
    }
  }
}
