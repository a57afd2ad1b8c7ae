import { Redis } from "ioredis";
import { messageOf } from "../../core/errors.js";
import { RunError } from "../fault.js";
import type { Address } from "./address.js";
import { PREFIX } from "./keys.js";
import { refusalIn } from "./refusal.js";

const CONNECT_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 250;

/** BullMQ would ask for the version with INFO, which hosted servers often deny. `probe` checks it instead. */
export const BULLMQ_OPTIONS = { prefix: PREFIX, skipVersionCheck: true };

/** Leaves nothing behind, and fails on a replica, a cluster, an old server, or a user who may not run scripts. */
async function probe(redis: Redis): Promise<void> {
  const keys = [`${PREFIX}-probe:a`, `${PREFIX}-probe:b`];
  await redis.eval("return redis.call('del', KEYS[1], KEYS[2])", keys.length, ...keys);
  await redis.lpop(keys[0], 1);
}

function adviceFor(error: unknown): string {
  const message = messageOf(error);
  if (/certificate/i.test(message))
    return `${message}. NODE_EXTRA_CA_CERTS can name the authority that signed it`;
  const code = (error as NodeJS.ErrnoException).code;
  return `${code ?? message.replace(/\.$/, "")}. Check that Valkey or Redis runs there, and that the URL has rediss:// only if it uses TLS`;
}

/** A connection that must work at once. After that it outlasts a restart of the server, and commands wait. */
export async function connect(address: Address): Promise<Redis> {
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    enableReadyCheck: false,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MILLISECONDS,
    connectTimeout: CONNECT_MILLISECONDS,
    disconnectTimeout: RETRY_MILLISECONDS,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("no answer")), CONNECT_MILLISECONDS);
      // This listener stays, since an error event that nobody hears ends the program.
      redis.on("error", reject);
      redis
        .connect()
        .then(() => probe(redis))
        .then(resolve, reject);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new RunError(`cannot use the queue at ${address.name}: ${refusalIn(error) ?? adviceFor(error)}.`);
  } finally {
    clearTimeout(timer);
  }
}

/** Waits for `work`, but no longer than `milliseconds`, and whether or not it fails. For tidying up. */
export async function atMost(milliseconds: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  await Promise.race([work.catch(() => undefined), timeUp]);
  clearTimeout(timer);
}
