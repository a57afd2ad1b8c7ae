// Writes report.html: one file that holds its script, its styles and its data, and asks for nothing.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { html, raw } from "hono/html";
import { InputError } from "../../core/errors.js";
import { MEGABYTE, readBytes, readEach } from "../../run/input/files.js";
import { packagePath, VERSION } from "../../run/package.js";
import { findRecords, readRecords } from "../../run/records.js";
import { holdsRun, RUN_FILE } from "../../run/store/run-file.js";
import { writeOutput } from "../../run/store/write-file.js";
import { DATA_ELEMENT, type ReportData } from "./data.js";
import { playtestSections } from "./playtest-section.js";
import { runSection } from "./run-section.js";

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
  onWarning?(message: string): void;
}

export interface WrittenReport {
  readonly file: string;
  readonly bytes: number;
  readonly findings: readonly string[];
}

interface Source {
  readonly kind: "run" | "record";
  readonly path: string;
}

function sourcesIn(path: string, depth: number): Source[] {
  if (basename(path) === RUN_FILE) return [{ kind: "run", path: dirname(path) }];
  const found = findRecords(path).map((file): Source => ({ kind: "record", path: file }));
  if (holdsRun(path)) return [{ kind: "run", path }, ...found];
  if (depth === 0 || !statSync(path).isDirectory()) return found;
  const folders = readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
    .map(({ name }) => join(path, name));
  return [...folders.sort().flatMap((folder) => sourcesIn(folder, depth - 1)), ...found];
}

function gather(paths: readonly string[], warn: (message: string) => void): ReportData {
  if (paths.length === 0) throw new InputError("name at least one folder to report on.");
  const sources = paths.flatMap((path) => {
    const found = sourcesIn(path, SEARCH_DEPTH);
    if (found.length > 0) return found;
    throw new InputError(
      `${path} holds no run (${RUN_FILE}) and no playtest record. Name a command's --out folder.`,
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
  const sections = [
    ...readEach(runs, (folder) => runSection(folder, warn), leaveOut),
    ...playtestSections(readRecords(pathsOf("record"), leaveOut)),
  ];
  if (sections.length === 0) throw damaged[0];
  const leftOut = damaged.map(({ message }) => `Left out: ${message}`);
  for (const note of leftOut) warn(note);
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

/** Makes one HTML page of the runs and playtest records in these folders. */
export function writeReport(paths: readonly string[], options: ReportOptions = {}): WrittenReport {
  const data = gather(paths, (message) => options.onWarning?.(message));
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
