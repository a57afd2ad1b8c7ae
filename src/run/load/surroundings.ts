// What a linked bundle imports as it runs: its place among the user's files.
import { createRequire, isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { entryOf } from "./link.js";

function placeOf(filename: string): Pick<ImportMeta, "url" | "filename" | "dirname"> {
  return { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
}

async function importFrom(path: string, name: string, options?: ImportCallOptions): Promise<unknown> {
  if (/^cardlab(\/bot)?$/.test(name)) return import(pathToFileURL(entryOf(name.endsWith("bot"))).href);
  if (isBuiltin(name) || name.startsWith("data:")) return import(name, options);
  const file = createRequire(path).resolve(name.startsWith("file:") ? fileURLToPath(name) : name);
  if (file.includes("node_modules")) return import(pathToFileURL(file).href, options);
  // Like the user's other files, it may be TypeScript, and may import a cardlab that is not installed beside it.
  const [{ bundleFile }, { importBundle }] = await Promise.all([
    import("./bundle.js"),
    import("./module.js"),
  ]);
  return importBundle(await bundleFile(file));
}

/** What the first line of the bundle of the file at `path` asks for. */
export function surroundingsOf(path: string) {
  return {
    meta: placeOf(path),
    require: createRequire(path),
    placeOf: (relative: string) => placeOf(resolve(dirname(path), relative)),
    importNamed: (name: unknown, options?: ImportCallOptions) => importFrom(path, String(name), options),
  };
}
