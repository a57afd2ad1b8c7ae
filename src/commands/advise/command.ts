import { defineSimulation } from "../simulation/define.js";
import { OPTIONS } from "./options.js";

export type { AdviseResult } from "./analysis.js";
export type { AdviseOptions } from "./options.js";

/** Gives each legal move of a position its chance of winning, best first. It sees no hidden card. */
export const advise = defineSimulation({
  name: "advise",
  about: "say what each legal move of a position is worth, best first",
  options: OPTIONS,
  examples: [
    "advise scoundrel --position room=KS+9C+7D+4H,health=20",
    "advise scat --position hand=KH+8H+5H,discards=2C+9D --rollouts 2000",
    "advise golf4 --positions positions.jsonl",
  ],
  needsFolder: ({ position }) => position === undefined,
  plan: async (options) => (await import("./analysis.js")).planAdvise(options),
  presenter: async () => (await import("./present.js")).presentAdvise,
});
