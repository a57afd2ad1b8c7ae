// The inside of the thread in which a script is tried.
import { createContext, runInContext } from "node:vm";

/** What this engine has beyond ES2020, and an app's may lack. A new context has nothing of Node's to begin with. */
const NEWER = `
  for (const name of ["WebAssembly", "WeakRef", "FinalizationRegistry", "Iterator", "Intl"]) delete globalThis[name];
  for (const owner of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype), String.prototype])
    for (const name of ["at", "with", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "replaceAll"])
      delete owner[name];
  delete Object.hasOwn, delete Object.groupBy, delete Map.groupBy;`;

/** The script's one function, in an engine that has ES2020 alone. */
export function inPlainEngine(script: string): (request: string) => string {
  const context = createContext();
  runInContext(NEWER, context);
  runInContext(script, context, "ai.js");
  return context.cardlab;
}

export const calls = {
  attempt({ script, request }: { script: string; request: object }): string | undefined {
    let error: unknown;
    try {
      ({ error } = JSON.parse(inPlainEngine(script)(JSON.stringify(request))));
    } catch (thrown) {
      error = thrown;
    }
    if (error === undefined) return undefined;
    return `threw ${String(error).replace(/\s+/g, " ").replace(/\.$/, "").slice(0, 300)}`;
  },
};
