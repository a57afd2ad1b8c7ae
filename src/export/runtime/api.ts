// The types that every exported module has. They are copied into its declarations, without the imports.
import type { GameLog } from "../../core/kit/embed.js";

export type Rules = { readonly [rule: string]: number | string | boolean };

export interface Level {
  readonly name: string;
  /** The house rules that it was tuned under. The game must follow them. */
  readonly rules: Rules;
  /** Of the parameter or switch that was tuned. */
  readonly value?: number | string | boolean;
  /** A pack: each deal lists its cards from the top of the deck down. */
  readonly deals?: readonly string[];
}

/** How often the kind of player that the level was tuned for won, with the 95% interval. */
export interface TunedLevel extends Level {
  readonly target: number | null;
  readonly reached: boolean;
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  readonly games: number;
}

export interface AdaptiveOptions {
  /** How often the player should win, from 0.05 to 0.95. */
  readonly winRate: number;
  /** With several presets files: the folder of the one to follow. By default it is the first. */
  readonly character?: string;
  /** What `save` gave for this player, as an object or as JSON text. */
  readonly saved?: SavedAdaptive | string;
}

export interface SavedAdaptive {
  readonly format: 2;
  readonly games: number;
  readonly handicap: number;
  readonly estimate: readonly number[];
}

/** Difficulty that follows one player. */
export interface Adaptive {
  /** The level for the next game. It changes only in `record`. */
  level(): Level;
  /** The player's result in a game at that level. */
  record(result: "win" | "draw" | "loss"): void;
  save(): SavedAdaptive;
}

/** Says which rules hold: a level, its name, or switches that differ from the module's `rules`. */
export type Under = string | Level | { readonly rules: Rules };

/** What the player to move knows. README.md lists the fields. */
export type Position = {
  readonly [field: string]: number | string | boolean | null | undefined | readonly string[];
};

export interface Seeding {
  /** The same seed and the same game so far give the same move. By default it is random. */
  readonly seed?: number | string;
}

export interface Thinking {
  /** "quick" does not search, which suits an interpreter. The default is "full", and in `ai.js` "quick". */
  readonly effort?: "quick" | "full";
}

export interface AdvisedMove {
  readonly move: string;
  /**
   * Of winning the whole game, with expert play from here. A shared win counts as its share. Under rules that the
   * module was not exported for, a chance that cannot be worked out exactly may be null.
   */
  readonly winChance: number | null;
  readonly winChanceLow: number | null;
  readonly winChanceHigh: number | null;
  /** Whether the chance was worked out over every possibility. */
  readonly exact: boolean;
}

export interface Advice {
  readonly best: string;
  /** Best first. */
  readonly moves: readonly AdvisedMove[];
  readonly reason: string;
}

export interface Mistake {
  /** Such as "flee". */
  readonly kind: string;
  /** Such as "flees too much". */
  readonly about: string;
  /** The chance of winning that it cost. */
  readonly lost: number;
}

export interface ReviewedChoice {
  /** The move's place among those of all seats, from 0. */
  readonly index: number;
  /** As `advise` takes it. */
  readonly position: Position;
  readonly move: string;
  /** Null where `advise` would give none, and then so is `lost`. */
  readonly winChance: number | null;
  /** The same as `move`, if no other was better. */
  readonly best: string;
  /** How much more chance `best` had. Its `mistakes` add up to this. */
  readonly lost: number | null;
  readonly exact: boolean;
  readonly mistakes: readonly Mistake[];
}

export interface Review {
  /** The player's. Null if the log stops before the end. */
  readonly result: "win" | "draw" | "loss" | null;
  /** In order, each of the player's moves that had an alternative. */
  readonly choices: readonly ReviewedChoice[];
  /** The sum over them. A chance that is lost, regained by luck and lost again counts twice. */
  readonly lost: number | null;
  /** The mistakes, added up by what they are about. The costliest comes first. */
  readonly leaks: readonly (Mistake & { readonly times: number })[];
}

export interface RecorderOptions {
  readonly player?: string;
  /** Its name goes into the log, and its rules hold. */
  readonly level?: Under;
  /** Names this game, so that a log which is saved twice counts once. By default it is random. */
  readonly id?: string;
  /** Where the player sits, from 0. By default it is 0. */
  readonly seat?: number;
  /** Whether the deal was not a random one, so that no luck is taken out of the result. A pack's level sets it. */
  readonly chosenDeal?: boolean;
  /** The log of a game to go on with, as an object or as JSON text. */
  readonly saved?: GameLog | string;
}
