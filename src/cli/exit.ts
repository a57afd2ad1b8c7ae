// How the program ends.
import { messageOf } from "../core/errors.js";
import { complain } from "./output.js";

export const FAILED = 1;
export const BAD_INPUT = 2;
export const INTERRUPTED = 130;

/** Says what went wrong, without a stack trace, and returns the exit status. */
export function reportError(error: unknown): number {
  const name = error instanceof Error ? error.name : "";
  if (process.env.CARDLAB_DEBUG) console.error(error);
  const isExpected = ["InputError", "RunError", "FaultError", "Interrupted"].includes(name);
  complain(
    isExpected ? messageOf(error) : `${messageOf(error)}\nSet CARDLAB_DEBUG=1 to see where this came from.`,
  );
  if (name === "Interrupted") return INTERRUPTED;
  return name === "InputError" ? BAD_INPUT : FAILED;
}

/** Runs `work` with a signal that Ctrl-C or SIGTERM aborts. A second one ends the program at once. */
export async function interruptibly<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  let since = 0;
  const interrupt = (): void => {
    // npm passes on the Ctrl-C that the terminal has already sent, so two come at once.
    if (interruption.signal.aborted && performance.now() - since > 500) process.exit(INTERRUPTED);
    since ||= performance.now();
    interruption.abort();
  };
  const signals = ["SIGINT", "SIGTERM"] as const;
  for (const signal of signals) process.on(signal, interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
  }
}
