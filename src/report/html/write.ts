// Writes report.html: one file that holds its script, its styles and its data, and asks for nothing.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { html, raw } from "hono/html";
import { InputError } from "../../core/errors.js";
import { MEGABYTE, readBytes, readEach } from "../../run/input/files.js";
import { findLogs } from "../../run/logs.js";
import { packagePath, VERSION } from "../../run/package.js";
import { findRecords, readRecordsWith } from "../../run/records.js";
import { isUsersCode } from "../../run/spec.js";
import { holdsRun, RUN_FILE, readRunFile } from "../../run/store/run-file.js";
import { writeOutput } from "../../run/store/write-file.js";
import { DATA_ELEMENT, type ReportData } from "./data.js";
import { countLogs, type LogGroup, logSection } from "./log-section.js";
import { type Playtest, readPlaytest } from "./playtest.js";
import { playtestSections } from "./playtest-section.js";
import { runSection, type StoredRun } from "./run-section.js";
import { Stages } from "./stages.js";

const REPORT_FILE = "report.html";
const MOST_RUNS = 100;
/** How many folders down from one that is named to look for runs and records. */
const SEARCH_DEPTH = 2;
const SIGNATURE = '<meta name="generator" content="cardlab">';

export interface ReportOptions {
  /** A folder, or a file that ends in `.html`. By default the one folder given, or else the current one. */
  readonly out?: string;
  /** Replaces a file that is not an earlier report. */
  readonly force?: boolean;
  /** The switches for logs that do not set them. */
  readonly rules?: string;
  onWarning?(message: string): void;
}

export interface WrittenReport {
  readonly file: string;
  readonly bytes: number;
  readonly findings: readonly string[];
}

interface Source {
  readonly kind: "run" | "record" | "logs";
  readonly path: string;
}

function sourcesIn(path: string, depth: number): Source[] {
  if (basename(path) === RUN_FILE) return [{ kind: "run", path: dirname(path) }];
  const logs = findLogs(path);
  const found = [
    ...(logs[0] === path ? [] : findRecords(path)).map((file): Source => ({ kind: "record", path: file })),
    ...logs.map((file): Source => ({ kind: "logs", path: file })),
  ];
  if (holdsRun(path)) return [{ kind: "run", path }, ...found];
  if (depth === 0 || !statSync(path).isDirectory()) return found;
  const folders = readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
    .map(({ name }) => join(path, name));
  return [...folders.sort().flatMap((folder) => sourcesIn(folder, depth - 1)), ...found];
}

/** What could be read of the runs and records, and why the rest could not. */
interface Material {
  readonly runs: readonly StoredRun[];
  readonly playtests: readonly Playtest[];
  readonly logs: readonly LogGroup[];
  readonly damaged: readonly InputError[];
}

function gather(paths: readonly string[], { rules }: ReportOptions): Material {
  if (paths.length === 0) throw new InputError("name at least one folder to report on.");
  const sources = paths.flatMap((path) => {
    const found = sourcesIn(path, SEARCH_DEPTH);
    if (found.length > 0) return found;
    throw new InputError(
      `${path} holds no run (${RUN_FILE}) and no playtest record or log. Name a command's --out folder.`,
    );
  });
  const pathsOf = (kind: Source["kind"]): string[] => [
    ...new Map(
      sources.filter((source) => source.kind === kind).map(({ path }) => [resolve(path), path]),
    ).values(),
  ];
  const runs = pathsOf("run");
  if (runs.length > MOST_RUNS) {
    throw new InputError(
      `a report holds at most ${MOST_RUNS} runs, and these are ${runs.length}. Name fewer.`,
    );
  }
  const damaged: InputError[] = [];
  const leaveOut = (error: InputError): void => void damaged.push(error);
  const material = {
    runs: readEach(runs, (folder) => ({ folder, run: readRunFile(folder) }), leaveOut),
    playtests: readRecordsWith(pathsOf("record"), readPlaytest, leaveOut),
    logs: countLogs(pathsOf("logs"), rules, leaveOut),
    damaged,
  };
  if (material.runs.length + material.playtests.length + material.logs.length === 0)
    throw damaged[0] ?? new InputError(`${paths[0]} holds no games.`);
  return material;
}

function dataOf(
  { runs, playtests, logs, damaged }: Material,
  stages: Stages,
  warn: (message: string) => void,
): ReportData {
  const leftOut = damaged.map(({ message }) => `Left out: ${message}`);
  for (const note of leftOut) warn(note);
  const sections = [
    ...runs.map((run) => runSection(run, stages, warn)),
    ...playtestSections(playtests, stages),
    ...logs.map((group) => logSection(group, stages)),
  ];
  return { version: VERSION, sections, leftOut };
}

function pageOf(data: ReportData): string {
  const [script, style] = ["report.js", "report.css"].map((file) =>
    readFileSync(packagePath("dist/browser", file), "utf8"),
  );
  // Only this script may run and nothing may be fetched, whatever a run from someone else holds.
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const findings = data.sections.map(({ finding }) => finding);
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${raw(SIGNATURE)}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${raw(policy)}">
<title>${findings.length === 1 ? data.sections[0].title : `${findings.length} findings`} · cardlab</title>
<link rel="icon" href="data:,">
<style>${raw(style)}</style>
</head>
<body>
<noscript>${findings.map((finding) => html`<p>${finding}</p>`)}<p>The charts and replays need JavaScript.</p></noscript>
<div id="report"></div>
<script type="application/json" id="${DATA_ELEMENT}">${raw(json)}</script>
<script>${raw(script)}</script>
</body>
</html>
`);
}

function fileFor(paths: readonly string[], out: string | undefined): string {
  if (out !== undefined) return /\.html?$/i.test(out) ? out : join(out, REPORT_FILE);
  return paths.length === 1 && statSync(paths[0]).isDirectory() ? join(paths[0], REPORT_FILE) : REPORT_FILE;
}

function write(
  paths: readonly string[],
  material: Material,
  stages: Stages,
  options: ReportOptions,
): WrittenReport {
  const data = dataOf(material, stages, (message) => options.onWarning?.(message));
  const file = fileFor(paths, options.out);
  const page = pageOf(data);
  const fix = "Name another place with --out.";
  if (!options.force && existsSync(file) && !readBytes(file, 1000 * MEGABYTE).includes(SIGNATURE))
    throw new InputError(
      `cannot write ${file}: it exists and is not a cardlab report (--force replaces it). ${fix}`,
    );
  writeOutput(file, [{ path: file, content: page }], fix);
  return { file, bytes: Buffer.byteLength(page), findings: data.sections.map(({ finding }) => finding) };
}

/** Makes one HTML page of the runs and playtest records in these folders. */
export async function makeReport(
  paths: readonly string[],
  options: ReportOptions = {},
): Promise<WrittenReport> {
  const material = gather(paths, options);
  const stages = new Stages();
  for (const { run } of material.runs)
    if (run.replays.length > 0 && !isUsersCode(run.game)) await stages.judge(run.game.name, run.rules);
  for (const { record } of material.playtests)
    if (record.own === undefined) await stages.judge(record.game, record.rules);
  for (const { kit, rules } of material.logs) await stages.judge(kit.game.name, rules);
  return write(paths, material, stages, options);
}

/** As `makeReport`. An evaluator cannot be loaded without waiting, so a bundled game's replays have no chances. */
export function writeReport(paths: readonly string[], options: ReportOptions = {}): WrittenReport {
  return write(paths, gather(paths, options), new Stages(), options);
}
