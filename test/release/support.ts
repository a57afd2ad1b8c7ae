// What earlier releases wrote. It is never made again.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT, readText, scratch } from "../support/cli.js";

export const STORED = join(ROOT, "test/stored");

export function pinned(file: string) {
  return JSON.parse(readText(STORED, file));
}

/** A scratch folder with a copy of a release's files. */
export function withRelease(version: string): string {
  const cwd = scratch();
  cpSync(join(STORED, version), cwd, { recursive: true });
  return cwd;
}

/** Names may be added, but none may go. */
export function expectKept(released: string[], today: string[]): void {
  expect(released).not.toEqual([]);
  expect(released.filter((name) => !today.includes(name))).toEqual([]);
}
