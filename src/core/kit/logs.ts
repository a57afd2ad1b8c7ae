// The Logs contract. An app's log has no seed, and only the cards that somebody saw. A game's folder makes of it a
// game that the engine plays, so whatever follows a game can follow a log.
import { InputError } from "../errors.js";
import type { AnyGame, Move, Outcome, RulesOf } from "../game.js";
import type { Random } from "../random.js";
import type { SettingValues } from "../settings.js";
import type { LoggedCards } from "../transcript.js";

/** One game as the app wrote it. None of it has been checked. */
export type Log = { readonly [key: string]: unknown };

export interface LoggedGame extends LoggedCards {
  /** Of all seats. */
  readonly moves: readonly Move[];
  /** The player's outcome, and each seat's score. Undefined if the log stops before the end. */
  readonly result?: { readonly outcome: Outcome; readonly scores: readonly number[] };
}

export interface LogsPart<Played extends AnyGame = AnyGame> {
  /** Throws an `ImpossibleLog`. The guesses come from `random`. */
  read(log: Log, rules: RulesOf<Played>, random: Random): LoggedGame;
  /** Values of switches that might allow an impossible log, nearest first. A switch that is a choice needs none. */
  suspects(log: Log, rules: RulesOf<Played>): SettingValues[];
}

export class ImpossibleLog extends InputError {
  /** `reached` is how many of its moves or events were possible. */
  constructor(
    message: string,
    readonly reached = 0,
  ) {
    super(message);
  }
}

/** `error`, as a complaint about `place` in a log. A fault of our own is thrown on. */
export function impossibleAt(place: string, reached: number, error: unknown): ImpossibleLog {
  if (error instanceof InputError) return new ImpossibleLog(`${place}: ${error.message}`, reached);
  throw error;
}

/** `{ [key]: from }` to `{ [key]: to }`. */
export function eachValue(key: string, from: number, to: number): SettingValues[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, step) => ({ [key]: from + step }));
}
