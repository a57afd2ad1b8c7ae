import { InputError } from "../../core/errors.js";
import type { RunSettings } from "../options.js";
import type { Executor } from "../plan.js";
import { inThreadExecutor, PoolExecutor } from "./pool.js";
import { isOwnProcess } from "./v8-flags.js";

/** About what it costs to start a pool and warm it up. A library's caller is never kept waiting so long, since its thread is not ours. */
const POOL_START_MILLISECONDS = 250;

export async function openExecutor({
  workers,
  inThread,
  queue,
  out,
  onWarning,
}: RunSettings): Promise<Executor> {
  if (queue !== undefined) {
    if (inThread) throw new InputError("--in-thread plays here and --queue plays elsewhere. Give only one.");
    return (await import("../queue/coordinator.js")).QueueExecutor.open({ address: queue, out, onWarning });
  }
  if (inThread) return inThreadExecutor();
  return new PoolExecutor(workers, { millisecondsHere: isOwnProcess() ? POOL_START_MILLISECONDS : 0 });
}
