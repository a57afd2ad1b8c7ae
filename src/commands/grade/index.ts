import { simulate } from "../shared/simulate.js";
import { type GradeOptions, type GradeResult, planGrade } from "./analysis.js";
import { presentGrade } from "./present.js";

/** Says how often an honest player wins each Scoundrel deal, sorts the deals into tiers, and picks packs. */
export async function grade(options: GradeOptions = {}): Promise<GradeResult> {
  return (await simulate(await planGrade(options), presentGrade, options)).result;
}
