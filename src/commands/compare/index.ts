import { simulate } from "../shared/simulate.js";
import { type CompareOptions, type CompareResult, planCompare } from "./analysis.js";
import { presentCompare } from "./present.js";

/** Decides whether bot `a` is stronger than bot `b`, by default with as few games as that takes. */
export async function compare(options: CompareOptions): Promise<CompareResult> {
  return (await simulate(await planCompare(options), presentCompare, options)).result;
}
