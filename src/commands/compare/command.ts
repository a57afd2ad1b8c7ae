import { defineSimulation } from "../simulation/define.js";
import { OPTIONS } from "./options.js";

export type { CompareResult } from "./analysis.js";
export type { CompareOptions } from "./options.js";

/** Decides whether bot `a` is stronger than bot `b`, by default with as few games as that takes. */
export const compare = defineSimulation({
  name: "compare",
  about: "decide whether one bot is stronger than another, and stop once that is clear",
  options: OPTIONS,
  examples: [
    "compare golf4 greedy:knockAt=8 greedy",
    "compare scoundrel greedy random --games 10k",
    "compare scat ./my-bot.ts greedy --margin 0.01 --require not-weaker",
  ],
  plan: async (options) => (await import("./analysis.js")).planCompare(options),
  presenter: async () => (await import("./present.js")).presentCompare,
  failure: ({ passed, require, verdict }) =>
    passed === false && `--require ${require} is not met: the verdict is "${verdict}".`,
});
