// The Game contract. Each game's rules and scoring exist once, behind it: the bench, replays, the table and
// the conformance suite know nothing else about a game.
import type { Card } from "./cards.js";
import type { EventLog } from "./events.js";
import type { Positions } from "./position.js";
import type { Random } from "./random.js";
import { defaultsOf, type Settings, type SettingValues } from "./settings.js";

/** A whole number from 0 to 255, whose meaning is the game's. */
export type Move = number;
export const MOVE_CODES = 256;

/** From 0, in the order of play. */
export type Seat = number;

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
  standing?(seat: Seat): number;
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

export interface Game<
  Rules extends object = SettingValues,
  View = unknown,
  State extends GameState<View> = GameState<View>,
> {
  /** The name on the command line. */
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** How many play under the default rules. */
  readonly seats: number;
  /** Which way a score is good, and what it is called on a chart. */
  readonly better: "higher" | "lower";
  readonly scoreLabel: string;
  readonly switches: Settings;
  /** What the deck leaves out, for the message about a foreign card. */
  readonly deckNote?: string;
  /** The shortest deal that can be played. */
  readonly fewestCards?: number | ((rules: never) => number);

  /** Throws an `InputError` if switches that are each valid do not go together. */
  checkRules?(rules: Rules): void;
  /** How many play, if a switch sets that. A game for one stays a game for one. */
  seatsUnder?(rules: Rules): number;
  deck(rules: Rules): Card[];
  create(rules: Rules): State;
  formatMove(move: Move): string;
  /** A view in card notation, for programs, pages and messages. */
  describe(view: View): Json;
  /** What the learned `expert` is told of a view, in place of `describe`: leave out what does not matter, or add a figure that does. */
  inputs?(view: View): Json;
  /** The table as lines of text, hidden cards included. */
  drawTable?(state: State): string[];
  /** Figures that `replay --json` gives beside its own, such as a player's health. */
  summarize?(state: State): { readonly [name: string]: Json };
  /** The score of a finished hand. Throws an `InputError` if the cards are not one. */
  scoreCards?(cards: readonly Card[], rules: Rules): number;
  /** What a seat knows, as a value that can be written down and played on from. */
  positions?(rules: Rules): Positions<unknown, View>;
}

/** Any game at all. Its rules are `object` here because each game names its own. */
export type AnyGame = Game<object>;
export type RulesOf<Played extends AnyGame> = Parameters<Played["create"]>[0];
export type ViewOf<Played extends AnyGame> = Parameters<Played["describe"]>[0];

/** A game's default rules, with some switches changed. The values are not checked. */
export function rulesOf<Played extends AnyGame>(
  game: Played,
  changes: Partial<RulesOf<Played>> = {},
): RulesOf<Played> {
  return { ...defaultsOf(game.switches), ...changes };
}

export function otherSeat(seat: Seat): Seat {
  return seat ^ 1;
}
