// The types that every exported module has. They import nothing, since they are copied into its declarations.

export interface Level {
  readonly name: string;
  /** The house rules that it was tuned under. The game must follow them. */
  readonly rules: { readonly [rule: string]: number | string | boolean };
  /** Of the parameter or switch that was tuned. */
  readonly value?: number | string | boolean;
  /** A Scoundrel pack: each deal lists its cards from the top of the deck down. */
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
  /** What `save` gave for this player, as an object or as JSON text. */
  readonly saved?: SavedAdaptive | string;
}

export interface SavedAdaptive {
  readonly format: 1;
  readonly games: number;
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
