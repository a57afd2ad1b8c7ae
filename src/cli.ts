import { CommanderError } from "commander";
import { BAD_INPUT, FAILED, reportError } from "./cli/exit.js";
import { complain, flushOutput, guardOutput } from "./cli/output.js";
import { buildProgram } from "./cli/program.js";
import { ownProcess } from "./run/executors/v8-flags.js";

ownProcess();
guardOutput();

// A limit on file size must fail the write, as a full disk does, and not end the program.
process.on("SIGXFSZ", () => undefined);

let finished = false;
process.on("exit", (status) => {
  if (finished || status > 128) return;
  complain("the program was ended by code that it had loaded, which must not call process.exit.");
  process.exitCode = FAILED;
});
process.on("uncaughtException", (error) => {
  finished = true;
  process.exit(reportError(error));
});

async function main(): Promise<void> {
  try {
    await buildProgram().parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    else process.exitCode = reportError(error);
  }
  finished = true;
  // A user's code may have left a timer or a socket open.
  await flushOutput();
  process.exit();
}

void main();
