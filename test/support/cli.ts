// Runs the built command line, as a user does.
import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/program/cli.js");

interface Finished {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A folder that is removed when the test ends, holding `files`. */
export function scratch(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "cardlab-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function finishOf(child: ChildProcess): Promise<Finished> {
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream]?.setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  return new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
}

/** Starts `cardlab`. A string is split at spaces. It runs in a new empty folder unless `cwd` is given. */
export function startCardlab(args: string | string[], options: SpawnOptions = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  const child = spawn(process.execPath, [CLI, ...words], { ...options, cwd: options.cwd ?? scratch() });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, finished: finishOf(child) };
}

export function cardlab(args: string | string[], options?: SpawnOptions): Promise<Finished> {
  return startCardlab(args, options).finished;
}

/** What a command prints with `--json`. Throws unless it succeeds. */
export async function cardlabJson(args: string | string[], options?: SpawnOptions) {
  const { status, stdout, stderr } = await cardlab(
    [...(typeof args === "string" ? args.split(" ") : args), "--json"],
    options,
  );
  if (status !== 0) throw new Error(`cardlab ended with status ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

export function readText(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

export function readCsv(...path: string[]): Record<string, string>[] {
  return parse(readText(...path), { columns: true });
}

export async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await sleep(10);
}

/** The CSV files of a run's folder, by name. */
export function csvFiles(...path: string[]): Record<string, string> {
  const names = readdirSync(join(...path)).filter((name) => name.endsWith(".csv"));
  return Object.fromEntries(names.map((name) => [name, readText(...path, name)]));
}

/** 0 while the file is not there. */
export function sizeOf(...path: string[]): number {
  return statSync(join(...path), { throwIfNoEntry: false })?.size ?? 0;
}
