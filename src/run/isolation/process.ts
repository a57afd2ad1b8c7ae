// A process for users' code. V8 answers one allocation that is too large by aborting the whole process, which
// no thread can survive. So threads that run a user's file live in a process that cardlab can afford to lose.
import { type ChildProcess, fork, type Serializable } from "node:child_process";
import { messageOf } from "../../core/errors.js";
import { packagePath } from "../package.js";
import { filledHeap, memoryLimit } from "../thread-death.js";

const KEPT_CHARACTERS = 50_000;

export interface ProcessOptions<Heard> {
  readonly threads: number;
  /** An open file, which the process gets as `TRACE_FILE`. */
  readonly trace?: number;
  onMessage(message: Heard): void;
  /** `reason` completes a sentence that begins with the name of the code that was running. */
  onEnd(reason: string): void;
}

export class IsolatedProcess<Told extends Serializable, Heard> {
  readonly ended: Promise<void>;
  private readonly child: ChildProcess;
  private lastWords = "";

  constructor(
    entry: "pool-host" | "thread-host",
    private readonly options: ProcessOptions<Heard>,
  ) {
    this.child = fork(packagePath("dist/src/run/isolation", `${entry}.js`), [String(options.threads)], {
      // The caller's flags, such as --inspect, are not meant for it.
      execArgv: [],
      serialization: "advanced",
      // What bots print reaches our standard error by the second. The third gets V8's last words and native stack.
      stdio: ["ignore", 2, "pipe", "ipc", options.trace ?? "ignore"],
      // Out of the terminal's process group, Ctrl-C cannot look like a bot's fault.
      detached: process.platform !== "win32",
    });
    this.child.on("message", (message) => options.onMessage(message as Heard));
    this.child.stderr?.on("data", (bytes: Buffer) => {
      this.lastWords = (this.lastWords + bytes).slice(-KEPT_CHARACTERS);
    });
    this.ended = new Promise<string>((resolve) => {
      this.child.on("error", (error) => resolve(`could not be given a process (${messageOf(error)})`));
      this.child.on("close", (status, signal) => resolve(this.reasonFor(status, signal)));
    }).then(options.onEnd);
  }

  /** A message to a process that has died is dropped, since `onEnd` is about to say so. */
  send(message: Told): void {
    if (this.child.connected) this.child.send(message, () => undefined);
  }

  kill(): void {
    this.child.kill("SIGKILL");
  }

  private reasonFor(status: number | null, signal: string | null): string {
    const words = this.lastWords;
    if (words.includes("over the memory limit"))
      return `took more than ${memoryLimit(this.options.threads)} MB of memory`;
    if (/out of memory|invalid (size|array length|table size)/.test(words)) return filledHeap();
    return `took its process down (${signal ?? `status ${status}`})`;
  }
}
