import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { finishOf, ROOT, readText } from "../support/cli.js";
import type { HostedMatch } from "../support/host.js";

/** A file as Node itself loads it, so that games run at full speed. The test runner leaves a data URL alone. */
function native(file: string) {
  return import(`data:text/javascript,export * from "${pathToFileURL(join(ROOT, file))}"`);
}

export const library: typeof import("../../src/index.js") = await native("dist/src/index.js");

const root = mkdtempSync(join(tmpdir(), "cardlab-"));
const made = new Map<string, Promise<{ cwd: string; bytes: number }>>();
// Test files share this module, so the folder lasts until the runner ends its process.
process.once("SIGTERM", () => process.exit());
process.once("exit", () => rmSync(root, { recursive: true, force: true }));

/** The examples shuffle with `Math.random`, and a test must play the same game each time. */
export const SEEDING =
  "{ let state = 7; Math.random = () => (state = (state * 48271) & 2147483647) / 2147483648; }";

export const node = (cwd: string, ...args: string[]) =>
  finishOf(spawn(process.execPath, ["--import", `data:text/javascript,${SEEDING}`, ...args], { cwd }));

/** A game's shipped levels, as if they had been tuned under `rules`. */
export function presetsUnder(game: string, rules: object = {}) {
  const presets = JSON.parse(readText(ROOT, "levels", `${game}.json`));
  for (const each of [presets.game, ...presets.levels]) Object.assign(each.rules, rules);
  return presets;
}

async function make(game: string, rules: object) {
  const cwd = mkdtempSync(join(root, game));
  writeFileSync(join(cwd, "presets.json"), JSON.stringify(presetsUnder(game, rules)));
  const { bytes } = await library.exportLevels({ presets: join(cwd, "presets.json"), out: join(cwd, "ai") });
  return { cwd, bytes };
}

/** Those levels, exported to `ai`. The tests share it. */
export function exported(game: string, rules: object = {}): Promise<{ cwd: string; bytes: number }> {
  const key = JSON.stringify([game, rules]);
  const module = made.get(key) ?? make(game, rules);
  made.set(key, module);
  return module;
}

/** As a data URL, which the test runner leaves to Node. */
export function moduleIn(cwd: string, file = "ai/ai.mjs") {
  return import(`data:text/javascript;base64,${Buffer.from(readText(cwd, file)).toString("base64")}`);
}

/** Matches that the simulator played under `rules`, with the shipped level `normal` for two. */
export async function simulated(
  game: string,
  rules: object,
  count: number,
  ...rivals: string[]
): Promise<HostedMatch[]> {
  const { recordMatches } = await native("test/support/record-matches.mjs");
  return recordMatches(game, rules, join(ROOT, `levels/${game}.json#normal`), count, rivals);
}
