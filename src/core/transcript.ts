// A game that was played, or the start of one. Records, logs, replays, open tables and saved bots all become a
// `Transcript`, and a `Cursor` steps through it.
import type { Card } from "./cards.js";
import type { AnyGame, GameState, Move, Seat } from "./game.js";
import type { Random } from "./random.js";
import type { SettingValues } from "./settings.js";

/** Where a game's cards come from: a seed, a listed deal, or an app's log. */
export interface Dealing {
  /** With a deal it serves later shuffles, and with a log only the measuring of luck. */
  readonly seed: number;
  readonly deal?: readonly Card[];
  readonly logged?: LoggedCards;
}

/** What happened. Unless it is from a log it is plain data, which can be stored or sent to a worker. */
export interface Play extends Dealing {
  /** Of all seats, in the order played. */
  readonly moves: readonly Move[];
  /** The places in `moves` of those that followed a hint. They are not the player's own choices. */
  readonly hinted?: readonly number[];
  /** The seat that gave up after these moves, and so lost. */
  readonly resigned?: Seat;
  /** Whether a log's deal came from a pack or a calendar. */
  readonly chosenDeal?: boolean;
}

export interface Player {
  readonly kind: "person" | "bot";
  readonly name: string;
  /** The BOT that played, if that is known. */
  readonly bot?: string;
}

export interface Transcript extends Play {
  readonly game: AnyGame;
  readonly rules: SettingValues;
  /** By seat. */
  readonly players: readonly Player[];
  /** The level that an app says was played. */
  readonly level?: string;
}

/** The cards of a log, which gives only those that somebody saw. The engine needs all, so the rest are guesses. */
export interface LoggedCards {
  /** The game, except that `start` deals as the log has it. A match that stops between two rounds is `over` there. */
  readonly game: AnyGame;
  /** As `game`, but such a match goes on, with a random deal. */
  readonly continued: AnyGame;
  /** The seat whose log it is. It saw no guess. */
  readonly seat: Seat;
  /** Whether the log reaches the end of the game. */
  readonly finished: boolean;
  /** Whether it stops before that, with its seat out of the game, and so beaten. */
  readonly isOut?: boolean;
  /** Whether other seats held guesses, so that their positions are not the ones that they really had. */
  readonly oneSided: boolean;
  /** What was unusual but could be read. It follows "In 3 games,". */
  readonly remark?: string;
  /** A copy of `state` that is only for showing. Each guess in it is `HIDDEN`. */
  shown(state: GameState): GameState;
  /** How to deal what was just as likely, if that is not as in any other game. */
  readonly otherwise?: Otherwise;
}

export interface Otherwise {
  /** Deals at random, but keeps what the app decided, such as who starts. */
  readonly game: AnyGame;
  /** `state` stands before move `index`. Draws afresh only what the log allows a fair comparison with. */
  redeal(state: GameState, index: number, random: Random): void;
}

/** Whether somebody picked the deal, so that its luck does not average 0. */
export function isChosen({ deal, chosenDeal }: Play): boolean {
  return deal !== undefined || chosenDeal === true;
}
