// A process for users' code. V8 answers one allocation that is too large by aborting the whole process, which
// no thread can survive. So threads that run a user's file live in a process that cardlab can afford to lose.
import { fork } from "node:child_process";
import { messageOf } from "../../core/errors.js";
import { entryPath } from "../package.js";
import { filledHeap, heapMegabytes, memoryLimit } from "./memory.js";
import type { Channel, Reply, ThreadStart } from "./thread.js";

const KEPT_CHARACTERS = 50_000;

export interface Isolation {
  /** How many threads will run users' code, which sets the limit on memory. */
  readonly threads?: number;
  /** An open file, to which its threads write their activity. */
  readonly trace?: number;
}

export type ProcessStart = ThreadStart & { readonly threads: number; readonly traced: boolean };

export function startProcess(
  thread: ThreadStart,
  hear: (reply: Reply) => void,
  { threads = 1, trace }: Isolation,
): Channel {
  const start: ProcessStart = { ...thread, threads, traced: trace !== undefined };
  const child = fork(entryPath("run/workers/process-entry"), [JSON.stringify(start)], {
    // The caller's other flags, such as --inspect, are not meant for it.
    execArgv: [`--max-old-space-size=${heapMegabytes()}`],
    serialization: "advanced",
    // What bots print reaches our standard error by the second. The third gets V8's last words and native stack.
    stdio: ["ignore", 2, "pipe", "ipc", trace ?? "ignore"],
    // Out of the terminal's process group, Ctrl-C cannot look like a bot's fault.
    detached: process.platform !== "win32",
  });
  let lastWords = "";
  const reasonFor = (status: number | null, signal: string | null): string => {
    if (lastWords.includes("over the memory limit"))
      return `took more than ${memoryLimit(threads)} MB of memory`;
    if (/out of memory|invalid (size|array length|table size)/.test(lastWords)) return filledHeap();
    return `took its process down (${signal ?? `status ${status}`})`;
  };
  child.on("message", hear);
  child.stderr?.on("data", (bytes: Buffer) => {
    lastWords = (lastWords + bytes).slice(-KEPT_CHARACTERS);
  });
  const ended = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(`could not be given a process (${messageOf(error)})`));
    child.on("close", (status, signal) => resolve(reasonFor(status, signal)));
  });
  void ended.then((died) => hear({ died }));
  return {
    // A message to a process that has died is dropped, since its death is about to be told.
    send: (request) => void (child.connected && child.send(request, () => undefined)),
    stop() {
      child.kill("SIGKILL");
      return ended;
    },
  };
}
