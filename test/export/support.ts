import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { cardlabJson, finishOf, ROOT, readText } from "../support/cli.js";

const root = mkdtempSync(join(tmpdir(), "cardlab-"));
const made = new Map<string, Promise<{ cwd: string; bytes: number }>>();
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** The examples shuffle with `Math.random`, and a test must play the same game each time. */
export const SEEDING =
  "{ let state = 7; Math.random = () => (state = (state * 48271) & 2147483647) / 2147483648; }";

export const node = (cwd: string, ...args: string[]) =>
  finishOf(spawn(process.execPath, ["--import", `data:text/javascript,${SEEDING}`, ...args], { cwd }));

async function make(game: string, rules: object) {
  const cwd = mkdtempSync(join(root, game));
  const presets = JSON.parse(readText(ROOT, "levels", `${game}.json`));
  for (const level of presets.levels) Object.assign(level.rules, rules);
  writeFileSync(join(cwd, "presets.json"), JSON.stringify(presets));
  const { bytes } = await cardlabJson("export presets.json --out ai", { cwd });
  return { cwd, bytes };
}

/** A game's shipped levels, put under `rules` and exported to `ai`. The tests of a file share it. */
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
