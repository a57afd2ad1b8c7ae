// A user's file is loaded in a spare process first. There it can hang or exit, and cardlab lives to say so.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import type { AnyGame } from "../../core/game.js";
import { defaultsOf } from "../../core/settings.js";
import type { FileSource } from "../spec.js";
import { describeThrown, importBundle } from "./module.js";

async function load(source: FileSource): Promise<undefined> {
  try {
    // A game's first state is made in the main thread too.
    const game = (await importBundle(source)).default as Partial<AnyGame>;
    if (game.switches !== undefined) game.create?.(defaultsOf(game.switches));
  } catch {
    // The real load reports it.
  }
  await sleep(1);
}

export const calls = {
  /** What the top of the file does that would take a thread down. */
  attempt: (source: FileSource): Promise<string | undefined> =>
    new Promise((resolve) => {
      for (const event of ["uncaughtException", "unhandledRejection"])
        process.on(event, (thrown) =>
          resolve(`left a promise or a timer that threw ${describeThrown(thrown)}`),
        );
      parentPort?.unref();
      process.on("beforeExit", () => resolve("awaits what never comes"));
      void load(source).then(resolve);
    }),
};
