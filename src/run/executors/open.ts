import type { Executor } from "../plan.js";
import type { QueueChoice } from "../queue/coordinator.js";
import { inThreadExecutor, PoolExecutor } from "./pool.js";
import { isOwnProcess } from "./v8-flags.js";

/** About what it costs to start a pool. A library's caller is never kept waiting so long, since its thread is not ours. */
const POOL_START_MILLISECONDS = 120;

export interface ExecutorChoice {
  readonly workers: number;
  readonly inThread: boolean;
  readonly queue?: QueueChoice;
}

export async function openExecutor({ workers, inThread, queue }: ExecutorChoice): Promise<Executor> {
  if (inThread) return inThreadExecutor();
  if (queue !== undefined) return (await import("../queue/coordinator.js")).QueueExecutor.open(queue);
  return new PoolExecutor(workers, isOwnProcess() ? POOL_START_MILLISECONDS : 0);
}
