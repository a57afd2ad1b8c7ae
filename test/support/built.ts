import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./cli.js";

/** A module of `src/`, built, as Node itself loads it, which is several times faster. The test runner leaves a data URL alone. */
export function built(module: string) {
  return import(
    `data:text/javascript,export * from "${pathToFileURL(join(ROOT, "dist/src", `${module}.js`))}"`
  );
}
