// The Logs contract. An app's log has no seed, and only the cards that somebody saw. A game's folder makes of it
// the cards and moves of a transcript, so whatever follows a game can follow a log.
import { InputError } from "../errors.js";
import type { AnyGame, Move, RulesOf } from "../game.js";
import type { Random } from "../random.js";
import type { SettingValues } from "../settings.js";
import type { LoggedCards } from "../transcript.js";

/** One game as the app wrote it. None of it has been checked. */
export type Log = { readonly [key: string]: unknown };

export interface LoggedPlay {
  readonly logged: LoggedCards;
  /** Of all seats. */
  readonly moves: readonly Move[];
  /** With more than two seats: the log's number for each, since the engine's first is whoever starts. */
  readonly seatNumbers?: readonly number[];
}

export interface LogsPart<Played extends AnyGame = AnyGame> {
  /** Throws an `ImpossibleLog`. The guesses come from `random`. */
  read(log: Log, rules: RulesOf<Played>, random: Random): LoggedPlay;
  /** The switches that the log's own shape shows. They hold where nothing else sets them. */
  implied?(log: Log): SettingValues;
  /** Values of switches that might allow an impossible log, nearest first. A switch that is a choice needs none. */
  suspects(log: Log, rules: RulesOf<Played>): SettingValues[];
  /** Its deal and each move as text, unchecked. A log begins another if its steps begin the other's. */
  steps(log: Log): string[];
  /** Enough of its deal, if it shows that much, that two shuffles would never agree on it. */
  dealKey?(log: Log): string | undefined;
  /** Reads a match as an app plays it, for a bot. `seat` is the app's number for the bot's. */
  host?(rules: RulesOf<Played>, seat: number): HostedMatch;
}

/** A match that an app plays, as a bot's seat knows it. */
export interface HostedMatch {
  /** Takes all its events so far, or throws an `ImpossibleLog` and stays as it was. */
  read(events: readonly Log[]): void;
  /** Throws an `InputError` unless the bot is to move. */
  untilItsMove(): LoggedPlay;
  /** By the app's numbers for the seats. */
  readonly totals: readonly number[];
  readonly over: boolean;
}

export class ImpossibleLog extends InputError {
  /** `reached` is how many of its moves or events were possible. */
  constructor(
    place: string,
    readonly why: string,
    readonly reached: number,
  ) {
    super(`${place}: ${why}`);
  }
}

/** `error`, as a complaint about `place` in a log. A fault of our own is thrown on. */
export function impossibleAt(place: string, reached: number, error: unknown): ImpossibleLog {
  if (error instanceof InputError) return new ImpossibleLog(place, error.message, reached);
  throw error;
}

/** `{ [key]: from }` to `{ [key]: to }`. */
export function eachValue(key: string, from: number, to: number): SettingValues[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, step) => ({ [key]: from + step }));
}
