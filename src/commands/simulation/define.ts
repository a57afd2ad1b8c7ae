// The commands that play games into a run's folder.

import type { Checked, Given, Options } from "../../run/input/option.js";
import type { Hooks, RUN_OPTIONS } from "../../run/options.js";
import { type Command, type Description, defineCommand, type Outcome } from "../define.js";
import type { Analysis, Presenter, ResultOf } from "./analysis.js";

interface Simulation<Declared extends Options, Findings> extends Description<Declared> {
  /** Imports the analysis, and has it check its input. */
  plan(options: Checked<Declared>): Promise<Analysis<Findings>>;
  presenter(): Promise<Presenter<Findings>>;
  /** Whether the terminal makes it a folder when `--out` names none. By default it does. */
  needsFolder?(options: Checked<Declared>): boolean;
  /** Why a finished run has exit status 1, if it does. */
  failure?(result: Findings): Outcome<unknown>["failure"];
}

/** Gives an analysis its folder, progress, Ctrl-C, notes and resuming. Its options include `RUN_OPTIONS`. */
export function defineSimulation<Declared extends Options & Partial<typeof RUN_OPTIONS>, Findings>({
  plan,
  presenter,
  failure,
  needsFolder = () => true,
  ...description
}: Simulation<Declared, Findings>): Command<Given<Declared> & Hooks, ResultOf<Findings>> {
  return defineCommand({
    ...description,
    async run(options, host) {
      const analysis = await plan(options);
      const { carryOut } = await import("./carry-out.js");
      const outcome = await carryOut(analysis, await presenter(), options, host, needsFolder(options));
      return { ...outcome, failure: !outcome.result.partial && failure?.(outcome.result) };
    },
  });
}
