// What passes between a thread that plays and the relay to its program.
import type { MessagePort } from "node:worker_threads";

/** In characters. */
export const LONGEST_LINE = 65_536;

export interface RelayData {
  readonly command: string;
  readonly folder: string;
  readonly port: MessagePort;
  /** The number of the last request that has a reply. It is shared, so that a blocked thread can be woken. */
  readonly replied: Int32Array;
}

/** `ask` starts the program if it is not running. */
export type Request = { readonly ask: string } | { readonly stopWithin: number };

export type Heard =
  /** An `unasked` line was there before the question was sent. */
  | { readonly kind: "line" | "unasked"; readonly text: string }
  | { readonly kind: "endless" }
  | {
      readonly kind: "exit";
      readonly status: number | null;
      readonly signal: string | null;
      readonly lastError: string;
    }
  /** `text` is what it had printed of a line. */
  | { readonly kind: "stopped"; readonly text: string; readonly lastError: string };
