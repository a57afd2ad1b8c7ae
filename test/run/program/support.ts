import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch, until } from "../../support/cli.js";

export const PROGRAM = "exec:python3 -S bot.py";

/**
 * A folder with bot.py, which plays the first legal move. `before` runs on each line that it gets, and `after`
 * on each that it has dealt with. They are Python, with the line as `m`, and `unlucky` true in a third of games.
 */
export function programFolder({ start = "", before = "", after = "" } = {}): string {
  const code = `
import json, os, signal, subprocess, sys, time
def note(pid):
    with open("pids", "a") as file: file.write(f"{pid}\\n")
def helper():
    note(subprocess.Popen(["sleep", "600"]).pid)
note(os.getpid())
${start}
for line in sys.stdin:
    m = json.loads(line)
    kind = m["type"]
    if kind == "start": unlucky, moves = m["seed"] % 3 == 0, 0
    moves += kind == "choose"
    second = unlucky and kind == "choose" and moves == 2
    move = m.get("legal", [None])[0]
    ${before}
    if move: print(json.dumps({"move": move}), flush=True)
    ${after}
`;
  return scratch({ "bot.py": code });
}

/** Every process that bot.py has been, or has started. */
export function pidsIn(folder: string): string[] {
  const file = join(folder, "pids");
  return existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
}

/** A dead process is listed until its new parent reaps it. */
export function living(pids: string[]): string[] {
  return execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([pid, state]) => pids.includes(pid) && !state.startsWith("Z"))
    .map(([pid]) => pid);
}

/** The processes that are still there once the signals on their way have had time to arrive. */
export async function survivors(folder: string): Promise<string[]> {
  let tries = 0;
  await until(() => living(pidsIn(folder)).length === 0 || ++tries > 300);
  return living(pidsIn(folder));
}
