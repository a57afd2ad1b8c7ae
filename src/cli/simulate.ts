// What every simulating command does around its analysis: progress, Ctrl-C, printing and the way to go on.
import { rmdirSync } from "node:fs";
import type { Analysis, RunSummary } from "../commands/shared/analysis.js";
import { FAULTS_FILE, type Presenter, type Simulated, simulate } from "../commands/shared/simulate.js";
import { printable } from "../report/format.js";
import { Interrupted } from "../run/batch.js";
import { describeFault, FaultError, RunError } from "../run/fault.js";
import { checkRunOptions, type RunOptions } from "../run/options.js";
import { specsOf } from "../run/plan.js";
import { isUsersCode } from "../run/spec.js";
import { newRunFolder } from "../run/store/folder.js";
import { holdsRun } from "../run/store/run-file.js";
import { INTERRUPTED, interruptibly } from "./exit.js";
import { inform, print, printJson, warn } from "./output.js";
import { progressDisplay } from "./progress.js";
import { commandText, typedWords, without } from "./shell.js";

const FAULTS_SHOWN = 5;

export interface RunFlags extends RunOptions {
  readonly json?: boolean;
}

export function resumeCommand(out: string): string {
  return commandText([
    ...without(typedWords(), ["--force", "--resume"], ["--out"]),
    "--out",
    out,
    "--resume",
  ]);
}

/** The command that makes the run again, wherever it is run. */
export function commandLine(): string {
  return commandText(without(typedWords(), ["--force", "--resume", "--json"], ["--out", "--queue"]));
}

function replayCommand(
  { fault, part }: FaultError,
  analysis: Analysis<unknown>,
  flags: RunFlags,
  out: string,
): string {
  const words = ["replay", out, "--game", String(fault.game), "--bot", fault.bot];
  if (part > 1) words.push("--part", String(part));
  if (flags.moveTimeout !== undefined) words.push("--move-timeout", String(flags.moveTimeout));
  if (specsOf({ ...analysis, game: analysis.game.spec }).some(isUsersCode)) words.push("--allow-code");
  return commandText(words);
}

/** Adds to an error what the user can do next. */
function advise(error: unknown, analysis: Analysis<unknown>, flags: RunFlags, out: string): void {
  if (error instanceof FaultError)
    error.message += `\nReplay it in one thread: ${replayCommand(error, analysis, flags, out)}`;
  else if ((error instanceof Interrupted || error instanceof RunError) && holdsRun(out)) {
    error.message += `\nResume with: ${resumeCommand(out)}`;
  }
}

function show({ result, presentation }: Simulated<unknown>, out: string, json: boolean): void {
  const { faults, partial, seconds } = result;
  for (const fault of faults.slice(0, FAULTS_SHOWN))
    warn(`forfeit by ${describeFault({ ...fault, position: "" })}`);
  if (faults.length > 0) warn(`${FAULTS_FILE} lists the forfeited games, up to 1,000.`);
  if (json) printJson(result);
  else {
    if (partial) print("PARTIAL RESULTS: the run was interrupted.\n");
    print(
      `${presentation.text}\n\nSimulated in ${seconds.toFixed(1)} s. CSV files and charts: ${printable(out)}`,
    );
  }
  if (!partial) return;
  inform(`Interrupted, so these results are partial. Resume with: ${resumeCommand(out)}`);
  process.exitCode = INTERRUPTED;
}

/** Runs the analysis and prints its result, which it also returns, for a command that sets an exit status. */
export async function simulateCommand<Findings>(
  analysis: Analysis<Findings>,
  present: Presenter<Findings>,
  flags: RunFlags,
): Promise<Findings & RunSummary> {
  checkRunOptions(flags);
  const out = flags.out ?? newRunFolder(analysis.command, analysis.game.spec.name);
  const { stop, ...display } = progressDisplay();
  try {
    const run = (signal?: AbortSignal): Promise<Simulated<Findings>> =>
      simulate(analysis, present, { ...flags, ...display, out, signal, commandLine: commandLine() });
    // A handler cannot run while a bot hangs in this thread, so there Ctrl-C simply ends the program.
    const simulated = await (flags.inThread ? run() : interruptibly(run)).finally(stop);
    show(simulated, out, flags.json === true);
    return simulated.result;
  } catch (error) {
    advise(error, analysis, flags, out);
    if (flags.out === undefined && !holdsRun(out)) rmdirSync(out);
    throw error;
  }
}
