// One thread whose death is reported, and is never cardlab's own.
import { Worker } from "node:worker_threads";
import { writeToStandardError } from "../standard-error.js";
import { heapMegabytes, reasonForDeath } from "../thread-death.js";
import { IsolatedProcess } from "./process.js";

export interface ThreadStart {
  /** The path of its module. */
  readonly entry: string;
  readonly data: unknown;
  /** Drops what it prints, which otherwise goes to standard error: standard output is for results. */
  readonly quiet?: boolean;
}

export interface ThreadListener<Heard> {
  onMessage(message: Heard): void;
  /** `reason` completes a sentence that begins with the name of the code. `status` is that of an exit. */
  onDeath(reason: string, status?: number): void;
}

export interface Thread {
  send(message: object): void;
  stop(): void;
}

export type Relayed<Heard> =
  { readonly message: Heard } | { readonly reason: string; readonly status?: number };

/** For cardlab's own code. */
export function startThread<Heard>(start: ThreadStart, listener: ThreadListener<Heard>): Thread {
  const worker = new Worker(start.entry, {
    workerData: start.data,
    stdout: true,
    stderr: true,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes() },
  });
  if (!start.quiet)
    for (const stream of [worker.stdout, worker.stderr]) stream.on("data", writeToStandardError);
  worker.on("message", listener.onMessage);
  worker.on("error", (error) => listener.onDeath(reasonForDeath(error)));
  worker.on("exit", (status) => listener.onDeath(`exited with code ${status}`, status));
  return { send: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
}

/** For a user's file: the same, in a process of its own. */
export function startIsolatedThread<Heard>(start: ThreadStart, listener: ThreadListener<Heard>): Thread {
  const host = new IsolatedProcess<object, Relayed<Heard>>("thread-host", {
    threads: 1,
    onMessage: (relayed) =>
      "reason" in relayed
        ? listener.onDeath(relayed.reason, relayed.status)
        : listener.onMessage(relayed.message),
    onEnd: listener.onDeath,
  });
  host.send(start);
  return { send: (message) => host.send(message), stop: () => host.kill() };
}
