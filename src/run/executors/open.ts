import type { Executor } from "../plan.js";
import type { QueueChoice } from "../queue/coordinator.js";

export interface ExecutorChoice {
  readonly workers: number;
  readonly inThread: boolean;
  readonly queue?: QueueChoice;
}

/** Each executor is loaded only if it is used. */
export async function openExecutor({ workers, inThread, queue }: ExecutorChoice): Promise<Executor> {
  if (inThread) return (await import("./in-thread.js")).inThreadExecutor();
  if (queue !== undefined) return (await import("../queue/coordinator.js")).QueueExecutor.open(queue);
  const { PoolExecutor } = await import("./pool.js");
  return new PoolExecutor(workers);
}
