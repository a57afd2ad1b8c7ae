import { writeSync } from "node:fs";

const STANDARD_ERROR = 2;

/** Writes at once, from any thread. A thread's usual streams wait for it, and its parent, to be idle. */
export function writeToStandardError(bytes: Buffer): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STANDARD_ERROR, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
    }
  }
}
