// One game in progress, as the contract sees it.
import type { Card } from "./cards.js";
import type { EventLog, Seat } from "./events.js";
import type { Random } from "./random.js";

/** A whole number from 0 to 255, whose meaning is the game's. */
export type Move = number;
export const MOVE_CODES = 256;

/** A win that is shared is a `DRAW`. `shareOf` says what it is worth. */
export type Outcome = typeof LOSS | typeof DRAW | typeof WIN;
export const LOSS = 0;
export const DRAW = 1;
export const WIN = 2;

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** One game in progress, with every card. It is made once and reset in place. Bots never get it. */
export interface GameState<View = unknown> {
  readonly over: boolean;
  /** The seat to move. */
  readonly seat: Seat;
  readonly events: EventLog;
  /** Counts for the game so far: rounds dealt, turns taken, and rounds ended by the turn limit. */
  readonly rounds: number;
  readonly turns: number;
  readonly cutRounds: number;

  /** Deals a new game. All chance in it comes from `seed`. */
  start(seed: number): void;
  /** Deals one round from `deal`, top card first. `seed` serves any later shuffle. */
  startFrom(deal: readonly Card[], seed: number): void;
  /** Writes the legal moves into `moves`, and returns how many there are. */
  legalMoves(moves: Uint8Array): number;
  /**
   * A shortcut for speed, which a game may give together with `isLegal`: the moves of `legalMoves` in an
   * array that is lent to the bot. It is filled afresh by each call.
   */
  legalList?(): readonly Move[];
  /** Whether `legalMoves` would list `move`, which is any whole number from 0 to 255. */
  isLegal?(move: Move): boolean;
  /** Plays a legal move. */
  play(move: Move): void;
  /** What lies face up now for `seat`. The object is reused, and holds no reference to the state. */
  view(seat: Seat): View;
  /** A whole number, once the game is over. */
  score(seat: Seat): number;
  outcome(seat: Seat): Outcome;
  /** Orders the seats of a finished game, the lowest first. By default they go by outcome, and then by score. */
  finishingOrder?(seat: Seat): number;
  /** Becomes a copy of a state that has the same rules. */
  copyFrom(other: this): void;
  /** Draws again, at random, all that `seat` has not seen. */
  redeal(seat: Seat, random: Random): void;
  /** As `redeal`, for only what no seat has seen. It lets `review` take the luck out of the draws when several play. */
  redealUnseen?(random: Random): void;
  /** For speed: keeps its shuffled deals with `other`'s, whose games never overlap its own. */
  shareShuffles?(other: this): void;
  /** Every card, wherever it is now, going through the places in a fixed order. */
  allCards(): Card[];
}

const listed = /* @__PURE__ */ new Uint8Array(MOVE_CODES);

/** The legal moves, in a new array. */
export function movesOf(state: GameState): Move[] {
  return state.over ? [] : Array.from(listed.subarray(0, state.legalMoves(listed)));
}

/** Deals a new game from `seed`, or one round from `deal`. */
export function startGame(state: GameState, seed: number, deal?: readonly Card[]): void {
  if (deal === undefined) state.start(seed);
  else state.startFrom(deal, seed);
}
