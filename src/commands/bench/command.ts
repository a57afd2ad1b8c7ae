import { defineSimulation } from "../simulation/define.js";
import { OPTIONS } from "./options.js";

export type { BenchResult } from "./analysis.js";
export type { BenchOptions } from "./options.js";

/** Plays each bot on the same deals, and reports win rates and scores with their intervals. */
export const bench = defineSimulation({
  name: "bench",
  about: "play each bot on the same deals, and report win rates and scores",
  options: OPTIONS,
  examples: [
    "bench scoundrel random greedy --games 1M",
    "bench golf4 greedy:knockAt=8 --vs greedy --rules jokers=0",
    "bench scat ./my-bot.ts --precision 0.01",
  ],
  plan: async (options) => (await import("./analysis.js")).planBench(options),
  presenter: async () => (await import("./present.js")).presentBench,
});
