// What a bundle finds around it as it runs: this cardlab, and its place among the user's files.
import { createRequire, isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { entryPath, packagePath } from "../package.js";
import { ENTRIES, markerOf } from "./entries.js";

const urlOf = (file: string): string => JSON.stringify(pathToFileURL(entryPath(file, "mjs")));

function placeOf(filename: string): Pick<ImportMeta, "url" | "filename" | "dirname"> {
  return { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
}

/** It also serves an `import()` of a name that is worked out as the code runs, which may be of TypeScript. */
function requireFrom(path: string): NodeJS.Require {
  const require = createRequire(path);
  const load = (name: string): unknown => {
    if (Object.hasOwn(ENTRIES, name)) return require(entryPath(ENTRIES[name]));
    if (isBuiltin(name)) return require(name);
    const file = require.resolve(name.startsWith("file:") ? fileURLToPath(name) : name);
    if (
      !/\.([cm]?[jt]sx?)$/.test(file) ||
      file.includes("node_modules") ||
      file.startsWith(packagePath("dist"))
    )
      return require(file);
    const { buildSync } = createRequire(import.meta.url)("esbuild") as typeof import("esbuild");
    const options = { bundle: true, platform: "node", write: false, external: Object.keys(ENTRIES) } as const;
    const [{ text }] = buildSync({ ...options, entryPoints: [file], logLevel: "silent" }).outputFiles;
    const module = { exports: {} };
    const run = new Function("module", "exports", "require", "__filename", "__dirname", text);
    run(module, module.exports, requireFrom(file), file, dirname(file));
    return module.exports;
  };
  const loaded = new Map<string, unknown>();
  return Object.assign((name: string) => loaded.get(name) ?? loaded.set(name, load(name)).get(name), require);
}

/** What the first line of the bundle of the file at `path` asks for. */
export function surroundingsOf(path: string) {
  return {
    meta: placeOf(path),
    require: requireFrom(path),
    placeOf: (relative: string) => placeOf(resolve(dirname(path), relative)),
  };
}

/** The bundle's code as a module that can run here. Lines keep their numbers. */
export function link(path: string, code: string): string {
  const self = JSON.stringify(entryPath("run/load/link"));
  const opening =
    'import { createRequire as __createRequire } from "node:module"; ' +
    `const { meta: __meta, require, placeOf: __placeOf } = __createRequire(${self})(${self}).surroundingsOf(${JSON.stringify(path)}); ` +
    "Object.assign(import.meta, __meta);";
  let body = code.replace(/^#!/, "//");
  for (const [name, file] of Object.entries(ENTRIES))
    body = body.replaceAll(`"${markerOf(name)}"`, () => urlOf(file));
  return opening + body;
}
