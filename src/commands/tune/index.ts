import { simulate } from "../shared/simulate.js";
import { planTune } from "./analysis.js";
import { presentTune } from "./present.js";
import type { TuneOptions, TuneResult } from "./types.js";

/** Finds levels at which a player wins at the target rates, and confirms each on fresh games. */
export async function tune(options: TuneOptions): Promise<TuneResult> {
  return (await simulate(await planTune(options), presentTune, options)).result;
}
