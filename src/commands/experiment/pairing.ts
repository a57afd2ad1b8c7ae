import { parseCount } from "../../run/input/numbers.js";
import type { Run } from "../../run/run.js";
import type { DealOptions, Schedule } from "./play-batch.js";

/** Says so if the count of games that was asked for had to be rounded up. */
export function notePairing(run: Run, { games }: DealOptions, schedule: Schedule): void {
  if (games !== undefined && parseCount("--games", games) !== schedule.games)
    run.note(`Two-player games come in pairs, so ${schedule.games} are played.`);
}
