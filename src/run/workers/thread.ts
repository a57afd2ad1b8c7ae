// A remote's thread, whose death is reported, and is never cardlab's own.
import { Worker } from "node:worker_threads";
import { entryPath } from "../package.js";
import { heapMegabytes, reasonForDeath } from "./memory.js";
import { writeToStandardError } from "./standard-error.js";

export interface ThreadStart {
  /** The path of the module whose `calls` it answers. */
  readonly module: string;
  readonly quiet: boolean;
}

export interface Request {
  readonly id: number;
  readonly name: string;
  readonly question: unknown;
}

export type Reply =
  | { readonly id: number; readonly answer: unknown }
  | { readonly id: number; readonly error: string; readonly isBadInput: boolean }
  | { readonly died: string };

export interface Channel {
  send(request: Request): void;
  stop(): Promise<unknown>;
}

export function startThread({ module, quiet }: ThreadStart, hear: (reply: Reply) => void): Channel {
  const worker = new Worker(entryPath("run/workers/thread-entry"), {
    workerData: module,
    stdout: true,
    stderr: true,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes() },
  });
  if (!quiet) for (const stream of [worker.stdout, worker.stderr]) stream.on("data", writeToStandardError);
  worker.on("message", hear);
  worker.on("error", (error) => hear({ died: reasonForDeath(error) }));
  worker.on("exit", (status) => hear({ died: `called process.exit(${status})` }));
  return { send: (request) => worker.postMessage(request), stop: () => worker.terminate() };
}
