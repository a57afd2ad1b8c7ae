import type { ResultOf } from "../simulation/analysis.js";
import { defineSimulation } from "../simulation/define.js";
import type { SolveFindings } from "./analysis.js";
import { OPTIONS } from "./options.js";

export type SolveResult = ResultOf<SolveFindings>;
export type { SolveOptions } from "./options.js";

/** Says which Scoundrel deals can be won, and how. The solver sees every card, so it is no player. */
export const solve = defineSimulation({
  name: "solve",
  about: "find which Scoundrel deals can be won by someone who sees every card",
  options: OPTIONS,
  examples: [
    "solve --games 100k --rules health=15",
    "solve --deals my-deals.csv --best",
    'solve --deal "7D 9S 9C 8S 2H KC 5H" --short --best',
  ],
  plan: async (options) => (await import("./analysis.js")).planSolve(options),
  presenter: async () => (await import("./present.js")).presentSolve,
});
