// Where the installed package's own files are.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const ROOT = dirname(require.resolve("cardlab/package.json"));

export const VERSION: string = require("cardlab/package.json").version;

/** Raise it when the same plan would give other tallies, so that such results are never merged. */
export const ENGINE_VERSION = 1;

export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** The built file that starts a thread or a process. `name` is its source under `src/`, without the ending. */
export function entryPath(name: string, ending = "js"): string {
  return packagePath("dist/program", `${name.replaceAll("/", ".")}.${ending}`);
}
