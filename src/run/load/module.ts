// Runs a bundle in this thread, and points its errors back at the user's own files.
import { SourceMap } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { InputError } from "../../core/errors.js";
import { packagePath } from "../package.js";
import type { Bundle, FileSource } from "../spec.js";

type Exports = Readonly<Record<string, unknown>>;

const FRAME = /cardlab-bundle-(\w+):(\d+):(\d+)/g;
const loaded = new Map<string, { path: string; bundle: Bundle; exports: Promise<Exports> }>();

function runnable(path: string, hash: string, bundle: Bundle): string {
  const text = JSON.stringify;
  const url = text(pathToFileURL(path).href);
  const opening =
    `import { createRequire as __createRequire } from "node:module"; const require = __createRequire(${url}); ` +
    `Object.assign(import.meta, { url: ${url}, filename: ${text(path)}, dirname: ${text(dirname(path))} });`;
  const linked = bundle.code.replace(
    /(from |import\(?|__require\()"cardlab(\/bot)?"/g,
    (_, lead: string, bot) => {
      const entry = packagePath("dist/src", bot === undefined ? "index.js" : "bot.js");
      return lead + text(lead.startsWith("__require") ? entry : pathToFileURL(entry).href);
    },
  );
  return `${opening}${linked}\n//# sourceURL=cardlab-bundle-${hash}`;
}

export function importBundle({ path, hash, bundle }: FileSource): Promise<Exports> {
  if (bundle === undefined) throw new InputError(`${path} is code that this command was not allowed to run.`);
  const known = loaded.get(hash);
  if (known !== undefined) return known.exports;
  const encoded = Buffer.from(runnable(path, hash, bundle)).toString("base64");
  const exports = import(`data:text/javascript;base64,${encoded}`);
  loaded.set(hash, { path, bundle, exports });
  return exports;
}

/** The innermost `file:line` of a stack that is in a user's own file. */
function placeOf(stack: string): string | undefined {
  for (const [, hash, line, column] of stack.matchAll(FRAME)) {
    const module = loaded.get(hash);
    if (module === undefined) continue;
    const map = new SourceMap(JSON.parse(module.bundle.sourceMap));
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!("originalSource" in entry) || entry.originalSource.includes("node_modules")) continue;
    const file = resolve(dirname(module.path), decodeURIComponent(entry.originalSource));
    return `${relative(".", file)}:${entry.originalLine + 1}`;
  }
  return undefined;
}

/** What was thrown, on one line, with its place in the user's file. */
export function describeThrown(thrown: unknown): string {
  if (!(thrown instanceof Error))
    return typeof thrown === "string" ? JSON.stringify(thrown) : inspect(thrown, { breakLength: Infinity });
  const place = placeOf(thrown.stack ?? "");
  const message = thrown.message
    .replace(/\s+/g, " ")
    .replace(/'(file|data):[^']*'/, "cardlab")
    .slice(0, 400);
  return `${thrown.name}: ${message.replace(/\.$/, "")}${place === undefined ? "" : ` (at ${place})`}`;
}
