import { parseCount } from "../../run/input/numbers.js";
import type { Run } from "../../run/run.js";
import type { DealOptions, Schedule } from "./play-batch.js";

/** Says so if the count of games that was asked for had to be rounded up. */
export function notePairing(run: Run, { games }: DealOptions, schedule: Schedule): void {
  if (games !== undefined && parseCount("--games", games) !== schedule.games)
    run.note(
      `The bot takes each of the ${schedule.unit} seats on a deal, so ${schedule.games} games are played.`,
    );
}
