// All code that runs outside the main thread is called through a pool, so it can hang or die without taking cardlab with it.
import { InputError } from "../../core/errors.js";
import { RunError } from "../fault.js";

export interface Call {
  /** A file under `src/`, named `*-worker` so that it is built. It exports `calls`, and `name` is one of them. */
  readonly module: string;
  readonly name: string;
  readonly question?: unknown;
  /** Drops what it prints, which otherwise goes to standard error: standard output is for results. */
  readonly quiet?: boolean;
  /** The seconds for which a game may stand still. */
  readonly moveTimeout?: number;
}

export interface Death {
  /** Completes a sentence that begins with the name of the code that ran. */
  readonly died: string;
  /** What its thread was doing, if that is known. */
  readonly activity?: Int32Array;
}

export type Answer = { readonly value: unknown } | { readonly error: Error; readonly isBadInput: boolean };

export interface Pool {
  /** Rejects only if `signal` is aborted, which ends the thread that has the call. */
  call(call: Call, signal?: AbortSignal): Promise<Answer | Death>;
  close(): Promise<void>;
}

/** An error loses its class on the way from a thread. */
export function unwrap(answer: Answer): unknown {
  if ("value" in answer) return answer.value;
  throw new (answer.isBadInput ? InputError : RunError)(answer.error.message, { cause: answer.error });
}

/** Returns a function that does the work which it is given one piece at a time, in order. */
export function oneAtATime(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}
