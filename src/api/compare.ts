import { type CompareOptions, type CompareResult, planCompare } from "../analysis/compare.js";
import { presentCompare } from "../report/compare.js";
import { simulate } from "./simulate.js";

/** Decides whether bot `a` is stronger than bot `b`, by default with as few games as that takes. */
export async function compare(options: CompareOptions): Promise<CompareResult> {
  return (await simulate(await planCompare(options), presentCompare, options)).result;
}
