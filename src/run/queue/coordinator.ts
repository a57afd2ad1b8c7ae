// The BullMQ executor. It remembers every chunk until an answer comes, and offers it again for as long as it
// waits. So nothing depends on a worker, or the server, keeping what it was given.
import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { chunkMilliseconds } from "../executors/dispatch.js";
import { RunError } from "../fault.js";
import { sha256 } from "../hash.js";
import { type Chunk, type ChunkResult, type Executor, specsOf } from "../plan.js";
import type { Bundle } from "../spec.js";
import type { Address } from "./address.js";
import { atMost, BULLMQ_OPTIONS, connect, refusalIn } from "./connect.js";
import { answersKey, clearRun, codeKey, leaseKey, RUNS, workersKey } from "./keys.js";
import { answerSchema, castSchema, engineName, type Needs, readMessage } from "./messages.js";
import { Roster } from "./roster.js";

const BEAT_MILLISECONDS = 200;
const LEASE_MILLISECONDS = 20_000;
/** A chunk that is unanswered after this many times its usual length is offered again. */
const OFFER_AGAIN_AFTER = 20;
/** How long there may be no worker before the user is told, or the run ends if all of them refuse. */
const PATIENCE_MILLISECONDS = 3000;
const OUTAGE_SECONDS = 120;
const TIDY_MILLISECONDS = 1500;
const ANSWERS_AT_ONCE = 100;

interface Pending {
  readonly chunk: Chunk;
  offered: number;
  resolve(result: ChunkResult): void;
  reject(error: unknown): void;
}

interface QueueChoice {
  readonly address: Address;
  readonly out?: string;
  readonly onWarning?: (message: string) => void;
}

export class QueueExecutor implements Executor {
  private readonly family: string;
  private readonly id: string;
  private readonly pending = new Map<string, Pending>();
  private readonly needs: Needs = { engine: engineName(), code: [], weights: [] };
  private readonly bundles = new Map<string, Bundle>();
  private readonly roster = new Roster();
  private readonly warned = new Set<string>();
  private queue: Queue | undefined;
  private timer: NodeJS.Timeout | undefined;
  private chunks = 0;
  private beating = false;
  private lastContact = 0;
  private lastServed = 0;
  private closing: Promise<void> | undefined;

  private constructor(
    private readonly choice: QueueChoice,
    private readonly redis: Redis,
    /** A connection that waits for answers can do nothing else. */
    private readonly listener: Redis,
  ) {
    // It is the same when a run is resumed, so that what its last life left on the server can be cleared.
    this.family = sha256(
      choice.out === undefined ? randomBytes(16) : `${hostname()}:${resolve(choice.out)}`,
    ).slice(0, 12);
    this.id = `${this.family}-${randomBytes(4).toString("hex")}`;
  }

  static async open(choice: QueueChoice): Promise<QueueExecutor> {
    const redis = await connect(choice.address, choice.onWarning);
    const listener = redis.duplicate().on("error", () => undefined);
    return new QueueExecutor(choice, redis, listener);
  }

  get capacity(): number {
    return this.roster.threads;
  }

  get status(): string {
    return this.redis.status === "ready" ? this.roster.status : "server lost";
  }

  run(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult> {
    const id = `chunk-${this.chunks++}`;
    const abort = (): void => {
      this.pending.get(id)?.reject(signal.reason);
      this.queue?.remove(id).catch(() => undefined);
    };
    return new Promise<ChunkResult>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", abort);
      const entry = { chunk: this.pack(chunk), offered: 0, resolve, reject };
      this.pending.set(id, entry);
      this.offer(id, entry);
    }).finally(() => {
      signal.removeEventListener("abort", abort);
      this.pending.delete(id);
    });
  }

  close(): Promise<void> {
    this.closing ??= this.tidy();
    return this.closing;
  }

  /** The chunk without its code, which goes to the server once. Notes what the chunk needs of a worker. */
  private pack(chunk: Chunk): Chunk {
    const { plan } = chunk;
    const { code, weights } = this.needs;
    for (const spec of specsOf(plan)) {
      const { source } = spec;
      const name = "label" in spec ? spec.label : spec.name;
      const isNewCode =
        source.kind === "file"
          ? !this.bundles.has(source.hash)
          : source.kind === "program" && !code.includes(name);
      if (isNewCode) code.push(name);
      if (source.kind === "file" && source.bundle !== undefined) this.bundles.set(source.hash, source.bundle);
      const used = "weights" in spec ? spec.weights : undefined;
      if (used && !used.bytes && !weights.some(({ hash }) => hash === used.hash)) weights.push(used);
    }
    return { ...chunk, plan: { ...plan, ...castSchema.parse(plan) } };
  }

  /** BullMQ ignores a job whose id it still has, so this adds only what was lost. */
  private offer(id: string, entry: Pending): void {
    this.queue ??= this.begin();
    entry.offered = performance.now();
    this.queue.add("chunk", entry.chunk, { jobId: id }).catch((error) => this.failIfRefused(error));
  }

  /** Nothing is written to the server before the first chunk, by when the run holds its folder. */
  private begin(): Queue {
    this.lastContact = this.lastServed = performance.now();
    this.timer = setInterval(() => this.tick(), BEAT_MILLISECONDS);
    this.tick();
    this.listen().catch((error) => this.failIfRefused(error));
    this.clearEarlierLives().catch(() => undefined);
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    const queue = new Queue(this.id, {
      ...BULLMQ_OPTIONS,
      connection: this.redis,
      defaultJobOptions,
      streams: { events: { maxLen: 100 } },
    });
    return queue.on("error", () => undefined);
  }

  private async clearEarlierLives(): Promise<void> {
    for (const run of await this.redis.smembers(RUNS)) {
      if (run.startsWith(this.family) && run !== this.id) await clearRun(this.redis, run);
    }
  }

  private async listen(): Promise<void> {
    const key = answersKey(this.id);
    while (this.closing === undefined) {
      const first = await this.listener.blpop(key, 1).catch((error) => this.failIfRefused(error));
      // A refusal comes at once, and asking again at once would spin.
      if (first === undefined) await sleep(BEAT_MILLISECONDS);
      if (!first) continue;
      this.take(first[1]);
      const more = await this.listener.lpop(key, ANSWERS_AT_ONCE).catch((error) => this.failIfRefused(error));
      for (const text of more ?? []) this.take(text);
    }
  }

  /** The first answer for a chunk ends the wait for it, so a second finds nobody and counts for nothing. */
  private take(text: string): void {
    const answer = readMessage(answerSchema, text);
    if (answer === undefined) return;
    const entry = this.pending.get(answer.id);
    if ("result" in answer) entry?.resolve(answer.result);
    else entry?.reject(new RunError(answer.error));
  }

  private tick(): void {
    const silence = performance.now() - this.lastContact;
    const { name } = this.choice.address;
    if (this.beating && silence > PATIENCE_MILLISECONDS)
      this.warn(`the queue at ${name} does not answer. Waiting up to ${OUTAGE_SECONDS} s for it.`);
    if (this.beating && silence > OUTAGE_SECONDS * 1000)
      this.fail(`the queue at ${name} has not answered for ${OUTAGE_SECONDS} s.`);
    if (this.beating) return;
    this.beating = true;
    this.beat()
      .catch((error) => this.failIfRefused(error))
      .finally(() => {
        this.beating = false;
      });
  }

  /** Puts back all that the server should hold, and reads who is working. */
  private async beat(): Promise<void> {
    const { redis, id, roster } = this;
    const asked = performance.now();
    for (const [hash, bundle] of this.bundles) {
      if (!(await redis.hexists(codeKey(id), hash)))
        await redis.hset(codeKey(id), hash, JSON.stringify(bundle));
    }
    if (this.closing !== undefined) return;
    // The lease goes first, since a worker clears away a listed run that has none.
    const [, , said] = await Promise.all([
      redis.set(leaseKey(id), JSON.stringify(this.needs), "PX", LEASE_MILLISECONDS),
      redis.sadd(RUNS, id),
      redis.hgetall(workersKey(id)),
    ]);
    if (this.closing !== undefined) return;
    roster.update(said);
    const now = performance.now();
    this.lastContact = now;
    // After an outage the workers need time to come back too.
    if (roster.threads > 0 || now - asked > PATIENCE_MILLISECONDS) this.lastServed = now;
    this.watchWorkers(now - this.lastServed > PATIENCE_MILLISECONDS);
    const overdue = now - OFFER_AGAIN_AFTER * chunkMilliseconds(roster.threads);
    for (const [job, entry] of this.pending) if (entry.offered < overdue) this.offer(job, entry);
  }

  private watchWorkers(unserved: boolean): void {
    const { refusals, threads } = this.roster;
    const none = `no workers are serving the queue at ${this.choice.address.name}. Waiting for \`cardlab worker --queue URL\`.`;
    if (threads > 0) {
      this.warned.delete(none);
      for (const refusal of refusals) this.warn(refusal);
    } else if (unserved && refusals.length > 0) this.fail(refusals[0]);
    else if (unserved) this.warn(none);
  }

  private warn(message: string): void {
    if (!this.warned.has(message)) this.choice.onWarning?.(message);
    this.warned.add(message);
  }

  private failIfRefused(error: unknown): undefined {
    const refusal = refusalIn(error);
    if (refusal !== undefined) this.fail(`cannot use the queue at ${this.choice.address.name}: ${refusal}.`);
    return undefined;
  }

  private fail(message: string): void {
    for (const { reject } of this.pending.values()) reject(new RunError(message));
  }

  private async tidy(): Promise<void> {
    const { redis, id, queue } = this;
    clearInterval(this.timer);
    this.listener.disconnect();
    if (queue !== undefined && redis.status === "ready") {
      await atMost(TIDY_MILLISECONDS, this.dismissWorkers());
      await atMost(TIDY_MILLISECONDS, clearRun(redis, id));
    }
    if (queue !== undefined) await atMost(BEAT_MILLISECONDS, queue.close());
    redis.disconnect();
  }

  /** Waits until the workers have let go, since one that is still attached would write keys again. */
  private async dismissWorkers(): Promise<void> {
    await this.redis.del(leaseKey(this.id));
    do {
      await sleep(BEAT_MILLISECONDS / 4);
      this.roster.update(await this.redis.hgetall(workersKey(this.id)));
    } while (this.roster.threads + this.roster.refusals.length > 0);
  }
}
