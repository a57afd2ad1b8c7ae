// Runs a bundle in this thread, and points its errors back at the user's own files.
import { createHook } from "node:async_hooks";
import { SourceMap } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { inspect } from "node:util";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../hash.js";
import type { Bundle, FileSource } from "../spec.js";
import { link } from "./link.js";

type Exports = Readonly<Record<string, unknown>>;

const FRAME = /cardlab-bundle-(\w+):(\d+):(\d+)/g;
const loaded = new Map<string, { path: string; bundle: Bundle; exports: Promise<Exports> }>();

/** A timer at the top of a file must not keep a library caller alive, and only a hook finds it with no global replaced. */
async function importWithoutTimers(url: string): Promise<Exports> {
  const timers: NodeJS.Timeout[] = [];
  const hook = createHook({
    init(_id, type, _trigger, resource) {
      if (type === "Timeout" && new Error().stack?.match(FRAME)) timers.push(resource as NodeJS.Timeout);
    },
  }).enable();
  try {
    return await import(/* @vite-ignore */ url);
  } finally {
    hook.disable();
    for (const timer of timers) timer.unref();
  }
}

/** CommonJS has one export, which may hold the others: `exports.default = ...`. */
function unwrapped(exports: Exports): Exports {
  const inner = exports.default as Exports | undefined;
  return inner?.default === undefined ? exports : inner;
}

export function importBundle({ path, hash, bundle }: FileSource): Promise<Exports> {
  if (bundle === undefined) throw new InputError(`${path} is code that this command was not allowed to run.`);
  // Two files with the same text may each read the data that lies beside them.
  const id = sha256(hash + path);
  const known = loaded.get(id);
  if (known !== undefined) return known.exports;
  const encoded = Buffer.from(`${link(path, bundle.code)}\n//# sourceURL=cardlab-bundle-${id}`).toString(
    "base64",
  );
  const exports = importWithoutTimers(`data:text/javascript;base64,${encoded}`).then(unwrapped);
  loaded.set(id, { path, bundle, exports });
  return exports;
}

/** The `file:line` that a place in a bundle came from, unless that is in a package. Both numbers are from 0. */
function originOf(path: string, bundle: Bundle, line: number, column: number): string | undefined {
  const entry = new SourceMap(JSON.parse(bundle.sourceMap)).findEntry(line, column);
  if (!("originalSource" in entry)) return undefined;
  if (entry.originalSource.includes("node_modules")) return undefined;
  const file = resolve(dirname(path), decodeURIComponent(entry.originalSource));
  return `${relative(".", file)}:${entry.originalLine + 1}`;
}

/** The first `file:line` in a user's own files whose code matches `pattern`, which is global. */
export function placeInBundle({ path, bundle }: FileSource, pattern: RegExp): string | undefined {
  if (bundle === undefined) return undefined;
  for (const [line, code] of bundle.code.split("\n").entries()) {
    // Some comments are kept in a bundle.
    if (/^\s*(\/\/|\/?\*)/.test(code)) continue;
    for (const { index } of code.matchAll(pattern)) {
      const place = originOf(path, bundle, line, index);
      if (place !== undefined) return place;
    }
  }
  return undefined;
}

/** The innermost `file:line` of a stack that is in a user's own file. */
export function placeOf(stack: string): string | undefined {
  for (const [, id, line, column] of stack.matchAll(FRAME)) {
    const module = loaded.get(id);
    const place = module && originOf(module.path, module.bundle, Number(line) - 1, Number(column) - 1);
    if (place !== undefined) return place;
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
    .replace(/data:text\/javascript;base64,[\w+/=]*/g, "your file")
    .replace(/'file:[^']*\/dist\/program\/(bot-entry|index)\.mjs'/, "cardlab")
    .slice(0, 400);
  return `${thrown.name}: ${message.replace(/\.$/, "")}${place === undefined ? "" : ` (at ${place})`}`;
}
