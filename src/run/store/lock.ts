// Keeps two runs out of one folder. Each contender leaves a file of its own and then looks for others, so no
// stale lock ever has to be taken over, and a killed run's lock is known to be dead at once.
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../hash.js";

const LOCK_NAME = /^\.lock-(\w+)-(\d+)-(\d+)-/;
const HOST = sha256(hostname()).slice(0, 8);
const TOUCH_MILLISECONDS = 5000;
/** A process on another machine cannot be asked, so its lock counts for this long after its last touch. */
const FOREIGN_MILLISECONDS = 30_000;
const ATTEMPTS = 6;
const BACK_OFF_MILLISECONDS = 60;

/** When a process began, which tells it from a later one with its number. "0" where that is not known. */
function birthOf(pid: number): string {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    const startTime = fields[18];
    return state === "Z" ? "dead" : startTime;
  } catch {
    return "0";
  }
}

function isHeld(folder: string, name: string): boolean {
  const [, host, pid, birth] = LOCK_NAME.exec(name) ?? [];
  if (host !== HOST) {
    const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return Date.now() - touched < FOREIGN_MILLISECONDS;
  }
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
  return birthOf(Number(pid)) === birth;
}

/** Returns the function that lets the folder go. */
export async function lockFolder(folder: string): Promise<() => void> {
  const mine = `.lock-${HOST}-${process.pid}-${birthOf(process.pid)}-${randomUUID()}`;
  const remove = (name: string): void => rmSync(join(folder, name), { force: true });
  for (let attempt = 1; ; attempt++) {
    writeFileSync(join(folder, mine), "");
    const others = readdirSync(folder).filter((name) => LOCK_NAME.test(name) && name !== mine);
    const holder = others.find((name) => isHeld(folder, name));
    if (holder === undefined) {
      others.forEach(remove);
      break;
    }
    remove(mine);
    if (attempt === ATTEMPTS) {
      const pid = LOCK_NAME.exec(holder)?.[2];
      throw new InputError(
        `another run (process ${pid}) is writing to ${folder}. Wait for it, or choose another --out.`,
      );
    }
    // Two that start together may each have seen the other.
    await sleep(Math.random() * BACK_OFF_MILLISECONDS);
  }
  const touch = setInterval(() => {
    try {
      utimesSync(join(folder, mine), new Date(), new Date());
    } catch {
      // The run's own next write will report a folder that has gone.
    }
  }, TOUCH_MILLISECONDS).unref();
  return () => {
    clearInterval(touch);
    remove(mine);
  };
}
