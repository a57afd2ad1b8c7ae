// A bundle runs from a data: URL, where no path means anything. This gives it back its place among the user's files.
import { createRequire, isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { packagePath } from "../package.js";

const text = JSON.stringify;
const CARDLAB = /(from |import ?\(?|__require\()"cardlab(\/bot)?"/g;
/** An `import()` of a name that is worked out as it runs. Strings and methods are matched only to be passed over. */
const COMPUTED_IMPORT =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|^ *import\(.*\) \{$|(?<![\w$.#])(import)\((?!"[^"]*"[,)])/gm;

function entryOf(isBot: boolean): string {
  return packagePath("dist/src", isBot ? "bot-entry.js" : "index.js");
}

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

/** The bundle's code as a module that can run. Lines keep their numbers. */
export function link(path: string, code: string): string {
  const opening =
    `import { surroundingsOf as __surroundingsOf } from ${text(pathToFileURL(packagePath("dist/src/run/load/link.js")))}; ` +
    `const { meta: __meta, require, placeOf: __placeOf, importNamed: __import } = __surroundingsOf(${text(path)}); ` +
    "Object.assign(import.meta, __meta);";
  const body = code
    .replace(/^#!/, "//")
    .replace(CARDLAB, (_, lead: string, bot) => {
      const entry = entryOf(bot !== undefined);
      return lead + text(lead.startsWith("__require") ? entry : pathToFileURL(entry));
    })
    .replace(COMPUTED_IMPORT, (found, keyword) => (keyword === undefined ? found : "__import("));
  return opening + body;
}
