// One running program, and what it has printed. It runs in a process group of its own. So Ctrl-C in the terminal does
// not reach it, which would look like a fault, and one signal ends it with all that it has started.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../core/errors.js";
import { writeToStandardError } from "../workers/standard-error.js";
import { soleProgramOf } from "./command.js";
import { type Heard, LONGEST_LINE } from "./messages.js";

const KEPT_ERROR_CHARACTERS = 2000;
/** A process that has left the group can hold the pipes open for ever. */
const DRAIN_MILLISECONDS = 250;
const NOT_FOUND = 127;

/**
 * Leaves a watcher in the group, which reads a pipe on which nothing is ever sent. That pipe closes however its
 * thread or cardlab ends, by SIGKILL too, and the group then dies.
 */
const WATCHER = "( (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec 3<&-";
/** The shell gives its place to a sole program, so that the signal which kills that program is known. */
const LAUNCH = 'case $(command -v "$2") in */*) eval "exec $1" ;; *) exec /bin/sh -c "$1" ;; esac';

function startGroup(command: string, cwd: string): ChildProcessWithoutNullStreams {
  if (process.platform === "win32") return spawn(command, { cwd, shell: true, windowsHide: true });
  return spawn("/bin/sh", ["-c", `${WATCHER}; ${LAUNCH}`, "sh", command, soleProgramOf(command) ?? ""], {
    cwd,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
}

function killGroup(leader: number): void {
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
    else process.kill(-leader, "SIGKILL");
  } catch {
    // Nothing is left of it.
  }
}

export class Child {
  private readonly process: ChildProcessWithoutNullStreams;
  private readonly ended: Promise<void>;
  private ending: Heard | undefined;
  private output = "";
  private errors = "";
  private listener: ((heard: Heard) => void) | undefined;

  constructor(command: string, folder: string) {
    const child = startGroup(command, folder);
    this.process = child;
    // Writing to a program that has gone is reported as its exit.
    child.stdin.on("error", () => undefined);
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.output += text;
      if (this.output.length > LONGEST_LINE) child.stdout.pause();
      this.pass();
    });
    child.stderr.on("data", (bytes: Buffer) => {
      writeToStandardError(bytes);
      this.errors = (this.errors + bytes).slice(-KEPT_ERROR_CHARACTERS);
    });
    this.ended = this.awaitEnd();
  }

  /** Sends `text`, and passes on the next thing that the program does. */
  ask(text: string, listener: (heard: Heard) => void): void {
    if (text !== "" && this.output.includes("\n")) {
      listener({ kind: "unasked", text: this.takeLine() });
      return;
    }
    this.listener = listener;
    this.process.stdin.write(text);
    this.pass();
  }

  /** Closes the program's input, gives it `grace` milliseconds to leave, and kills what is left. */
  async stop(grace: number): Promise<Heard> {
    this.listener = undefined;
    const unfinished = this.output;
    if (grace > 0) {
      this.process.stdin.end();
      await Promise.race([this.ended, sleep(grace)]);
    }
    if (this.process.exitCode === null && this.process.signalCode === null) this.kill();
    await this.ended;
    return { kind: "stopped", text: unfinished, lastError: this.lastError() };
  }

  private async awaitEnd(): Promise<void> {
    const child = this.process;
    const closed = new Promise((resolve) => child.on("close", resolve));
    const [status, signal] = await new Promise<[number | null, string | null]>((resolve) => {
      child.on("exit", (...how) => resolve(how));
      child.on("error", (error) => {
        this.errors = messageOf(error);
        resolve([NOT_FOUND, null]);
      });
    });
    this.kill();
    await Promise.race([closed, sleep(DRAIN_MILLISECONDS)]);
    for (const stream of child.stdio) stream?.destroy();
    this.ending = { kind: "exit", status, signal, lastError: this.lastError() };
    this.pass();
  }

  private kill(): void {
    if (this.process.pid !== undefined) killGroup(this.process.pid);
  }

  private lastError(): string {
    const lines = this.errors.split("\n").filter((line) => line.trim() !== "");
    // Python ends a crash with its cause. Other languages go on with a stack, or their version.
    return (lines.findLast((line) => /^\S*(error|exception|panic)/i.test(line)) ?? lines.at(-1) ?? "").trim();
  }

  private takeLine(): string {
    const end = this.output.indexOf("\n");
    const line = this.output.slice(0, end);
    this.output = this.output.slice(end + 1);
    return line;
  }

  private next(): Heard | undefined {
    const end = this.output.indexOf("\n");
    if ((end < 0 ? this.output.length : end) > LONGEST_LINE) return { kind: "endless" };
    return end < 0 ? this.ending : { kind: "line", text: this.takeLine() };
  }

  private pass(): void {
    const { listener } = this;
    const heard = listener && this.next();
    if (heard === undefined) return;
    this.listener = undefined;
    listener?.(heard);
  }
}
