// What the tests of compare, tournament and sweep share.
import { defineStrategy, scat } from "../../src/index.js";
import type { Progress } from "../../src/run/options.js";

export const SHORT_MATCH = { game: "scat", rules: "lives=1", inThread: true };

/** A Scat bot that throws before its first move. */
export const crooked = defineStrategy(scat, {
  name: "crooked",
  create() {
    throw new Error("no cards today");
  },
});

/** Options that interrupt a run at its first report of so many games. */
export function abortAfterGames(games: number) {
  const interruption = new AbortController();
  return {
    signal: interruption.signal,
    onProgress: ({ done }: Progress) => void (done >= games && interruption.abort()),
  };
}
