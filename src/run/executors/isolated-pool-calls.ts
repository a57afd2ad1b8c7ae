// The inside of an isolated pool.
import type { Chunk, ChunkResult } from "../plan.js";
import { ThreadPool } from "./threads.js";
import { ownProcess } from "./v8-flags.js";

ownProcess();
const running = new Map<number, AbortController>();
let pool: ThreadPool | undefined;

export const calls = {
  run({ id, chunk, threads }: { id: number; chunk: Chunk; threads: number }): Promise<ChunkResult> {
    const stop = new AbortController();
    running.set(id, stop);
    pool ??= new ThreadPool(threads);
    return pool.run(chunk, stop.signal).finally(() => running.delete(id));
  },
  abort: (id: number): void => running.get(id)?.abort(),
  close: async (): Promise<void> => pool?.close(),
};
