// A Piscina pool. It watches its threads' activities, so a bot that hangs or takes its thread down becomes
// a fault in a known game.
import { setTimeout as sleep } from "node:timers/promises";
import { Piscina } from "piscina";
import { InputError, messageOf } from "../../core/errors.js";
import { NOBODY } from "../../core/events.js";
import { MOVES_PLAYED } from "../../core/referee.js";
import { RunError } from "../fault.js";
import { entryPath } from "../package.js";
import { type Chunk, type ChunkResult, type Crash, usesSource } from "../plan.js";
import { ACTIVITY_LENGTH, GAME, IDLE, TASK } from "../workers/activity.js";
import { heapMegabytes, reasonForDeath } from "../workers/memory.js";
import { crashAt, playAroundCrashes } from "./crashes.js";
import { tuneV8 } from "./v8-flags.js";

/** A small nursery stays in cache, and reaches its full size at once, so memory does not creep up. */
const NURSERY_MEGABYTES = 6;
const WATCH_MILLISECONDS = 50;
/** Five times the longest game that a bundled one's switches allow. */
const MOST_MOVES = 10_000_000;
const FAREWELL_MILLISECONDS = 700;

export class ThreadPool {
  private readonly pool: Piscina;
  private readonly activities = new Set<Int32Array>();
  private tasks = 0;
  private hasPrograms = false;

  constructor(capacity: number) {
    tuneV8();
    this.pool = new Piscina({
      filename: entryPath("run/executors/worker"),
      minThreads: capacity,
      maxThreads: capacity,
      // The caller's flags, such as --input-type, may not be allowed in a thread.
      execArgv: [],
      recordTiming: false,
      resourceLimits: {
        maxOldGenerationSizeMb: heapMegabytes(),
        maxYoungGenerationSizeMb: NURSERY_MEGABYTES,
      },
    });
    this.pool.on("message", (message) => {
      if (message?.activity instanceof Int32Array) this.activities.add(message.activity);
    });
    // A thread that dies between chunks is replaced, and no game is lost with it.
    this.pool.on("error", () => undefined);
  }

  run(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult> {
    this.hasPrograms ||= usesSource(chunk.plan, "program");
    return playAroundCrashes(chunk, (again) => this.attempt(again, signal));
  }

  async close(): Promise<void> {
    if (this.hasPrograms) await this.stopPrograms();
    await this.pool.destroy();
  }

  /** Each idle thread takes one of these tasks. The programs of any other are killed as it is. */
  private async stopPrograms(): Promise<void> {
    this.hasPrograms = false;
    const stops = this.pool.threads.map(() => this.pool.run(undefined, { name: "stopPrograms" }));
    await Promise.race([Promise.allSettled(stops), sleep(FAREWELL_MILLISECONDS, undefined, { ref: false })]);
  }

  private activityOf(task: number): Int32Array | undefined {
    for (const activity of this.activities) if (activity[TASK] === task) return activity;
    return undefined;
  }

  private async attempt(chunk: Chunk, signal: AbortSignal): Promise<ChunkResult | Crash> {
    signal.throwIfAborted();
    const task = this.tasks++;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    let stalled: Int32Array | undefined;
    const watch = this.watch(task, chunk.moveTimeout, (activity) => {
      stalled = activity;
      abort();
    });
    signal.addEventListener("abort", abort);
    try {
      return await this.pool.run({ chunk, task }, { signal: stop.signal });
    } catch (error) {
      const activity = this.activityOf(task);
      if (activity !== undefined && (stop.signal.aborted || activity[GAME] !== IDLE))
        this.activities.delete(activity);
      signal.throwIfAborted();
      const last = stalled ?? activity;
      if (last === undefined || last[GAME] === IDLE) throw asOurs(error);
      if (last[MOVES_PLAYED] > MOST_MOVES) {
        const reason = "never ends: it needs a limit on turns";
        return { ...crashAt(last, reason), movesPlayed: MOST_MOVES, seat: NOBODY };
      }
      const reason = stalled
        ? `took longer than the --move-timeout of ${chunk.moveTimeout} s`
        : reasonForDeath(error);
      return crashAt(last, reason);
    } finally {
      clearInterval(watch);
      signal.removeEventListener("abort", abort);
    }
  }

  /** Calls `onStall` with a copy of the task's activity once that has stood still for `seconds`, or its game runs on for ever. */
  private watch(task: number, seconds: number, onStall: (activity: Int32Array) => void): NodeJS.Timeout {
    let last = "";
    let stillFor = 0;
    return setInterval(() => {
      const activity = this.activityOf(task)?.slice(0, ACTIVITY_LENGTH);
      const now = activity?.join() ?? "";
      // Ticks are counted, not the clock, so a machine that slept does not time a bot out.
      stillFor = now === last ? stillFor + WATCH_MILLISECONDS : 0;
      last = now;
      if (activity === undefined || activity[GAME] === IDLE) return;
      if (stillFor >= seconds * 1000 || activity[MOVES_PLAYED] > MOST_MOVES) onStall(activity);
    }, WATCH_MILLISECONDS);
  }
}

/** An error loses its class on the way from a thread, but keeps the first line of its stack. */
function asOurs(error: unknown): unknown {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  if (stack.startsWith("InputError")) return new InputError(messageOf(error));
  return new RunError(
    stack.startsWith("RunError") ? messageOf(error) : `a worker failed: ${messageOf(error)}`,
    { cause: error },
  );
}
