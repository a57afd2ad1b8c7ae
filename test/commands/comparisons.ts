// What the tests of compare, tournament and sweep share.
import type { Progress } from "../../src/run/options.js";

export const SHORT_MATCH = { game: "scat", rules: "lives=1", inThread: true };

/** A Scat bot that throws before its first move. With `hang=true` it never returns. */
export const CROOKED_BOT = `
import { defineStrategy, flag, scat } from "cardlab/bot";
export default defineStrategy(scat, {
  name: "crooked",
  about: "Never plays.",
  params: { hang: flag({ default: false, about: "whether to hang" }) },
  create({ hang }) {
    while (hang);
    throw new Error("no cards today");
  },
});`;

/** Options that interrupt a run at its first report of so many games. */
export function abortAfterGames(games: number) {
  const interruption = new AbortController();
  return {
    signal: interruption.signal,
    onProgress: ({ done }: Progress) => void (done >= games && interruption.abort()),
  };
}
