// V8 answers one allocation that is too large by aborting the whole process, which no thread can survive. So threads
// that run users' code live in a process that cardlab can afford to lose. The next call starts another.
import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, ftruncateSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../../core/errors.js";
import { entryPath } from "../package.js";
import { ACTIVITY_LENGTH, IDLE } from "./activity.js";
import { filledHeap, heapMegabytes, memoryLimit } from "./memory.js";
import type { Answer, Call, Death, Pool } from "./pool.js";

const KEPT_CHARACTERS = 50_000;
const FAREWELL_MILLISECONDS = 700;

export type Request =
  { readonly id: number; readonly call: Call } | { readonly abort: number } | { readonly farewell: Call };

/** A file with no name, so that none is left behind. */
function openTrace(): number {
  const path = join(tmpdir(), `cardlab-${randomUUID()}`);
  const file = openSync(path, "wx+");
  unlinkSync(path);
  return file;
}

export class ProcessPool implements Pool {
  private running: { readonly child: ChildProcess; readonly ended: Promise<unknown> } | undefined;
  private readonly waiting = new Map<number, (reply: Answer | Death) => void>();
  private trace: number | undefined;
  private calls = 0;
  private isClosed = false;

  /** A thread that is `traced` writes its activity to a file. That is slow, but outlives its process. */
  constructor(
    private readonly threads: number,
    private readonly traced = false,
  ) {}

  call(call: Call, signal?: AbortSignal): Promise<Answer | Death> {
    const id = this.calls++;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.isClosed) return resolve({ died: "was closed" });
      if (this.traced) this.trace ??= openTrace();
      if (this.trace !== undefined) ftruncateSync(this.trace);
      this.running ??= this.start();
      const abort = (): void => {
        this.waiting.delete(id);
        this.send({ abort: id });
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort, { once: true });
      this.waiting.set(id, (reply) => {
        this.waiting.delete(id);
        signal?.removeEventListener("abort", abort);
        resolve(reply);
      });
      this.send({ id, call });
    });
  }

  /** Each idle thread first has a short time for the `farewell`. */
  async close(farewell?: Call): Promise<void> {
    this.isClosed = true;
    const { child, ended } = this.running ?? {};
    if (farewell !== undefined) this.send({ farewell });
    const kill = setTimeout(() => child?.kill("SIGKILL"), farewell ? FAREWELL_MILLISECONDS : 0);
    await ended;
    clearTimeout(kill);
    if (this.trace !== undefined) closeSync(this.trace);
    this.trace = undefined;
  }

  /** A message to a process that has died is dropped, since its death is about to be told. */
  private send(request: Request): void {
    if (this.running?.child.connected) this.running.child.send(request, () => undefined);
  }

  private start(): ProcessPool["running"] {
    const child = fork(entryPath("run/workers/process-entry"), [`${this.threads}`, `${this.traced}`], {
      // The caller's flags, such as --inspect, are not meant for it.
      execArgv: [],
      env: { ...process.env, CARDLAB_HEAP_MB: String(heapMegabytes()) },
      serialization: "advanced",
      // What bots print reaches our standard error by the second. The third gets V8's last words and native stack.
      stdio: ["ignore", 2, "pipe", "ipc", this.trace ?? "ignore"],
      // Out of the terminal's process group, Ctrl-C cannot look like a bot's fault.
      detached: process.platform !== "win32",
    });
    let lastWords = "";
    child.on("message", ([id, reply]: [number, Answer | Death]) => this.waiting.get(id)?.(reply));
    child.stderr?.on("data", (bytes: Buffer) => {
      lastWords = (lastWords + bytes).slice(-KEPT_CHARACTERS);
    });
    const ended = new Promise<string>((resolve) => {
      child.on("error", (error) => resolve(`could not be given a process (${messageOf(error)})`));
      child.on("close", (status, signal) => resolve(this.reasonFor(lastWords, signal ?? `status ${status}`)));
    }).then((died) => {
      this.running = undefined;
      for (const settle of this.waiting.values()) settle({ died, activity: this.readTrace() });
    });
    return { child, ended };
  }

  private reasonFor(lastWords: string, ending: string): string {
    if (lastWords.includes("over the memory limit"))
      return `took more than ${memoryLimit(this.threads)} MB of memory`;
    if (/out of memory|invalid (size|array length|table size)/.test(lastWords)) return filledHeap();
    return `took its process down (${ending})`;
  }

  private readTrace(): Int32Array | undefined {
    if (this.trace === undefined) return undefined;
    const activity = new Int32Array(ACTIVITY_LENGTH).fill(IDLE);
    readSync(this.trace, activity, 0, activity.byteLength, 0);
    return activity;
  }
}
