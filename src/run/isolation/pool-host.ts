// The entry of the process that holds a pool for users' code.
import { setEnvironmentData } from "node:worker_threads";
import { InputError, messageOf } from "../../core/errors.js";
import { ThreadPool } from "../executors/threads.js";
import { ownProcess } from "../executors/v8-flags.js";
import { TRACING } from "../pulse.js";
import { host, quit, tellParent } from "./hosted.js";
import type { PoolAnswer, PoolOrder } from "./pool.js";

ownProcess();
const threads = host();
const running = new Map<number, AbortController>();
let pool: ThreadPool | undefined;

process.on("message", async (order: PoolOrder) => {
  if (order.kind === "open") {
    setEnvironmentData(TRACING, order.traced);
    pool = new ThreadPool(threads);
  } else if (order.kind === "abort") running.get(order.id)?.abort();
  else if (order.kind === "close") await pool?.close().finally(quit);
  else {
    const { id, chunk } = order;
    const stop = new AbortController();
    running.set(id, stop);
    const answer: PoolAnswer = await (pool as ThreadPool).run(chunk, stop.signal).then(
      (result) => ({ id, result }),
      (error) => ({ id, error: messageOf(error), isBadInput: error instanceof InputError }),
    );
    running.delete(id);
    tellParent(answer);
  }
});
