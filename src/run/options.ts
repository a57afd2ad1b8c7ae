// The options that every simulating command and library function takes.
import { randomUUID } from "node:crypto";
import { availableParallelism, hostname } from "node:os";
import { resolve } from "node:path";
import { InputError } from "../core/errors.js";
import type { ExecutorChoice } from "./executors/open.js";
import { parseCount, parseReal } from "./input/numbers.js";
import { unknownName } from "./input/suggest.js";
import type { FaultPolicy } from "./plan.js";
import { parseAddress } from "./queue/address.js";
import type { FolderOptions } from "./store/folder.js";

const DEFAULT_SEED = "cardlab";
const DEFAULT_MOVE_TIMEOUT = 10;
const MOST_WORKERS = 512;
const LONGEST_SEED = 1000;
const SECONDS_A_DAY = 86_400;

/** A number, or its text as the command line takes it. */
export type Numeric = number | string;

export interface Progress {
  readonly label: string;
  readonly done: number;
  readonly total: number;
  /** Who is playing, such as "2 workers". */
  readonly status: string;
}

export interface RunOptions extends FolderOptions {
  readonly seed?: string | number;
  /** Threads. By default, the cores available. */
  readonly workers?: Numeric;
  /** Play in the calling thread, where a debugger can follow. No time-out applies. */
  readonly inThread?: boolean;
  /** Send the chunks to `cardlab worker` processes through this Valkey or Redis URL. `true` reads it from CARDLAB_QUEUE. */
  readonly queue?: string | true;
  /** Games in a chunk. It never changes a result. */
  readonly chunkSize?: Numeric;
  /** Run the strategy file or program that a level in a presets file names. */
  readonly allowCode?: boolean;
  readonly onFault?: "stop" | "forfeit";
  /** Seconds that a bot may take over a move. */
  readonly moveTimeout?: Numeric;
  /** The folder for the run's files. Without it, the library writes nothing. */
  readonly out?: string;
  /** Draw the charts as PNG too. */
  readonly png?: boolean;
  /** Aborting it ends the run with the results so far, marked as partial. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly onWarning?: (message: string) => void;
}

export interface RunSettings extends FaultPolicy, ExecutorChoice {
  readonly seed: string;
  readonly chunkSize?: number;
}

export function checkSeed(given: string | number = DEFAULT_SEED): string {
  const seed = String(given);
  if (seed.length > 0 && seed.length <= LONGEST_SEED) return seed;
  throw new InputError(`--seed must have from 1 to ${LONGEST_SEED} characters.`);
}

function queueOf({ queue, inThread, out, onWarning }: RunOptions): ExecutorChoice["queue"] {
  if (queue === undefined) return undefined;
  if (inThread) throw new InputError("--in-thread plays here and --queue plays elsewhere. Give only one.");
  const lineage = out === undefined ? randomUUID() : `${hostname()}:${resolve(out)}`;
  return { address: parseAddress(queue), lineage, onWarning };
}

export function checkRunOptions(options: RunOptions): RunSettings {
  const { onFault = "stop", chunkSize } = options;
  if (onFault !== "stop" && onFault !== "forfeit")
    throw unknownName("--on-fault", String(onFault), ["stop", "forfeit"]);
  if (options.resume && options.out === undefined)
    throw new InputError("--resume needs --out, the folder of the run to continue.");
  if (options.out === "") throw new InputError("--out needs the name of a folder.");
  return {
    seed: checkSeed(options.seed),
    workers: parseCount(
      "--workers",
      options.workers ?? Math.min(MOST_WORKERS, availableParallelism()),
      MOST_WORKERS,
    ),
    inThread: options.inThread === true,
    queue: queueOf(options),
    chunkSize: chunkSize === undefined ? undefined : parseCount("--chunk-size", chunkSize),
    onFault,
    moveTimeout: parseReal(
      "--move-timeout",
      options.moveTimeout ?? DEFAULT_MOVE_TIMEOUT,
      0.01,
      SECONDS_A_DAY,
    ),
  };
}
