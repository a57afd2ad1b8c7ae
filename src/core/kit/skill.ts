// The Skill contract: the scale of bots from which `fit` picks a person's stand-in, and how a person's moves are set against it.
import type { Seat } from "../game.js";
import type { SettingValues } from "../settings.js";
import type { Setup, Strategy } from "../strategy.js";
import type { Transcript } from "../transcript.js";

/** One seat's part in a game that was played. */
export type PlayedSeat = Omit<Transcript, "rules" | "players"> & { readonly seat: Seat };

export interface Decision {
  /** What each of the stand-in's options gives away against the best. */
  readonly costs: readonly number[];
  /** For each of the reader's skills, the stand-in's chance of each option. */
  readonly chances: readonly (readonly number[])[];
  /** The option that was taken, or -1 for one that the stand-in never weighs. */
  readonly taken: number;
  /** What that gave away. */
  readonly cost: number;
}

/** A seat's own decisions in one game: none that was hinted. It uses only what that seat was shown. */
export type DecisionReader = (played: PlayedSeat) => Decision[];

export interface LoadedBot {
  readonly strategy: Strategy;
  readonly params: SettingValues;
  readonly setup: Setup;
}

export interface SkillPart {
  /** The BOT for a skill, from 0 to the last of `knots`. */
  standIn(skill: number): string;
  /** The skills, in rising order, between which the stand-in's win rate is about a straight line. */
  readonly knots: readonly number[];
  /** The bots that `reader` is given. */
  readonly bots: readonly string[];
  reader(bots: readonly LoadedBot[], skills: readonly number[]): DecisionReader;
}
