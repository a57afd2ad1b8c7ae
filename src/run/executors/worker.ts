// The entry of a pool's thread.
import { Console } from "node:console";
import { writeSync } from "node:fs";
import { Writable } from "node:stream";
import { parentPort } from "node:worker_threads";
import { runChunk } from "../jobs/job.js";
import type { Chunk, ChunkResult } from "../plan.js";
import { pulse, TASK } from "../pulse.js";

const STANDARD_ERROR = 2;

function writeAtOnce(bytes: Buffer): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STANDARD_ERROR, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
    }
  }
}

// What a bot prints goes to standard error, and at once: a thread's usual streams wait for it to be idle,
// which would lose the lines just before a hang.
const printed = new Writable({
  write(bytes, _encoding, done) {
    writeAtOnce(bytes);
    done();
  },
});
globalThis.console = new Console(printed);
for (const stream of ["stdout", "stderr"]) Object.defineProperty(process, stream, { value: printed });

parentPort?.postMessage({ pulse });

export default function serve({ chunk, task }: { chunk: Chunk; task: number }): Promise<ChunkResult> {
  pulse[TASK] = task;
  return runChunk(chunk);
}
