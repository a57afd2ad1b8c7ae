// The default executor: Piscina's threads, in this process for bundled code and in another for a user's files.
import { type Chunk, type ChunkResult, type Executor, specsOf, usesSource } from "../plan.js";
import { isUsersCode } from "../spec.js";
import { heapMegabytes } from "../workers/memory.js";
import { inThreadExecutor } from "./in-thread.js";
import { IsolatedPool } from "./isolated-pool.js";
import type { ThreadPool } from "./threads.js";

export class PoolExecutor implements Executor {
  readonly status: string;
  private threads: Promise<ThreadPool> | undefined;
  private isolated: IsolatedPool | undefined;
  private readonly here = inThreadExecutor();
  private turn: Promise<unknown> = Promise.resolve();

  /** Bundled code cannot hang, so it plays in this thread for `millisecondsHere`. A small run then starts no pool. */
  constructor(
    readonly capacity: number,
    private millisecondsHere = 0,
  ) {
    this.status = capacity === 1 ? "1 worker" : `${capacity} workers`;
    // A bad limit is refused before any work is taken.
    heapMegabytes();
  }

  async run(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult> {
    // From the first file on, all chunks go there, so that two pools do not compete for the cores.
    if (usesSource(chunk.plan, "file")) this.isolated ??= new IsolatedPool(this.capacity);
    if (this.isolated !== undefined) return this.isolated.run(chunk, signal);
    if (this.millisecondsHere > 0 && !specsOf(chunk.plan).some(isUsersCode)) {
      const played = this.turn.then(() => this.playHere(chunk, signal));
      this.turn = played.catch(() => undefined);
      const result = await played;
      if (result !== undefined) return result;
    }
    signal.throwIfAborted();
    this.threads ??= import("./threads.js").then(({ ThreadPool }) => new ThreadPool(this.capacity));
    return (await this.threads).run(chunk, signal);
  }

  async close(): Promise<void> {
    await Promise.all([(await this.threads)?.close(), this.isolated?.close()]);
  }

  private async playHere(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | undefined> {
    if (this.millisecondsHere <= 0) return undefined;
    const result = await this.here.run(chunk, signal);
    this.millisecondsHere -= result.milliseconds;
    return result;
  }
}
