import type { Executor } from "../plan.js";

export interface ExecutorChoice {
  readonly workers: number;
  readonly inThread: boolean;
}

/** Each executor is loaded only if it is used. */
export async function openExecutor({ workers, inThread }: ExecutorChoice): Promise<Executor> {
  if (inThread) return (await import("./in-thread.js")).inThreadExecutor();
  const { PoolExecutor } = await import("./pool.js");
  return new PoolExecutor(workers);
}
