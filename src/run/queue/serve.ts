// `cardlab worker`: serves every run on a queue with one pool. The games are played in the pool's
// threads, so this thread stays free to renew BullMQ's locks.

import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { type Job, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf } from "../../core/errors.js";
import { PoolExecutor } from "../executors/pool.js";
import { RunError } from "../fault.js";
import { counted } from "../input/numbers.js";
import type { Executor } from "../plan.js";
import { heapMegabytes } from "../workers/memory.js";
import type { Address } from "./address.js";
import { NotNow, refusalOf, Unpacker } from "./admit.js";
import { atMost, BULLMQ_OPTIONS, connect, refusalIn } from "./connect.js";
import { answersKey, clearRun, leaseKey, RUNS, workersKey } from "./keys.js";
import { engineName, needsSchema, type Presence, readMessage } from "./messages.js";

const POLL_MILLISECONDS = 150;
const TIDY_MILLISECONDS = 1000;
/** One chunk for each thread to play, and one ready for when it is done. */
const CHUNKS_A_THREAD = 2;
/** A dead worker's chunks go back to the queue after about two of these, however often that happens. */
const LOCKS = { lockDuration: 4000, stalledInterval: 2000, maxStalledCount: 1000 };

export interface ServeOptions {
  readonly address: Address;
  readonly workers: number;
  readonly allowCode: boolean;
  readonly signal: AbortSignal;
  readonly log: (message: string) => void;
}

/** This worker's part in one run. */
interface Attachment {
  /** The text of the needs that were judged. */
  readonly needs: string;
  readonly refusal?: string;
  readonly worker?: Worker;
  readonly unwanted: AbortController;
}

class Server {
  private readonly id = randomUUID();
  private readonly name = `${hostname()}/${process.pid}`;
  private readonly engine = engineName();
  private readonly attachments = new Map<string, Attachment>();
  private beat = 0;

  constructor(
    private readonly redis: Redis,
    private readonly openPool: (threads: number) => Executor,
    private readonly options: ServeOptions,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Joins new runs, leaves those that have ended, and tells the others that it lives. */
  async poll(): Promise<void> {
    const { redis } = this;
    for (const run of new Set([...(await redis.smembers(RUNS)), ...this.attachments.keys()])) {
      const needs = await redis.get(leaseKey(run));
      if (this.options.signal.aborted) return;
      if (needs === null) {
        await this.leave(run);
        if (!(await redis.exists(leaseKey(run)))) await clearRun(redis, run);
        continue;
      }
      const known = this.attachments.get(run);
      const { refusal } = known?.needs === needs ? known : await this.judge(run, needs);
      const presence: Presence = {
        name: this.name,
        threads: this.options.workers,
        beat: this.beat++,
        refusal,
      };
      await redis.hset(workersKey(run), this.id, JSON.stringify(presence));
    }
  }

  async leaveAll(): Promise<void> {
    await Promise.all([...this.attachments.keys()].map((run) => this.leave(run)));
  }

  private async judge(run: string, needs: string): Promise<Attachment> {
    const refusal = refusalOf(readMessage(needsSchema, needs), this.engine, this.options.allowCode);
    if (refusal !== undefined) await this.leave(run);
    const known = this.attachments.get(run);
    const unwanted = known?.unwanted ?? new AbortController();
    const worker = known?.worker ?? (refusal === undefined ? this.join(run, unwanted.signal) : undefined);
    if (refusal !== undefined) this.options.log(`Refusing run ${run}: ${refusal}`);
    const attachment = { needs, refusal, worker, unwanted };
    this.attachments.set(run, attachment);
    return attachment;
  }

  private join(run: string, unwanted: AbortSignal): Worker {
    const { redis } = this;
    const unpacker = new Unpacker(redis, run, this.options.allowCode);
    setMaxListeners(0, unwanted);
    // It is the run's own, so that neither the programs nor the state of users' code outlast the run.
    const pool = this.openPool(this.options.workers);
    unwanted.addEventListener("abort", () => pool.close());
    const answer = async ({ id, data }: Job): Promise<void> => {
      let outcome: object;
      try {
        outcome = { result: await pool.run(await unpacker.unpack(data), unwanted) };
      } catch (error) {
        if (error instanceof NotNow || unwanted.aborted) throw error;
        outcome = { error: `worker ${this.name}: ${messageOf(error)}` };
      }
      await redis.rpush(answersKey(run), JSON.stringify({ id, ...outcome })).catch(this.onError);
    };
    this.options.log(`Serving run ${run}.`);
    const concurrency = CHUNKS_A_THREAD * pool.capacity;
    const worker = new Worker(run, answer, {
      ...BULLMQ_OPTIONS,
      connection: redis,
      concurrency,
      drainDelay: 1,
      runRetryDelay: 500,
      ...LOCKS,
    });
    return worker.on("error", this.onError);
  }

  /** Its chunks fail as it goes, so the coordinator offers them again without waiting for their locks. */
  private async leave(run: string): Promise<void> {
    const attachment = this.attachments.get(run);
    if (attachment === undefined) return;
    this.attachments.delete(run);
    const closed = attachment.worker?.close();
    attachment.unwanted.abort();
    if (closed !== undefined) {
      await atMost(TIDY_MILLISECONDS, closed);
      this.options.log(`Left run ${run}.`);
    }
    await this.redis.hdel(workersKey(run), this.id);
  }
}

/** Serves until `signal` is aborted, or the server refuses a command. */
export async function serve(
  options: ServeOptions,
  openPool = (threads: number): Executor => new PoolExecutor(threads),
): Promise<void> {
  const { address, log } = options;
  const refused = new AbortController();
  const signal = AbortSignal.any([options.signal, refused.signal]);
  const onError = (error: unknown): void => {
    const refusal = refusalIn(error);
    if (refusal !== undefined)
      refused.abort(new RunError(`cannot use the queue at ${address.name}: ${refusal}.`));
  };
  // A bad limit is refused before any work is taken.
  heapMegabytes();
  const redis = await connect(address, log, options.signal);
  const server = new Server(redis, openPool, { ...options, signal }, onError);
  let lost = false;
  redis.on("reconnecting", () => {
    if (!lost) log(`Lost the queue at ${address.name}. Trying again until it is back.`);
    lost = true;
  });
  redis.on("ready", () => {
    if (lost) log("The queue is back.");
    lost = false;
  });
  log(`Serving the queue at ${address.name} with ${counted(options.workers, "thread")}. Ctrl-C stops.`);

  const polling = async (): Promise<void> => {
    while (!signal.aborted) {
      await server.poll().catch(onError);
      await sleep(POLL_MILLISECONDS);
    }
  };
  void polling();
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
  await atMost(2 * TIDY_MILLISECONDS, server.leaveAll());
  redis.disconnect();
  refused.signal.throwIfAborted();
}
