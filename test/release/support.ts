// What release 0.1.0 wrote. It is never made again: a later release may add to it, but not change it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { csvFiles, ROOT, readText, scratch } from "../support/cli.js";
import { sha256 } from "./names.js";

export const RELEASE = join(ROOT, "test/stored/0.1.0");

export interface PinnedRun {
  name: string;
  command: string;
  /** Of the finished run's CSV files, by name. */
  hashes: Record<string, string>;
}

export function pinned<Content>(file: string): Content {
  return JSON.parse(readText(RELEASE, file));
}

/** A scratch folder with a copy of the release's files. */
export function withRelease(): string {
  const cwd = scratch();
  cpSync(RELEASE, cwd, { recursive: true });
  return cwd;
}

export function hashesOf(...folder: string[]): Record<string, string> {
  return Object.fromEntries(Object.entries(csvFiles(...folder)).map(([name, text]) => [name, sha256(text)]));
}

/** Names may be added, but none may go. */
export function expectKept(released: string[], today: string[]): void {
  expect(released).not.toEqual([]);
  expect(released.filter((name) => !today.includes(name))).toEqual([]);
}
