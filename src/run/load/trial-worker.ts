// The entry of the thread in which a user's file is tried.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { describeThrown, importBundle } from "./module.js";

for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (thrown) =>
    parentPort?.postMessage(`left a promise or a timer that threw ${describeThrown(thrown)}`),
  );
}
await importBundle(workerData).catch(() => undefined);
await sleep(1);
parentPort?.postMessage(undefined);
