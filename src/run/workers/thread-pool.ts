// Piscina's threads. It watches their activity, so a bot that hangs or takes its thread down does so in a known game.
import type { Piscina } from "piscina";
import { NOBODY } from "../../core/events.js";
import { ACTIVE_SEAT, MOVES_PLAYED } from "../../core/referee.js";
import { tuneV8 } from "../executors/v8-flags.js";
import { entryPath } from "../package.js";
import { ACTIVITY_LENGTH, GAME, IDLE, TASK } from "./activity.js";
import { heapMegabytes, reasonForDeath } from "./memory.js";
import type { Answer, Call, Death, Pool } from "./pool.js";

/** A small nursery stays in cache, and reaches its full size at once, so memory does not creep up. */
const NURSERY_MEGABYTES = 6;
const WATCH_MILLISECONDS = 50;
/** Five times the longest game that a bundled one's switches allow. */
const ENDLESS_MOVES = 10_000_000;

export class ThreadPool implements Pool {
  private piscina: Promise<Piscina> | undefined;
  private readonly activities = new Set<Int32Array>();
  private tasks = 0;
  private running = 0;
  private idle: NodeJS.Timeout | undefined;

  /** The threads start at a call. With `idleMilliseconds` they end when there has been none for that long. */
  constructor(
    private readonly threads: number,
    private readonly idleMilliseconds?: number,
  ) {}

  async call(call: Call, signal?: AbortSignal): Promise<Answer | Death> {
    clearTimeout(this.idle);
    this.running++;
    this.piscina ??= this.start();
    try {
      return await this.attempt(await this.piscina, call, signal);
    } finally {
      if (--this.running === 0 && this.idleMilliseconds !== undefined)
        this.idle = setTimeout(() => this.close(), this.idleMilliseconds).unref();
    }
  }

  async close(): Promise<void> {
    const { piscina } = this;
    this.piscina = undefined;
    this.activities.clear();
    await (await piscina)?.destroy();
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const piscina = new Piscina({
      filename: entryPath("run/workers/thread-entry"),
      name: "answer",
      minThreads: this.threads,
      maxThreads: this.threads,
      // The caller's flags, such as --input-type, may not be allowed in a thread.
      execArgv: [],
      recordTiming: false,
      resourceLimits: {
        maxOldGenerationSizeMb: heapMegabytes(),
        maxYoungGenerationSizeMb: NURSERY_MEGABYTES,
      },
    });
    piscina.on("message", (message) => {
      if (message?.activity instanceof Int32Array) this.activities.add(message.activity);
      if (this.activities.size === this.threads) tuneV8();
    });
    // A thread that dies between calls is replaced, and nothing is lost with it.
    return piscina.on("error", () => undefined);
  }

  private async attempt(piscina: Piscina, call: Call, signal?: AbortSignal): Promise<Answer | Death> {
    signal?.throwIfAborted();
    const task = this.tasks++;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    let stall: Death | undefined;
    const watch = this.watch(task, call.moveTimeout, (death) => {
      stall = death;
      abort();
    });
    signal?.addEventListener("abort", abort);
    try {
      return await piscina.run({ call, task }, { signal: stop.signal });
    } catch (error) {
      const activity = this.activityOf(task);
      if (activity !== undefined) this.activities.delete(activity);
      signal?.throwIfAborted();
      return stall ?? { died: reasonForDeath(error), activity: activity?.slice(0, ACTIVITY_LENGTH) };
    } finally {
      clearInterval(watch);
      signal?.removeEventListener("abort", abort);
    }
  }

  private activityOf(task: number): Int32Array | undefined {
    return [...this.activities].find((activity) => activity[TASK] === task);
  }

  /** Calls `onStall` once the task's game has stood still for `seconds`, or runs on for ever. */
  private watch(task: number, seconds: number | undefined, onStall: (death: Death) => void) {
    if (seconds === undefined) return undefined;
    let last = "";
    let stillFor = 0;
    return setInterval(() => {
      const activity = this.activityOf(task)?.slice(0, ACTIVITY_LENGTH);
      const now = activity?.join() ?? "";
      // Ticks are counted, not the clock, so a machine that slept does not time a bot out.
      stillFor = now === last ? stillFor + WATCH_MILLISECONDS : 0;
      last = now;
      if (activity === undefined || activity[GAME] === IDLE) return;
      if (activity[MOVES_PLAYED] > ENDLESS_MOVES) {
        activity[MOVES_PLAYED] = ENDLESS_MOVES;
        activity[ACTIVE_SEAT] = NOBODY;
        onStall({ died: "never ends: it needs a limit on turns", activity });
      } else if (stillFor >= seconds * 1000)
        onStall({ died: `took longer than the --move-timeout of ${seconds} s`, activity });
    }, WATCH_MILLISECONDS);
  }
}
