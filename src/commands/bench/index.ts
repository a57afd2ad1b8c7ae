import { simulate } from "../shared/simulate.js";
import { type BenchOptions, type BenchResult, planBench } from "./analysis.js";
import { presentBench } from "./present.js";

/** Plays each bot on the same deals, and reports win rates and scores with their intervals. */
export async function bench(options: BenchOptions): Promise<BenchResult> {
  return (await simulate(await planBench(options), presentBench, options)).result;
}
