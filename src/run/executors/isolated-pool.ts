// A pool of threads in a process of its own. When that process dies, nothing says which chunk was to blame. So
// each of them is played again, alone, by a thread that writes its activity to a file, which outlives it.
import { randomUUID } from "node:crypto";
import { closeSync, ftruncateSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RunError } from "../fault.js";
import type { Chunk, ChunkResult, Crash } from "../plan.js";
import { ACTIVITY_LENGTH, GAME, IDLE } from "../workers/activity.js";
import { Remote, RemoteDeath } from "../workers/remote.js";
import { crashAt, playAroundCrashes } from "./crashes.js";
import type { calls } from "./isolated-pool-calls.js";

type Host = Remote<typeof calls>;
const HOST = "run/executors/isolated-pool-calls";

/** A file with no name, so that none is left behind. */
function openTrace(): number {
  const path = join(tmpdir(), `cardlab-${randomUUID()}`);
  const file = openSync(path, "wx+");
  unlinkSync(path);
  return file;
}

export class IsolatedPool {
  private host: Host | undefined;
  private tracer: Host | undefined;
  private traceFile: number | undefined;
  private lastTrace: Promise<unknown> = Promise.resolve();
  private chunks = 0;
  private isClosed = false;

  constructor(private readonly threads: number) {}

  async run(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult> {
    const started = performance.now();
    const { threads } = this;
    this.checkWanted(signal);
    if (this.host === undefined || this.host.death) this.host = new Remote(HOST, { isolated: { threads } });
    const outcome = await this.runOn(this.host, threads, chunk, signal);
    if ("tally" in outcome) return outcome;
    const traced = this.lastTrace.then(() => playAroundCrashes(chunk, (again) => this.trace(again, signal)));
    this.lastTrace = traced.catch(() => undefined);
    return { ...(await traced), milliseconds: performance.now() - started };
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    for (const host of [this.host, this.tracer]) {
      await host?.call("close", undefined).catch(() => undefined);
      await host?.close();
    }
    if (this.traceFile !== undefined) closeSync(this.traceFile);
  }

  private checkWanted(signal: AbortSignal): void {
    signal.throwIfAborted();
    if (this.isClosed) throw new RunError("the pool was closed.");
  }

  private async runOn(
    host: Host,
    threads: number,
    chunk: Chunk,
    signal: AbortSignal,
  ): Promise<ChunkResult | RemoteDeath> {
    const id = this.chunks++;
    const abort = (): void => void host.call("abort", id).catch(() => undefined);
    signal.addEventListener("abort", abort);
    try {
      return await host.call("run", { id, chunk, threads });
    } catch (error) {
      this.checkWanted(signal);
      if (error instanceof RemoteDeath) return error;
      throw error;
    } finally {
      signal.removeEventListener("abort", abort);
    }
  }

  private async trace(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | Crash> {
    this.checkWanted(signal);
    this.traceFile ??= openTrace();
    const trace = this.traceFile;
    ftruncateSync(trace);
    if (this.tracer === undefined || this.tracer.death)
      this.tracer = new Remote(HOST, { isolated: { trace } });
    const outcome = await this.runOn(this.tracer, 1, chunk, signal);
    if ("tally" in outcome) return outcome;
    const activity = new Int32Array(ACTIVITY_LENGTH).fill(IDLE);
    readSync(trace, activity, 0, activity.byteLength, 0);
    if (activity[GAME] !== IDLE) return crashAt(activity, outcome.message);
    throw new RunError(`a user's file ${outcome.message} outside any game, by game ${chunk.to}.`);
  }
}
