import { planTune } from "../analysis/tune/index.js";
import type { TuneOptions, TuneResult } from "../analysis/tune/types.js";
import { presentTune } from "../report/tune.js";
import { simulate } from "./simulate.js";

/** Finds levels at which a player wins at the target rates, and confirms each on fresh games. */
export async function tune(options: TuneOptions): Promise<TuneResult> {
  return (await simulate(await planTune(options), presentTune, options)).result;
}
