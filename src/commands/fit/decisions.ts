// What `fit` reads from a recorded game.
import type { Seat } from "../../core/game.js";
import type { StoredRecord } from "../../run/records.js";

const SKILL_STEPS = 20;
/** The skills at which the model is worked out. Between them it is interpolated. */
export const SKILLS = Array.from({ length: SKILL_STEPS + 1 }, (_, step) => step / SKILL_STEPS);

export type Recording = Pick<StoredRecord, "record" | "game" | "rules" | "deal" | "moves">;

export interface Decision {
  /** What each of the model's options gives away against the best. */
  readonly costs: readonly number[];
  /** For each of `SKILLS`, the model's chance of each option. */
  readonly chances: readonly (readonly number[])[];
  /** The option that was taken, or -1 for one that the model never weighs. */
  readonly taken: number;
  /** What that gave away. */
  readonly cost: number;
}

/** A seat's own decisions in one game: none that was hinted. It uses only what that seat was shown. */
export type DecisionReader = (recording: Recording, seat: Seat) => Decision[];
