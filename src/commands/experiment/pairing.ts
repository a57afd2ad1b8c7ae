import { parseCount } from "../../run/input/numbers.js";
import type { Run } from "../../run/run.js";
import type { DealOptions, Schedule } from "../../run/schedule.js";

/** @deprecated A table's caption gives the count of games. */
export function notePairing(run: Run, { games }: DealOptions, schedule: Schedule): void {
  if (games !== undefined && parseCount("--games", games) !== schedule.games)
    run.note(
      `The bot takes each of the ${schedule.unit} seats on a deal, so ${schedule.games} games are played.`,
    );
}
