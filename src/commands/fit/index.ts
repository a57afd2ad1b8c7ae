import { readRecords } from "../../run/records.js";
import { type FitResult, fitPlayers } from "./analysis.js";

export interface FitOptions {
  /** Playtest records, or folders of them. */
  readonly records: string | readonly string[];
}

/** Estimates the skill of each person in recorded games, from the moves that they made. */
export async function fit({ records }: FitOptions): Promise<FitResult> {
  return fitPlayers(readRecords([records].flat()));
}
