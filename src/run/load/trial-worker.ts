// The entry of the thread in which a user's file is tried.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import type { AnyGame } from "../../core/game.js";
import { defaultsOf } from "../../core/settings.js";
import { describeThrown, importBundle } from "./module.js";

for (const event of ["uncaughtException", "unhandledRejection"]) {
  process.on(event, (thrown) =>
    parentPort?.postMessage(`left a promise or a timer that threw ${describeThrown(thrown)}`),
  );
}
try {
  // A game's first state is made in the main thread too.
  const game = (await importBundle(workerData)).default as Partial<AnyGame>;
  if (game.switches !== undefined) game.create?.(defaultsOf(game.switches));
} catch {
  // The real load reports it.
}
await sleep(1);
parentPort?.postMessage(undefined);
