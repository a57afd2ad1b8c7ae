import { planSweep, type SweepOptions, type SweepResult } from "../analysis/sweep.js";
import { presentSweep } from "../report/sweep.js";
import { simulate } from "./simulate.js";

/** Plays a bot at each value of one or two parameters or switches, on the same deals. */
export async function sweep(options: SweepOptions): Promise<SweepResult> {
  return (await simulate(await planSweep(options), presentSweep, options)).result;
}
