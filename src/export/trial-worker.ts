// The entry of the thread in which a module is tried.
import { Buffer } from "node:buffer";
import { parentPort, workerData } from "node:worker_threads";

const urlOf = (code: string): string => `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;

for (const name of ["process", "Buffer", "global", "setImmediate"]) Reflect.deleteProperty(globalThis, name);
try {
  await import(urlOf(workerData.usage.replace("./ai.mjs", urlOf(workerData.module))));
  parentPort?.postMessage(null);
} catch (error) {
  const cause = String(error).replace(/data:text\/javascript;base64,[\w+/=]*/g, "ai.mjs");
  parentPort?.postMessage(`threw ${cause.replace(/\s+/g, " ").replace(/\.$/, "").slice(0, 300)}`);
}
