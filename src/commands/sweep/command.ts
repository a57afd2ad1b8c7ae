import { defineSimulation } from "../simulation/define.js";
import { OPTIONS } from "./options.js";

export type { SweepResult } from "./analysis.js";
export type { SweepOptions } from "./options.js";

/** Plays a bot at each value of one or two parameters or switches, on the same deals. */
export const sweep = defineSimulation({
  name: "sweep",
  about: "turn one or two parameters or switches, and chart what that changes",
  options: OPTIONS,
  examples: [
    "sweep golf4 memory --over capacity=0..4,all",
    "sweep scat greedy --over knockAt=20..30:2 --over takeAt=1..6",
    "sweep scoundrel greedy --over health=15..40:5 --over wear",
  ],
  plan: async (options) => (await import("./analysis.js")).planSweep(options),
  presenter: async () => (await import("./present.js")).presentSweep,
});
