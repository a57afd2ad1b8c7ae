// What the terminal adds to a simulation: a folder by default, and the commands with which to go on.
import { rmdirSync } from "node:fs";
import { InputError } from "../../core/errors.js";
import { printable } from "../../report/format.js";
import { commandLine, commandText, resumeCommand } from "../../report/shell.js";
import { Interrupted } from "../../run/batch.js";
import { describeFault, FaultError, RunError } from "../../run/fault.js";
import { DEFAULT_MOVE_TIMEOUT, type RunSettings } from "../../run/options.js";
import { specsOf } from "../../run/plan.js";
import { isUsersCode } from "../../run/spec.js";
import { newRunFolder } from "../../run/store/folder.js";
import { holdsRun } from "../../run/store/run-file.js";
import type { Host, Outcome } from "../define.js";
import type { Analysis, Presenter, RunSummary } from "./analysis.js";
import { FAULTS_FILE, simulate } from "./simulate.js";

const FAULTS_SHOWN = 5;

function replayCommand(
  { fault, part }: FaultError,
  analysis: Analysis<unknown>,
  { moveTimeout = DEFAULT_MOVE_TIMEOUT }: Partial<RunSettings>,
  out: string,
): string {
  const words = ["replay", out, "--game", String(fault.game), "--bot", fault.bot];
  if (part > 1) words.push("--part", String(part));
  if (moveTimeout !== DEFAULT_MOVE_TIMEOUT) words.push("--move-timeout", String(moveTimeout));
  if (specsOf({ ...analysis, game: analysis.game.spec }).some(isUsersCode)) words.push("--allow-code");
  return commandText(words);
}

export async function carryOut<Findings>(
  analysis: Analysis<Findings>,
  present: Presenter<Findings>,
  options: Partial<RunSettings>,
  host: Host,
  needsFolder = true,
): Promise<Outcome<Findings & RunSummary>> {
  if (options.resume && options.out === undefined)
    throw new InputError("--resume needs --out, the folder of the run to continue.");
  if (options.out === "") throw new InputError("--out needs the name of a folder.");
  const { typed } = host;
  if (typed === undefined) {
    const { result, writeFiles } = await simulate(analysis, present, options);
    await writeFiles();
    return { result };
  }
  const newFolder = (): string => newRunFolder(analysis.command, analysis.game.spec.name);
  const out = options.out ?? (needsFolder ? newFolder() : undefined);
  const withWayOn = (error: unknown): never => {
    if (out === undefined) throw error;
    if (error instanceof FaultError && error.part > 0)
      error.message += `\nReplay it in one thread: ${replayCommand(error, analysis, options, out)}`;
    else if ((error instanceof Interrupted || error instanceof RunError) && holdsRun(out))
      error.message += `\nResume with: ${resumeCommand(typed, out)}`;
    if (options.out === undefined && !holdsRun(out)) rmdirSync(out);
    throw error;
  };
  const { result, presentation, writeFiles } = await host
    .attend((hooks) =>
      simulate(analysis, present, { ...options, ...hooks, out, commandLine: commandLine(typed) }),
    )
    .catch(withWayOn);
  const { faults, partial, seconds } = result;
  for (const fault of faults.slice(0, FAULTS_SHOWN))
    host.warn(`forfeit by ${describeFault({ ...fault, position: "" })}`);
  if (out === undefined) return { result, text: presentation.text };
  if (faults.length > 0) host.warn(`${FAULTS_FILE} lists the forfeited games, up to 1,000.`);
  const text = `${presentation.text}\n\nSimulated in ${seconds.toFixed(1)} s. CSV files and charts: ${printable(out)}`;
  // Charts are slow to draw, so the answer is printed first.
  const afterwards = (): Promise<void> => host.attend(writeFiles).catch(withWayOn);
  if (!partial) return { result, text, afterwards };
  return {
    result,
    text: `PARTIAL RESULTS: the run was interrupted.\n\n${text}`,
    interrupted: `Interrupted, so these results are partial. Resume with: ${resumeCommand(typed, out)}`,
    afterwards,
  };
}
