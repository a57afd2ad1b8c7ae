// Carries out an analysis: claims its folder, plays its games, and writes what it found.

import { InputError } from "../../core/errors.js";
import { basisOf } from "../../report/basis.js";
import { printable } from "../../report/format.js";
import type { FiledTable, Presentation } from "../../report/presentation.js";
import { table } from "../../report/table.js";
import { filesOf, shownTables, writePresentation } from "../../report/write.js";
import { Interrupted } from "../../run/batch.js";
import { openExecutor } from "../../run/executors/open.js";
import { bundledHashes } from "../../run/load/bundled-file.js";
import { checkRunOptions, type RunOptions, type RunSettings } from "../../run/options.js";
import { ENGINE_VERSION, VERSION } from "../../run/package.js";
import { type Executor, mapPlayers, playersOf, specsOf } from "../../run/plan.js";
import { Run } from "../../run/run.js";
import { storable } from "../../run/spec.js";
import { RunFolder } from "../../run/store/folder.js";
import { Ledger } from "../../run/store/ledger.js";
import { RUN_FORMAT, type RunFile } from "../../run/store/run-file.js";
import { adaptDuring } from "../train/adapt.js";
import type { Analysis, Presenter, RunSummary } from "./analysis.js";
import { conditionsOf, qualified } from "./conditions.js";
import { drawOwnReplays } from "./kept-games.js";

export const FAULTS_FILE = "faults.csv";

export interface Simulated<Findings> {
  readonly result: Findings & RunSummary;
  readonly presentation: Presentation;
  /** Must be called: it ends the run, and lets go of its folder. */
  writeFiles(): Promise<void>;
}

export interface SimulateOptions extends RunOptions {
  /** What run.json gives as the way to make the run again. */
  readonly commandLine?: string;
}

/** run.json as it is when a run begins. */
export function openingRunFile(
  analysis: Omit<Analysis<unknown>, "execute">,
  seed: string,
  commandLine?: string,
): RunFile {
  return {
    format: RUN_FORMAT,
    version: VERSION,
    engine: ENGINE_VERSION,
    command: analysis.command,
    commandLine,
    status: "running",
    seed,
    game: storable(analysis.game.spec),
    rules: analysis.game.spec.rules,
    ...mapPlayers(analysis, storable),
    settings: analysis.settings as RunFile["settings"],
    parts: [],
    files: [...analysis.files],
    hashes: {},
    tables: [],
    charts: [],
    notes: [],
    replays: [],
  };
}

/** Writes the presentation's files, and then the run.json that lists them. */
export async function closeRunFile(
  folder: RunFolder,
  run: RunFile,
  results: object,
  presentation: Presentation,
  png = false,
): Promise<void> {
  await writePresentation(folder, presentation, png);
  folder.writeRun({
    ...run,
    files: [...new Set([...run.files, ...filesOf(presentation, png)])].filter((name) => folder.has(name)),
    tables: presentation.tables.map(({ file }) => file),
    charts: presentation.charts.map(({ name }) => name),
    shown: shownTables(presentation),
    finding: presentation.finding,
    passages: presentation.passages?.map(({ title, lines }) => ({ title, lines: [...lines] })),
    results,
  });
}

function faultsTable({ faults, seed }: Run, { game }: Analysis<unknown>): FiledTable[] {
  const basis = basisOf(game, { seed }, "the forfeited games");
  const columns = {
    part: "count",
    game: "count",
    bot: "text",
    culprit: "text",
    name: "text",
    move: "count",
    reason: "text",
    position: "text",
  } as const;
  return faults.length === 0 ? [] : [table({ file: FAULTS_FILE, basis, rows: faults, columns })];
}

function executorFor(analysis: Analysis<unknown>, settings: RunSettings): Promise<Executor> {
  const specs = specsOf({ ...analysis, game: analysis.game.spec });
  const hasObjects = specs.some(({ source }) => source.kind === "object");
  if (hasObjects && settings.queue !== undefined) {
    throw new InputError(
      "a strategy or a game that is given as an object cannot go through a queue. Give its file's path.",
    );
  }
  return openExecutor({ ...settings, inThread: settings.inThread || hasObjects });
}

export async function simulate<Findings>(
  analysis: Analysis<Findings>,
  present: Presenter<Findings>,
  options: SimulateOptions,
): Promise<Simulated<Findings>> {
  const settings = checkRunOptions(options);
  const { onProgress, onWarning, signal = new AbortController().signal } = options;
  const opening = openingRunFile(analysis, settings.seed, options.commandLine);
  if (options.adapt) opening.settings = { ...opening.settings, adapt: true };
  if (options.skipTraining) opening.settings = { ...opening.settings, skipTraining: true };
  opening.botFiles = bundledHashes(playersOf(analysis), opening.game.name);
  const executor = await executorFor(analysis, settings);
  let folder: RunFolder | undefined;
  try {
    folder = options.out === undefined ? undefined : await RunFolder.open(options.out, opening, options);
    const ledger = new Ledger(folder, (message) => onWarning?.(message));
    // The games of a run that is killed can then be replayed.
    const onFirstPart = (): void => void (folder?.resumed || folder?.writeRun(runFile("running")));
    // The terminal prints each note beside the results, so only a program is also told of it at once.
    const onNote = options.commandLine === undefined ? onWarning : undefined;
    const run: Run = new Run(settings, executor, ledger, {
      signal,
      onProgress,
      onWarning,
      onNote,
      onFirstPart,
    });
    adaptDuring(run, { adapt: options.adapt, skipTraining: options.skipTraining });
    const runFile = (status: RunFile["status"]): RunFile => {
      const { parts, notes, replays } = run;
      return {
        ...opening,
        status,
        parts,
        notes,
        replays,
        files: [...new Set([...opening.files, ...ledger.files])],
      };
    };

    let findings: Findings;
    try {
      findings = await analysis.execute(run);
      await drawOwnReplays(run, analysis.game.spec, analysis.opponent?.label);
    } catch (error) {
      await keepProgress(ledger, error, runFile(error instanceof Interrupted ? "partial" : "failed"));
      throw error;
    }
    await executor.close();
    await ledger.close();

    const { name, rules } = analysis.game.spec;
    const { conditions, notes: incidents } = conditionsOf(run, analysis.game);
    run.notes.push(...incidents);
    const { seed, partial, seconds, notes, faults } = run;
    const results = { game: name, rules, seed, ...findings, partial, seconds, conditions, notes, faults };
    const result = { ...results, folder: folder?.path };
    const shown = present(result, analysis.game);
    const finding = qualified(partial ? `Partial result: ${shown.finding}` : shown.finding, conditions);
    const text = [shown.text, ...notes.map((note) => `Note: ${printable(note)}`)].join("\n");
    const presentation = {
      ...shown,
      finding,
      text,
      tables: [...shown.tables, ...faultsTable(run, analysis)],
    };
    const writeFiles = async (): Promise<void> => {
      if (folder === undefined) return;
      const closing = runFile(partial ? "partial" : "finished");
      await closeRunFile(folder, closing, results, presentation, options.png).finally(folder.release);
    };
    return { result, presentation, writeFiles };
  } catch (error) {
    await executor.close();
    folder?.release();
    throw error;
  }
}

/** Saves what can be saved of a run that did not end well. Its own error is the one to report. */
async function keepProgress(ledger: Ledger, error: unknown, run: RunFile): Promise<void> {
  const { folder } = ledger;
  try {
    await ledger.close();
    if (folder?.stored === undefined) folder?.writeRun(run);
    else if (!(error instanceof InputError)) {
      // What it had found before it was extended still stands, in the files too.
      const { status, parts, files } = run;
      folder.writeRun({
        ...folder.stored,
        status,
        parts,
        files: [...new Set([...folder.stored.files, ...files])],
      });
    }
  } catch {
    // The checkpoint before this one is still there.
  }
}
