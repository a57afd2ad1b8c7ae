// Carries out an analysis: claims its folder, plays its games, and writes what it found.

import { InputError } from "../../core/errors.js";
import { basisOf } from "../../report/basis.js";
import { printable } from "../../report/format.js";
import type { FiledTable, Presentation } from "../../report/presentation.js";
import { tableOf } from "../../report/table.js";
import { writePresentation } from "../../report/write.js";
import { Interrupted } from "../../run/batch.js";
import { bundledHashes } from "../../run/load/bundled-file.js";
import { type RunSettings, withRunDefaults } from "../../run/options.js";
import { ENGINE_VERSION, VERSION } from "../../run/package.js";
import { mapPlayers, playersOf, specsOf } from "../../run/plan.js";
import { Run } from "../../run/run.js";
import { storable } from "../../run/spec.js";
import type { RunFolder } from "../../run/store/folder.js";
import { RUN_FORMAT, type RunFile } from "../../run/store/run-file.js";
import { flat } from "../../stats/estimate.js";
import { adaptDuring } from "../train/adapt.js";
import { firstUseCharts } from "../train/learning-chart.js";
import type { Analysis, Presenter, RunSummary } from "./analysis.js";
import { conditionsOf, qualified } from "./conditions.js";
import { drawOwnReplays } from "./kept-games.js";

export const FAULTS_FILE = "faults.csv";

interface Simulated<Findings> {
  readonly result: Findings & RunSummary;
  readonly presentation: Presentation;
  /** Must be called: it ends the run, and lets go of its folder. */
  writeFiles(): Promise<void>;
}

interface SimulateOptions extends Partial<RunSettings> {
  /** What run.json gives as the way to make the run again. */
  readonly commandLine?: string;
}

/** run.json as it is when a run begins. */
function openingRunFile(analysis: Analysis<unknown>, options: SimulateOptions, seed: string): RunFile {
  const { adapt, skipTraining, commandLine } = options;
  const { spec } = analysis.game;
  return {
    format: RUN_FORMAT,
    version: VERSION,
    engine: ENGINE_VERSION,
    command: analysis.command,
    commandLine,
    status: "running",
    seed,
    game: storable(spec),
    rules: spec.rules,
    ...mapPlayers(analysis, storable),
    botFiles: bundledHashes(playersOf(analysis), spec.name),
    settings: {
      ...analysis.settings,
      ...(adapt && { adapt }),
      ...(skipTraining && { skipTraining }),
    } as RunFile["settings"],
    parts: [],
    files: [...analysis.files],
    hashes: {},
    tables: [],
    charts: [],
    notes: [],
    replays: [],
  };
}

function faultsTable({ faults, seed }: Run, { game }: Analysis<unknown>): FiledTable[] {
  const basis = basisOf(game, { seed }, "the forfeited games");
  const rows = faults.map(({ part, game, bot, ...fault }) => ({ part, game, bot, ...fault }));
  const shown = {
    part: true,
    game: true,
    bot: true,
    culprit: true,
    name: true,
    move: true,
    reason: true,
    position: true,
  };
  return faults.length === 0 ? [] : [tableOf({ file: FAULTS_FILE, basis, rows, shown })];
}

/** Saves what can be saved of a run that did not end well. Its own error is the one to report. */
async function keepProgress(run: Run, error: unknown): Promise<void> {
  const { folder, parts, notes, replays } = run;
  const status = error instanceof Interrupted ? "partial" : "failed";
  try {
    await run.close();
    if (folder?.stored === undefined) folder?.update({ status, parts, notes, replays });
    // What it had found before it was extended still stands, in the files too.
    else if (!(error instanceof InputError)) folder.update({ status, parts });
  } catch {
    // The checkpoint before this one is still there.
  }
}

/** Adds to an analysis's findings and their presentation what every run says. */
function conclude<Findings>(
  run: Run,
  analysis: Analysis<Findings>,
  findings: Findings,
  present: Presenter<Findings>,
) {
  const { name, rules } = analysis.game.spec;
  const { conditions, notes: incidents } = conditionsOf(run, analysis.game);
  run.notes.push(...incidents);
  const { seed, partial, seconds, notes, faults } = run;
  const result = {
    game: name,
    rules,
    seed,
    ...findings,
    partial,
    seconds,
    conditions,
    notes,
    faults,
    folder: run.folder?.path,
  };
  const shown = present(result, analysis.game);
  const presentation: Presentation = {
    ...shown,
    finding: qualified(partial ? `Partial result: ${shown.finding}` : shown.finding, conditions),
    text: [shown.text, ...notes.map((note) => `Note: ${printable(note)}`)].join("\n"),
    tables: [...shown.tables, ...faultsTable(run, analysis)],
    charts: [...shown.charts, ...firstUseCharts(analysis.game.game.title, run.learned)],
  };
  return { result, presentation };
}

export async function simulate<Findings>(
  analysis: Analysis<Findings>,
  present: Presenter<Findings>,
  options: SimulateOptions,
): Promise<Simulated<Findings>> {
  const settings = withRunDefaults(options);
  const opening = openingRunFile(analysis, options, settings.seed);
  const run = await Run.open(settings, specsOf({ ...analysis, game: analysis.game.spec }), opening);
  const { folder } = run;
  // The terminal prints each note beside the results, so only a program is also told of it at once.
  if (options.commandLine === undefined) run.onNote = settings.onWarning;
  adaptDuring(run, { adapt: settings.adapt, skipTraining: settings.skipTraining });
  try {
    const findings = await analysis.execute(run);
    await drawOwnReplays(run, analysis.game.spec, analysis.opponent?.label);
    await run.close();
    const { result, presentation } = conclude(run, analysis, findings, present);
    const write = async (into: RunFolder): Promise<void> => {
      const { parts, notes, replays, partial } = run;
      const shown = await writePresentation(into, presentation, options.png === true);
      const [status, results] = [
        partial ? "partial" : "finished",
        flat({ ...result, folder: undefined }),
      ] as const;
      into.finish({ ...opening, status, parts, notes, replays, ...shown, results });
    };
    return { result, presentation, writeFiles: async () => folder && write(folder).finally(folder.release) };
  } catch (error) {
    await keepProgress(run, error);
    folder?.release();
    throw error;
  }
}
