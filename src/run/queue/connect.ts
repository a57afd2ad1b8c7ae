import { Redis } from "ioredis";
import { messageOf } from "../../core/errors.js";
import { RunError } from "../fault.js";
import type { Address } from "./address.js";

const CONNECT_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 250;

function adviceFor(error: unknown): string {
  const message = messageOf(error);
  if (/NOAUTH|WRONGPASS|AUTH/.test(message))
    return "it refused the password. Give it in the URL or in CARDLAB_QUEUE_PASSWORD";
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
        .then(() => redis.ping())
        .then(resolve, reject);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new RunError(`cannot use the queue at ${address.name}: ${adviceFor(error)}.`);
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
