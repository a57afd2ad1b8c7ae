// A position is what the seat to move knows, as a plain value. Bots, advice, reviews, the table and the exported
// module all read the one that a game's tracker builds.
import type { Observer, Seat } from "./events.js";
import type { Random } from "./random.js";
import type { GameState, Json } from "./state.js";

/** A position as users write it: the keys of `--position`, with cards in notation. */
export type PositionFields = { readonly [key: string]: Json };

/** Follows one seat through one game, from its events alone. */
export interface Tracker<Position = unknown, View = unknown> extends Observer {
  /** Where the seat stands, given its view on its own move. The object is reused: `copy` what you keep. */
  position(view: View): Position;
}

/** A game's positions under one set of rules. */
export interface Positions<Position = unknown, View = unknown, State = GameState> {
  track(): Tracker<Position, View>;
  copy(position: Position): Position;
  /**
   * Deals the cards that `position` does not know, evenly. The result depends on the position and the stream
   * alone. `into.seat` is then the position's owner. If `into.events` is enabled, it holds events that bring each
   * seat's memory up to date, so that a bot can join the game there.
   */
  sample(position: Position, random: Random, into: State): void;
  /** As `sample`, but favours hidden cards that fit how the opponents have played. */
  sampleLikely?(position: Position, random: Random, into: State): void;
  /** The chance that `seat` wins the match, once `state.rounds` has moved on. It lets a playout stop there. */
  betweenRounds?(state: State, seat: Seat): number;
  /**
   * Values come as JSON, or as the text of `key=value` with cards joined by `+`. Throws an `InputError` if the
   * position breaks the rules.
   */
  read(fields: PositionFields): Position;
  /** What `read` turns back into an equal position. */
  write(position: Position): PositionFields;
}
