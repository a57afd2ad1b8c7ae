// The options that every simulating command and library function takes.
import { availableParallelism } from "node:os";
import { InputError } from "../core/errors.js";
import {
  type Checked,
  count,
  type Given,
  grouped,
  input,
  oneOf,
  readOptions,
  real,
  text,
  toggle,
} from "./input/option.js";
import { parseAddress } from "./queue/address.js";

export const DEFAULT_SEED = "cardlab";
export const DEFAULT_MOVE_TIMEOUT = 10;
const MOST_WORKERS = 512;
const LONGEST_SEED = 1000;
const SECONDS_A_DAY = 86_400;

export type { Numeric } from "./input/numbers.js";

export interface Progress {
  readonly label: string;
  readonly done: number;
  readonly total: number;
  /** Who is playing, such as "2 workers". */
  readonly status: string;
  /** For work that was not asked for, such as a first training: what it is, and why it is needed. */
  readonly reason?: string;
}

const LIBRARY = { form: "library" } as const;

/** How a caller of the library follows a command, and stops it. */
export const HOOKS = {
  signal: input<AbortSignal>(
    undefined,
    "aborting it ends the run with the results so far, marked as partial",
    ["object"],
  ).with(LIBRARY),
  onProgress: input<(progress: Progress) => void>(undefined, "called as games are played", ["function"]).with(
    LIBRARY,
  ),
  onWarning: input<(message: string) => void>(undefined, "called with each warning", ["function"]).with(
    LIBRARY,
  ),
};
export type Hooks = Given<typeof HOOKS>;

export const OPTIONAL_SEED = input<string | number>("<text>", "the same seed gives the same games", [
  "string",
  "number",
]).map((given) => {
  const seed = String(given);
  if (seed.length > 0 && seed.length <= LONGEST_SEED) return seed;
  throw new InputError(`--seed must have from 1 to ${LONGEST_SEED} characters.`);
});
export const SEED = OPTIONAL_SEED.default(DEFAULT_SEED);
export const WORKERS = count("threads", MOST_WORKERS)
  .default(Math.min(MOST_WORKERS, availableParallelism()))
  .usually("the cores available");
export const QUEUE = input<string | true>(
  "[url]",
  "play on `cardlab worker` processes: redis://HOST:PORT, or rediss:// for TLS. Alone, it reads CARDLAB_QUEUE",
  ["string", "boolean"],
).map(parseAddress);
export const IN_THREAD = toggle("play in the main thread, for a debugger; no time-out applies");
export const MOVE_TIMEOUT = real(
  "<seconds>",
  "how long a bot may take over a move",
  0.01,
  SECONDS_A_DAY,
).default(DEFAULT_MOVE_TIMEOUT);
export const ALLOW_CODE = toggle("run the strategy files and programs that a stored file names");

export const ADAPT = toggle(
  "adapt learned weights even to rules that they cover, for a little more strength",
);
export const SKIP_TRAINING = toggle(
  "train and adapt no weights for the sake of chances, which then come from playing moves out",
);

const OUTPUT_OPTIONS = grouped("Output", {
  out: text("<dir>", "folder for the results").usually("a new one under reports/runs/; in the library, none"),
  force: toggle("replace the run that the folder holds"),
  resume: toggle("continue the run that the folder holds"),
  png: toggle("draw the charts as PNG too"),
});

export const RUN_OPTIONS = {
  seed: SEED,
  adapt: ADAPT,
  skipTraining: SKIP_TRAINING,
  ...OUTPUT_OPTIONS,
  ...grouped("Running", {
    workers: WORKERS,
    queue: QUEUE,
    inThread: IN_THREAD,
    chunkSize: count("games in a chunk; it never changes a result").usually("by speed"),
    moveTimeout: MOVE_TIMEOUT,
    onFault: oneOf("<policy>", "stop, or forfeit the game and go on", ["stop", "forfeit"]).default("stop"),
    allowCode: ALLOW_CODE,
  }),
  ...HOOKS,
};
export type RunOptions = Given<typeof RUN_OPTIONS>;

export type RunSettings = Checked<typeof RUN_OPTIONS>;

/** Fills in the options of a run that a command does not offer. Those that it does have been checked at its door. */
export function withRunDefaults(checked: Partial<RunSettings>): RunSettings {
  const given = Object.entries(checked).filter(([, value]) => value !== undefined);
  return { ...readOptions(RUN_OPTIONS, {}), ...Object.fromEntries(given) };
}
