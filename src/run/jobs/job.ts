import { emptyTally } from "../../stats/tally.js";
import { FaultError, RunError } from "../fault.js";
import type { Chunk, ChunkResult } from "../plan.js";

/** What a job's `run` returns. */
export type JobResult = Pick<ChunkResult, "tally"> & Partial<Pick<ChunkResult, "rows" | "faults">>;

/** A job is a file in this folder, named `NAME.job.ts`, that exports `run`. */
interface Job {
  run(chunk: Chunk): Promise<JobResult>;
}

/** Does one chunk in this thread. Every executor ends here. */
export async function runChunk(chunk: Chunk): Promise<ChunkResult> {
  const name = chunk.plan.job;
  if (!/^[a-z-]+$/.test(name)) throw new RunError(`there is no job ${JSON.stringify(name)}.`);
  const path = `./${name}.job.js`;
  const job: Job = await import(path);
  const started = performance.now();
  try {
    const { tally, rows = "", faults = [] } = await job.run(chunk);
    return { tally, rows, faults, milliseconds: performance.now() - started };
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    return { tally: emptyTally(), rows: "", faults: [], fatal: error.fault, milliseconds: 0 };
  }
}
