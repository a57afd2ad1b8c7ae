import type { ResultOf } from "../simulation/analysis.js";
import { defineSimulation } from "../simulation/define.js";
import type { GradeFindings } from "./analysis.js";
import { OPTIONS } from "./options.js";

export type GradeResult = ResultOf<GradeFindings>;
export type { GradeOptions } from "./options.js";

/** Says how often an honest player wins each Scoundrel deal, sorts the deals into tiers, and picks packs. */
export const grade = defineSimulation({
  name: "grade",
  about: "grade Scoundrel deals by how often an honest player wins them, and pick packs",
  options: OPTIONS,
  examples: [
    "grade --deals my-deals.csv --tries 400",
    "grade --games 1000 --pick easy=50,hard=50 --out packs",
    "grade --player casual:skill=0.8 --tiers 0.9,0.7,0.4",
  ],
  plan: async (options) => (await import("./analysis.js")).planGrade(options),
  presenter: async () => (await import("./present.js")).presentGrade,
  failure: ({ packs }) => packs.some(({ deals, wanted }) => deals.length < wanted),
});
