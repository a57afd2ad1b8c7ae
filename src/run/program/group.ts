// A program runs in a process group of its own. So Ctrl-C in the terminal does not reach it, which would look
// like a fault, and one signal ends it with all that it has started.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { soleProgramOf } from "./command.js";

/**
 * Leaves a watcher in the group, which reads a pipe on which nothing is ever sent. That pipe closes however its
 * thread or cardlab ends, by SIGKILL too, and the group then dies.
 */
const WATCHER = "( (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec 3<&-";
/** The shell gives its place to a sole program, so that the signal which kills that program is known. */
const LAUNCH = 'case $(command -v "$2") in */*) eval "exec $1" ;; *) exec /bin/sh -c "$1" ;; esac';

export function startGroup(command: string, cwd: string): ChildProcessWithoutNullStreams {
  if (process.platform === "win32") return spawn(command, { cwd, shell: true, windowsHide: true });
  return spawn("/bin/sh", ["-c", `${WATCHER}; ${LAUNCH}`, "sh", command, soleProgramOf(command) ?? ""], {
    cwd,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
}

export function killGroup(leader: number): void {
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
    else process.kill(-leader, "SIGKILL");
  } catch {
    // Nothing is left of it.
  }
}
