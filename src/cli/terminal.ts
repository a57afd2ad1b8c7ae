// The terminal as a command's host: progress, Ctrl-C, printing and the exit status.

import type { Host, Runnable } from "../commands/define.js";
import { withoutPasswords } from "../report/shell.js";
import { FAILED, INTERRUPTED, interruptibly } from "./exit.js";
import { complain, inform, print, printJson, warn } from "./output.js";

export function terminal(words: readonly string[], inThread = false): Host {
  return {
    typed: words.map(withoutPasswords),
    warn,
    inform,
    async attend(work) {
      const { progressBar, progressLines } = await import("./progress.js");
      const { stop, ...display } = process.stderr.isTTY ? await progressBar() : progressLines();
      const run = (signal = new AbortController().signal) => work({ ...display, signal });
      // A handler cannot run while a bot hangs in this thread, so there Ctrl-C simply ends the program.
      return (inThread ? run() : interruptibly(run)).finally(stop);
    },
  };
}

export async function performInTerminal(
  command: Runnable,
  flags: Readonly<Record<string, unknown>>,
  asJson: boolean,
): Promise<void> {
  const outcome = await command.perform(flags, terminal(process.argv.slice(2), flags.inThread === true));
  const { result, json = result, text, failure, interrupted } = outcome;
  if (asJson) printJson(json);
  else if (text !== undefined) print(text);
  if (interrupted !== undefined) inform(interrupted);
  else if (typeof failure === "string") complain(failure);
  if (interrupted !== undefined || failure)
    process.exitCode = interrupted === undefined ? FAILED : INTERRUPTED;
  await outcome.afterwards?.();
}
