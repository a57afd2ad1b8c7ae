import { simulate } from "../shared/simulate.js";
import { planSweep, type SweepOptions, type SweepResult } from "./analysis.js";
import { presentSweep } from "./present.js";

/** Plays a bot at each value of one or two parameters or switches, on the same deals. */
export async function sweep(options: SweepOptions): Promise<SweepResult> {
  return (await simulate(await planSweep(options), presentSweep, options)).result;
}
