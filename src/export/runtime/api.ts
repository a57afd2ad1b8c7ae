// The types that every exported module has. They are copied into its declarations.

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
