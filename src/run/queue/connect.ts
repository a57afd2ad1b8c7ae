// Reaches the queue's server, and says what its errors mean.
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { messageOf } from "../../core/errors.js";
import { Interrupted } from "../batch.js";
import { RunError } from "../fault.js";
import type { Address } from "./address.js";
import { PREFIX } from "./keys.js";

const CONNECT_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 250;

/** BullMQ would ask for the version with INFO, which hosted servers often deny. `probe` checks it instead. */
export const BULLMQ_OPTIONS = { prefix: PREFIX, skipVersionCheck: true };

/** The server is starting, or running a long script. */
function isPassing(error: unknown): boolean {
  return /^(LOADING|BUSY|NOSCRIPT)\b/.test(messageOf(error));
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/NOAUTH|WRONGPASS|\bAUTH\b/, "it refused the password. Give it in the URL or in CARDLAB_QUEUE_PASSWORD"],
  [
    /READONLY|UNBLOCKED|MASTERDOWN|read.only/,
    "it is a read-only replica. Give the address of the primary server",
  ],
  [/CROSSSLOT|CLUSTERDOWN|^MOVED|cluster mode/, "it is part of a cluster. Use a server without cluster mode"],
  [/\bOOM\b/, "it is out of memory. Raise its maxmemory, or use another server"],
  [/wrong number of arguments/, "it is too old. Use Valkey, or Redis 6.2 or later"],
];

/** The cause and the fix, if the server itself refused a command. A lost connection mends itself, and that does not. */
export function refusalIn(error: unknown): string | undefined {
  const message = messageOf(error).replace(/\.? script: .*|\.$/s, "");
  if (!(error instanceof Error) || error.name !== "ReplyError" || isPassing(error)) return undefined;
  const known = CAUSES.find(([pattern]) => pattern.test(message));
  if (known !== undefined) return known[1];
  return /NOPERM|ACL|can't (run|access)/.test(message)
    ? `${message}. The user needs the rights ~cardlab* +@all -@dangerous`
    : `it answered: ${message}`;
}

/** Leaves nothing behind, and fails on a replica, a cluster, an old server, or a user who may not run scripts. */
async function probe(redis: Redis): Promise<void> {
  const keys = [`${PREFIX}-probe:a`, `${PREFIX}-probe:b`];
  await redis.eval("return redis.call('del', KEYS[1], KEYS[2])", keys.length, ...keys);
  await redis.lpop(keys[0], 1);
}

/** A server that is reading its data back from disk refuses every command until it is done. */
async function probeOnceLoaded(redis: Redis, onLoading: () => void): Promise<void> {
  for (;;) {
    try {
      return await probe(redis);
    } catch (error) {
      if (!isPassing(error)) throw error;
      onLoading();
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

/** A chunk that loses some of its keys is neither played nor offered again. A server that denies INFO is trusted. */
async function refuseEviction(redis: Redis): Promise<void> {
  const policy = /^maxmemory_policy:(allkeys\S*)/m.exec(await redis.info("memory").catch(() => ""))?.[1];
  if (policy !== undefined)
    throw new RunError(
      `its maxmemory-policy is ${policy}, which may drop a run's keys. Set it to noeviction`,
    );
}

function adviceFor(error: unknown): string {
  const message = messageOf(error);
  if (error instanceof RunError) return message;
  if (/certificate/i.test(message))
    return `${message}. NODE_EXTRA_CA_CERTS can name the authority that signed it`;
  const code = (error as NodeJS.ErrnoException).code;
  return `${code ?? message.replace(/\.$/, "")}. Check that Valkey or Redis runs there, and that the URL has rediss:// only if it uses TLS`;
}

/**
 * A connection to a server that must answer at once, if only to say that it is starting. After that it outlasts a
 * restart of the server, and commands wait.
 */
export async function connect(
  address: Address,
  tell?: (news: string) => void,
  signal?: AbortSignal,
): Promise<Redis> {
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
  let waits = 0;
  const onLoading = (): void => {
    signal?.throwIfAborted();
    timer?.refresh();
    if (waits++ === 0) tell?.(`The queue at ${address.name} is starting. Waiting for it.`);
  };
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("no answer")), CONNECT_MILLISECONDS);
      // This listener stays, since an error event that nobody hears ends the program.
      redis.on("error", reject);
      redis
        .connect()
        .then(() => probeOnceLoaded(redis, onLoading))
        .then(() => refuseEviction(redis))
        .then(resolve, reject);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    if (signal?.aborted) throw new Interrupted();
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
