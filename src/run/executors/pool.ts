// The executor of this machine: threads of this process for bundled code, and of another for users' code.
import { setImmediate } from "node:timers/promises";
import { ACTIVE_SEAT, MOVES_PLAYED } from "../../core/referee.js";
import { RunError } from "../fault.js";
import { runChunk } from "../jobs/job.js";
import { type Chunk, type ChunkResult, type Crash, type Executor, specsOf, usesSource } from "../plan.js";
import { stopPrograms } from "../program/running.js";
import { isUsersCode } from "../spec.js";
import { BOT_INDEX, GAME, IDLE } from "../workers/activity.js";
import { heapMegabytes } from "../workers/memory.js";
import { type Death, oneAtATime, type Pool, unwrap } from "../workers/pool.js";
import { ProcessPool } from "../workers/process-pool.js";
import { ThreadPool } from "../workers/thread-pool.js";

const WORKER = "run/workers/job-worker";
const IDLE_MILLISECONDS = 10_000;

/** By size. Bundled code leaves nothing behind, so its threads serve the next run too, already warm. */
const sharedPools = new Map<number, Pool>();

function sharedPool(threads: number): Pool {
  const pool = sharedPools.get(threads) ?? new ThreadPool(threads, IDLE_MILLISECONDS);
  sharedPools.set(threads, pool);
  return pool;
}

function crashOf({ died, activity }: Death, chunk: Chunk): Crash {
  if (activity === undefined || activity[GAME] === IDLE)
    throw new RunError(`the code in a worker ${died} outside any game, by game ${chunk.to}.`);
  return {
    game: activity[GAME],
    botIndex: activity[BOT_INDEX],
    movesPlayed: activity[MOVES_PLAYED],
    seat: activity[ACTIVE_SEAT],
    reason: died,
  };
}

/** Plays in the calling thread, where a debugger can follow. Nothing here can stop a bot that hangs. */
export function inThreadExecutor(): Executor {
  const inTurn = oneAtATime();
  return {
    capacity: 1,
    status: "this thread",
    run: (chunk, signal) =>
      inTurn(async () => {
        // A turn of the event loop, for progress and Ctrl-C.
        await setImmediate();
        signal.throwIfAborted();
        return runChunk(chunk);
      }),
    close: async () => stopPrograms(),
  };
}

export class PoolExecutor implements Executor {
  readonly status: string;
  private readonly here = inThreadExecutor();
  private readonly inTurn = oneAtATime();
  private readonly isolated: ProcessPool;
  private readonly tracer = new ProcessPool(1, true);
  private isIsolated: boolean;
  private millisecondsHere: number;
  private hasPrograms = false;

  /**
   * Bundled code cannot hang, so it plays in this thread for `millisecondsHere` of CPU, and a small run starts no pool.
   * With `fresh`, even bundled code gets threads that have played nothing yet.
   */
  constructor(
    readonly capacity: number,
    { millisecondsHere = 0, fresh = false } = {},
  ) {
    this.millisecondsHere = millisecondsHere;
    this.isIsolated = fresh;
    this.status = capacity === 1 ? "1 worker" : `${capacity} workers`;
    this.isolated = new ProcessPool(capacity);
    // A bad limit is refused before any work is taken.
    heapMegabytes();
  }

  async run(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult> {
    // From then on all chunks go there, so that two pools do not compete for the cores.
    this.isIsolated ||= specsOf(chunk.plan).some(isUsersCode);
    this.hasPrograms ||= usesSource(chunk.plan, "program");
    if (this.isIsolated) return this.playOn(this.isolated, chunk, signal);
    const played = this.millisecondsHere > 0 && (await this.inTurn(() => this.playHere(chunk, signal)));
    return played || this.playOn(sharedPool(this.capacity), chunk, signal);
  }

  async close(): Promise<void> {
    const farewell = this.hasPrograms ? { module: WORKER, name: "stopPrograms" } : undefined;
    await Promise.all([this.isolated.close(farewell), this.tracer.close(farewell)]);
  }

  private async playHere(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | false> {
    if (this.millisecondsHere <= 0) return false;
    // By the clock, a busy machine would start a pool for the smallest run.
    const before = process.cpuUsage();
    const result = await this.here.run(chunk, signal);
    this.millisecondsHere -= process.cpuUsage(before).user / 1000;
    return result;
  }

  /** A crash is a fault that takes its thread with it. The chunk is tried, with those known so far, until it gets through. */
  private async playOn(pool: Pool, chunk: Chunk, signal: AbortSignal): Promise<ChunkResult> {
    const crashes: Crash[] = [];
    const started = performance.now();
    for (let isTraced = false; ; ) {
      const question = crashes.length === 0 ? chunk : { ...chunk, crashes };
      const call = { module: WORKER, name: "run", question, moveTimeout: chunk.moveTimeout };
      const reply = await (isTraced
        ? this.inTurn(() => this.tracer.call(call, signal))
        : pool.call(call, signal));
      if (!("died" in reply)) {
        const result = unwrap(reply) as ChunkResult;
        // Time lost to crashes counts, or the chunks of a bot that often hangs would keep growing.
        return crashes.length === 0 ? result : { ...result, milliseconds: performance.now() - started };
      }
      // When a whole process dies, nothing says which chunk was to blame. So each is played again, alone.
      if (reply.activity === undefined && pool === this.isolated && !isTraced) {
        isTraced = true;
        continue;
      }
      const crash = crashOf(reply, chunk);
      // A bot that crashes earlier in the same game than it did before is believed at the earlier move.
      crashes.unshift(crash);
      if (crashes.filter(({ game }) => game === crash.game).length > 2 * chunk.plan.bots.length + 8)
        throw new RunError(`game ${crash.game + 1} stops its worker again and again: a bot ${crash.reason}.`);
    }
  }
}
