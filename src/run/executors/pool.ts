// The default executor: Piscina's threads, in this process for bundled code and in another for a user's files.

import { type Chunk, type ChunkResult, type Executor, usesSource } from "../plan.js";
import { heapMegabytes } from "../thread-death.js";
import { IsolatedPool } from "./isolated-pool.js";
import { ThreadPool } from "./threads.js";

export class PoolExecutor implements Executor {
  readonly status: string;
  private threads: ThreadPool | undefined;
  private isolated: IsolatedPool | undefined;

  constructor(readonly capacity: number) {
    this.status = capacity === 1 ? "1 worker" : `${capacity} workers`;
    // A bad limit is refused before any work is taken.
    heapMegabytes();
  }

  run(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult> {
    // From the first file on, all chunks go there, so that two pools do not compete for the cores.
    if (usesSource(chunk.plan, "file")) this.isolated ??= new IsolatedPool(this.capacity);
    if (this.isolated !== undefined) return this.isolated.run(chunk, signal);
    this.threads ??= new ThreadPool(this.capacity);
    return this.threads.run(chunk, signal);
  }

  async close(): Promise<void> {
    await Promise.all([this.threads?.close(), this.isolated?.close()]);
  }
}
