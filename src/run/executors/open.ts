import { InputError } from "../../core/errors.js";
import type { RunSettings } from "../options.js";
import type { Executor } from "../plan.js";
import type { BotSpec, GameSpec } from "../spec.js";
import { inThreadExecutor, PoolExecutor } from "./pool.js";
import { isOwnProcess } from "./v8-flags.js";

/** About what it costs to start a pool and warm it up. A library's caller is never kept waiting so long, since its thread is not ours. */
const POOL_START_MILLISECONDS = 250;

/** `specs` are what it will play. One that was given as an object exists in this thread alone. */
export async function openExecutor(
  settings: RunSettings,
  specs: readonly (GameSpec | BotSpec)[] = [],
): Promise<Executor> {
  const { workers, inThread, queue, out, onWarning } = settings;
  const hasObjects = specs.some(({ source }) => source.kind === "object");
  if (queue !== undefined) {
    if (hasObjects)
      throw new InputError(
        "a strategy or a game that is given as an object cannot go through a queue. Give its file's path.",
      );
    if (inThread) throw new InputError("--in-thread plays here and --queue plays elsewhere. Give only one.");
    return (await import("../queue/coordinator.js")).QueueExecutor.open({ address: queue, out, onWarning });
  }
  if (inThread || hasObjects) return inThreadExecutor();
  return new PoolExecutor(workers, { millisecondsHere: isOwnProcess() ? POOL_START_MILLISECONDS : 0 });
}
