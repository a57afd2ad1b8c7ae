// Writes report.html: one file that holds its script, its styles and its data, and asks for nothing.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { html, raw } from "hono/html";
import { InputError } from "../../core/errors.js";
import { MEGABYTE, readBytes, readEach } from "../../run/input/files.js";
import { findLogs, placeOf } from "../../run/logs/files.js";
import { findRecords, readRecords } from "../../run/logs/records.js";
import { LogSet } from "../../run/logs/set.js";
import { packagePath, VERSION } from "../../run/package.js";
import { REPORT_FILE, REPORT_SIGNATURE } from "../../run/store/folder.js";
import { holdsRun, RUN_FILE, readRunFile } from "../../run/store/run-file.js";
import { writeOutput } from "../../run/store/write-file.js";
import { counted } from "../format.js";
import { DATA_ELEMENT, type ReportData, type Section } from "./data.js";
import { loggedOuting, type Outing, recordedOutings } from "./outings.js";
import { PlayedSection } from "./played-section.js";
import { runSection } from "./run-section.js";

const MOST_RUNS = 100;
/** Of the logs that are left out. */
const MOST_NAMED = 100;
/** How many folders down from one that is named to look for runs and records. */
const SEARCH_DEPTH = 2;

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

function findSources(paths: readonly string[]): (kind: Source["kind"]) => string[] {
  if (paths.length === 0) throw new InputError("name at least one folder to report on.");
  const sources = paths.flatMap((path) => {
    const found = sourcesIn(path, SEARCH_DEPTH);
    if (found.length > 0) return found;
    throw new InputError(
      `${path} holds no run (${RUN_FILE}) and no playtest record or log. Name a command's --out folder.`,
    );
  });
  return (kind) => [
    ...new Map(
      sources.filter((source) => source.kind === kind).map(({ path }) => [resolve(path), path]),
    ).values(),
  ];
}

async function* loggedOutings(logs: LogSet, leaveOut: (error: InputError) => void): AsyncGenerator<Outing> {
  let leftOut = 0;
  for (const listed of logs.logs()) {
    try {
      yield await loggedOuting(listed);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (++leftOut <= MOST_NAMED) leaveOut(new InputError(`${placeOf(listed.log)}: ${error.message}`));
    }
  }
  if (leftOut > MOST_NAMED)
    leaveOut(
      new InputError(`${counted(leftOut - MOST_NAMED, "more log")}. \`cardlab review\` lists them all.`),
    );
}

async function dataOf(paths: readonly string[], { rules, onWarning }: ReportOptions): Promise<ReportData> {
  const warn = (message: string): void => onWarning?.(message);
  const pathsOf = findSources(paths);
  const folders = pathsOf("run");
  if (folders.length > MOST_RUNS) {
    throw new InputError(
      `a report holds at most ${MOST_RUNS} runs, and these are ${folders.length}. Name fewer.`,
    );
  }
  const damaged: InputError[] = [];
  const leaveOut = (error: InputError): void => void damaged.push(error);
  const runs = readEach(folders, (folder) => ({ folder, run: readRunFile(folder) }), leaveOut);

  const played = new Map<string, PlayedSection>();
  const add = (outing: Outing): void => {
    const key = JSON.stringify(outing.series);
    const section = played.get(key) ?? new PlayedSection(outing.series);
    played.set(key, section);
    section.add(outing);
  };
  const records = readRecords(pathsOf("record"), leaveOut);
  for (const outing of readEach(records, recordedOutings, leaveOut).flat()) add(outing);
  const logs = await LogSet.read(pathsOf("logs"), { rules });
  for await (const outing of loggedOutings(logs, leaveOut)) add(outing);
  if (runs.length + played.size === 0)
    throw damaged[0] ?? new InputError(`${paths[0]} holds no games that a person played.`);

  const leftOut = damaged.map(({ message }) => `Left out: ${message}`);
  for (const note of leftOut) warn(note);
  const withLogs = paths.filter((path) => sourcesIn(path, SEARCH_DEPTH).some(({ kind }) => kind === "logs"));
  const again = ["report", ...withLogs, ...(rules === undefined ? [] : ["--rules", rules])];
  const sections: Section[] = [];
  for (const run of runs) sections.push(await runSection(run, warn));
  for (const section of played.values()) sections.push(await section.show(again));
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
${raw(REPORT_SIGNATURE)}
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

/** Makes one HTML page of the runs, playtest records and logs in these folders. */
export async function makeReport(
  paths: readonly string[],
  options: ReportOptions = {},
): Promise<WrittenReport> {
  const data = await dataOf(paths, options);
  const file = fileFor(paths, options.out);
  const page = pageOf(data);
  const fix = "Name another place with --out.";
  if (!options.force && existsSync(file) && !readBytes(file, 1000 * MEGABYTE).includes(REPORT_SIGNATURE))
    throw new InputError(
      `cannot write ${file}: it exists and is not a cardlab report (--force replaces it). ${fix}`,
    );
  writeOutput(file, [{ path: file, content: page }], fix);
  return { file, bytes: Buffer.byteLength(page), findings: data.sections.map(({ finding }) => finding) };
}
