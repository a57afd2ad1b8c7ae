// A game that was played, or the start of one. Records, logs, replays, open tables and saved bots all become a
// `Transcript`, and a `Cursor` steps through it. One that knows every card is written as a seed and moves. One that
// knows only what a seat saw is written as that seat's log.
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

/** What happened, as plain data. */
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

/** The cards as one seat knows them. The engine needs all, so the rest are guesses, and are listed as that. */
export interface LoggedCards {
  readonly rounds: readonly LoggedRound[];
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
}

/** What was settled elsewhere about a round. What is left out goes by the seed and the rules. */
export interface GivenRound {
  /** The deal, and then each later shuffle, from the top. */
  readonly orders?: readonly (readonly Card[])[];
  readonly starter?: Seat;
  /** Who makes each opening move, where those may come in any order. */
  readonly openers?: readonly Seat[];
  /** Whether the match stops after it, so that no deal is made up. */
  readonly last?: boolean;
}

export interface LoggedRound extends GivenRound {
  readonly orders: readonly (readonly Card[])[];
  /** How many cards have come from the deck. */
  readonly drawn: number;
  /** The cards whose place at some moment is a guess. */
  readonly guesses: readonly Card[];
}

/** The state of a game whose logs can be read. */
export interface LoggedState extends GameState {
  /** The rounds that `start` deals. A copy of the state does not get them. */
  given: readonly GivenRound[] | undefined;
  /** Puts `HIDDEN` in place of the guesses, which leaves the state fit only for showing. */
  hide(round: LoggedRound): void;
  /** As `redealUnseen` before `move`, for only what the log allows a fair comparison with. */
  redealLogged?(logged: LoggedCards, move: Move, endsRound: boolean, random: Random): void;
}

/** Whether somebody picked the deal, so that its luck does not average 0. */
export function isChosen({ deal, chosenDeal }: Play): boolean {
  return deal !== undefined || chosenDeal === true;
}
