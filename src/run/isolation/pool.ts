// A pool of threads in a process of its own. When that process dies, nothing says which chunk was to blame. So
// each of them is played again, alone, by a thread that writes its pulse to a file, which outlives it.
import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import { crashAt, playAroundCrashes } from "../executors/crashes.js";
import { RunError } from "../fault.js";
import type { Chunk, ChunkResult, Crash } from "../plan.js";
import { GAME, IDLE, PULSE_LENGTH } from "../pulse.js";
import { IsolatedProcess } from "./process.js";

export type PoolOrder =
  | { readonly kind: "open"; readonly traced: boolean }
  | { readonly kind: "run"; readonly id: number; readonly chunk: Chunk }
  | { readonly kind: "abort"; readonly id: number }
  | { readonly kind: "close" };

export type PoolAnswer = { readonly id: number } & (
  | { readonly result: ChunkResult }
  | { readonly error: string; readonly isBadInput: boolean }
);

interface Death {
  readonly reason: string;
  /** The last pulse, if it was traced. */
  readonly pulse: Int32Array;
}

/** A file with no name, so that none is left behind. */
function openTrace(): number {
  const path = join(tmpdir(), `cardlab-${randomUUID()}`);
  const file = openSync(path, "wx+");
  unlinkSync(path);
  return file;
}

/** One life of the pool's process. */
class Host {
  isAlive = true;
  private readonly process: IsolatedProcess<PoolOrder, PoolAnswer>;
  private readonly waiting = new Map<number, (answer: PoolAnswer | Death) => void>();
  private chunks = 0;

  constructor(threads: number, traced: boolean) {
    const trace = traced ? openTrace() : undefined;
    this.process = new IsolatedProcess("pool-host", {
      threads,
      trace,
      onMessage: (answer) => this.waiting.get(answer.id)?.(answer),
      onEnd: (reason) => {
        this.isAlive = false;
        const pulse = new Int32Array(PULSE_LENGTH).fill(IDLE);
        if (trace !== undefined) {
          readSync(trace, pulse, 0, pulse.byteLength, 0);
          closeSync(trace);
        }
        for (const settle of this.waiting.values()) settle({ reason, pulse });
      },
    });
    this.process.send({ kind: "open", traced });
  }

  async run(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | Death> {
    const id = this.chunks++;
    const abort = (): void => this.process.send({ kind: "abort", id });
    signal.addEventListener("abort", abort);
    this.process.send({ kind: "run", id, chunk });
    const answer = await new Promise<PoolAnswer | Death>((resolve) => this.waiting.set(id, resolve));
    this.waiting.delete(id);
    signal.removeEventListener("abort", abort);
    signal.throwIfAborted();
    if ("error" in answer) throw new (answer.isBadInput ? InputError : RunError)(answer.error);
    return "result" in answer ? answer.result : answer;
  }

  close(): Promise<void> {
    this.process.send({ kind: "close" });
    return this.process.ended;
  }
}

export class IsolatedPool {
  private host: Host | undefined;
  private tracer: Host | undefined;
  private lastTrace: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly threads: number) {}

  async run(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult> {
    const started = performance.now();
    this.checkWanted(signal);
    if (!this.host?.isAlive) this.host = new Host(this.threads, false);
    const outcome = await this.host.run(chunk, signal);
    if ("tally" in outcome) return outcome;
    const traced = this.lastTrace.then(() => playAroundCrashes(chunk, (again) => this.trace(again, signal)));
    this.lastTrace = traced.catch(() => undefined);
    return { ...(await traced), milliseconds: performance.now() - started };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.host?.close(), this.tracer?.close()]);
  }

  private checkWanted(signal: AbortSignal): void {
    signal.throwIfAborted();
    if (this.isClosed) throw new RunError("the pool was closed.");
  }

  private async trace(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | Crash> {
    this.checkWanted(signal);
    if (!this.tracer?.isAlive) this.tracer = new Host(1, true);
    const outcome = await this.tracer.run(chunk, signal);
    if ("tally" in outcome) return outcome;
    if (outcome.pulse[GAME] !== IDLE) return crashAt(outcome.pulse, outcome.reason);
    throw new RunError(`a user's file ${outcome.reason} outside any game, by game ${chunk.to}.`);
  }
}
