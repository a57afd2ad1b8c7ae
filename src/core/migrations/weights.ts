// The header of a weights file.
import { rangeOfOne } from "../rule-range.js";
import type { Migrations, Stored } from "./chain.js";

/** These switches changed only the score in the one game that had them. */
const SCORE_ONLY = { potionBonus: "any", lossCounts: "any", overkill: "any" };

/** Format 1 was checked on one set of rules, and kept its calibration among the details. */
function stateRange({ details: { adaptedTo, calibration, ...details }, ...header }: Stored): Stored {
  const range = { ...rangeOfOne(adaptedTo ?? {}), ...("potionBonus" in header.rules && SCORE_ONLY) };
  return { ...header, range, ...(calibration !== undefined && { calibration }), details };
}

export const WEIGHTS_MIGRATIONS: Migrations = [stateRange];
