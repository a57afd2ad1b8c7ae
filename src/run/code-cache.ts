// Loads the built program with the bytecode that the build compiled for it. Compiling took half of a short command's
// time, and again in every thread. Node 20 has no such cache of its own, and takes one only for scripts, so the
// program's chunks are CommonJS.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";

const loaded = new Map<string, object>();

/** Bytecode suits one version of V8 with one set of flags. Without any, a chunk is compiled as it runs. */
export function bytecodePath(chunk: string): string {
  return `${chunk}.${cachedDataVersionTag()}.bin`;
}

/** A script cannot `import()`, so the build has it call `__import`. */
export function compile(chunk: string, cachedData?: Buffer): Script {
  const code = `(function (exports, require, module, __filename, __import) {${readFileSync(chunk, "utf8")}\n})`;
  return new Script(code, { filename: chunk, cachedData });
}

export function load(chunk: string): object {
  const known = loaded.get(chunk);
  if (known !== undefined) return known;
  const module = { exports: {} };
  const require = (id: string) =>
    id.startsWith(".") ? load(join(dirname(chunk), id)) : createRequire(chunk)(id);
  const bytecode = bytecodePath(chunk);
  const run = compile(chunk, existsSync(bytecode) ? readFileSync(bytecode) : undefined).runInThisContext();
  run(module.exports, require, module, chunk, (url: string) => import(url));
  // V8 keeps a long list of exports as a hash table, which hot code would search at every call.
  const exports = typeof module.exports === "function" ? module.exports : { ...module.exports };
  loaded.set(chunk, exports);
  return exports;
}
