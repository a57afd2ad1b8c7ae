// The loop that plays one game. It is the only thing that stands between a state and its bots.
import type { Card } from "./cards.js";
import { InputError } from "./errors.js";
import {
  ALL_KINDS,
  blankEvent,
  type EventLog,
  type GameEvent,
  type Mutable,
  NO_KINDS,
  NOBODY,
} from "./events.js";
import { ListPool } from "./fast/lists.js";
import { type Game, type GameState, MOVE_CODES, type Move, type Seat, startGame } from "./game.js";
import { indexOfMove, quote } from "./notation.js";
import { Redealers } from "./redealer.js";
import { everySeat, seatsOf } from "./seats.js";
import type { Bot } from "./strategy.js";
import type { Play } from "./transcript.js";

/** Places in `Referee.progress`. */
export const MOVES_PLAYED = 0;
export const ACTIVE_SEAT = 1;
export const PROGRESS_LENGTH = 2;

const LAST_MOVE = MOVE_CODES - 1;

/** A seat that is moved by calls to `play` needs no `choose`, and may be left empty. */
type Seated = Partial<Bot> | undefined;
/** A bot for each seat, from the first. Seats beyond its end are empty. */
export type Lineup = readonly Seated[];

export function seatedAlone(bot: Seated, seat: Seat): Lineup {
  return everySeat(seat + 1).map((each) => (each === seat ? bot : undefined));
}

type GrowingPlay = Play & { readonly moves: Move[] };

/** A bot answered with something other than a legal move. */
export class IllegalMove extends Error {
  override name = "IllegalMove";
  constructor(readonly answer: unknown) {
    super("illegal move");
  }
}

function kindsHeededBy(bot: Seated): readonly string[] {
  if (bot === undefined) return NO_KINDS;
  if (bot.memory !== undefined) return ALL_KINDS;
  return bot.observe === undefined ? NO_KINDS : bot.heeds || ALL_KINDS;
}

export class Referee<State extends GameState = GameState> {
  readonly state: State;
  readonly seats: number;
  private readonly bots: Seated[];
  private readonly heeded: (readonly string[])[];
  /** A bit for each seat that is told every event, and for each that is told only its own. */
  private hearingAll = 0;
  private hearingOwn = 0;
  private readonly moves = new Uint8Array(MOVE_CODES);
  private moveCount = 0;
  // One for each seat, so that a bot that keeps what it is lent never finds another's cards in it.
  private readonly lists: ListPool[];
  private readonly told: Mutable<GameEvent>[];
  /** Kept only for a bot that has borrowed a `Redealer`. */
  private history: GrowingPlay | undefined = undefined;
  private redealers: Redealers | undefined = undefined;

  /**
   * `progress` holds how many moves have been played, and whose bot is running (`NOBODY` in the game's own
   * code). In shared memory, it tells another thread where a bot hung or died.
   */
  constructor(
    readonly game: Game<object, unknown, State>,
    private readonly rules: object,
    readonly progress: Int32Array = new Int32Array(PROGRESS_LENGTH),
  ) {
    this.state = game.create(rules);
    this.seats = seatsOf(game, rules);
    const seats = everySeat(this.seats);
    this.bots = seats.map(() => undefined);
    this.heeded = seats.map(() => NO_KINDS);
    this.lists = seats.map(() => new ListPool());
    this.told = seats.map(blankEvent);
  }

  /** Deals a new game from `seed`, or one round from `deal`. */
  start(lineup: Lineup, seed: number, deal?: readonly Card[]): void {
    const { state } = this;
    this.progress[MOVES_PLAYED] = 0;
    this.progress[ACTIVE_SEAT] = NOBODY;
    if (this.seat(lineup)) this.lendRedealers({ seed, deal, moves: [] });
    startGame(state, seed, deal);
    if (state.events.count > 0) this.announce();
  }

  /** Seats bots in a copy of `sample`. Its events bring their memories up to date. */
  join(lineup: Lineup, sample: State): void {
    const { state } = this;
    state.copyFrom(sample);
    if (this.seat(lineup)) this.lendRedealers(undefined);
    this.tellAll(sample.events);
  }

  /** The legal moves, in an array that is reused. */
  legal(): readonly Move[] {
    return this.state.over ? [] : this.offer();
  }

  /** The choice of the bot whose move it is. Throws `IllegalMove` if it is not legal. */
  ask(): Move {
    const { state, progress } = this;
    const { seat } = state;
    const bot = this.bots[seat] as Bot;
    const view = state.view(seat);
    const legal = this.offer();
    progress[ACTIVE_SEAT] = seat;
    const answer: unknown = bot.choose(view, legal);
    progress[ACTIVE_SEAT] = NOBODY;
    // The bot's own list is not trusted: it may have changed it.
    if (typeof answer === "number" && (answer & LAST_MOVE) === answer && this.allows(answer))
      return answer | 0;
    return this.refuse(answer);
  }

  /** Plays a legal move, and tells each seat what it saw. */
  play(move: Move): void {
    const { state } = this;
    state.play(move);
    this.history?.moves.push(move);
    this.progress[MOVES_PLAYED]++;
    if (state.events.count > 0) this.announce();
  }

  playOut(): void {
    const { state } = this;
    while (!state.over) this.play(this.ask());
  }

  /** The legal moves in notation. */
  legalNames(): string[] {
    return this.legal().map((move) => this.game.formatMove(move));
  }

  /** The legal move that `text` names. Throws an `InputError` if there is none. */
  parseMove(text: string): Move {
    const names = this.legalNames();
    const index = indexOfMove(names, text);
    if (index >= 0) return this.legal()[index];
    if (this.state.over) throw new InputError(`${quote(text)} comes after the end of the game.`);
    throw new InputError(`${quote(text)} is not legal here. The legal moves are: ${names.join(" ")}.`);
  }

  /** Returns whether any bot asks for a `Redealer`. */
  private seat(lineup: Lineup): boolean {
    let borrows = false;
    this.hearingAll = this.hearingOwn = 0;
    for (let seat = 0; seat < this.seats; seat++) {
      const bot = seat < lineup.length ? lineup[seat] : undefined;
      this.bots[seat] = bot;
      this.heeded[seat] = kindsHeededBy(bot);
      if (bot === undefined || (bot.memory === undefined && bot.observe === undefined)) continue;
      if (bot.memory === undefined && bot.heedsOnlyMine) this.hearingOwn |= 1 << seat;
      else this.hearingAll |= 1 << seat;
      borrows ||= bot.memory?.borrow !== undefined;
    }
    this.history = undefined;
    this.state.events.listenFor(this.heeded);
    this.state.events.clear();
    return borrows;
  }

  private lendRedealers(history: GrowingPlay | undefined): void {
    this.history = history;
    this.redealers ??= new Redealers(this.game, this.rules);
    for (const [seat, bot] of this.bots.entries()) {
      this.progress[ACTIVE_SEAT] = seat;
      bot?.memory?.borrow?.(this.redealers.lend(this.state, seat, history));
    }
    this.progress[ACTIVE_SEAT] = NOBODY;
  }

  private offer(): readonly Move[] {
    const { state } = this;
    return state.legalList === undefined || state.isLegal === undefined
      ? this.listMoves()
      : state.legalList();
  }

  private allows(move: Move): boolean {
    const { state } = this;
    return state.isLegal === undefined ? this.wasListed(move) : state.isLegal(move);
  }

  private refuse(answer: unknown): never {
    this.progress[ACTIVE_SEAT] = this.state.seat;
    throw new IllegalMove(answer);
  }

  private listMoves(): readonly Move[] {
    this.moveCount = this.state.legalMoves(this.moves);
    return this.lists[this.state.seat].copy(this.moves, this.moveCount);
  }

  private wasListed(move: Move): boolean {
    for (let index = 0; index < this.moveCount; index++) if (this.moves[index] === move) return true;
    return false;
  }

  private announce(): void {
    this.tellAll(this.state.events);
    this.state.events.clear();
  }

  private tellAll(events: EventLog): void {
    const { hearingAll, hearingOwn } = this;
    for (let index = 0; hearingOwn !== 0 && index < events.count; index++) {
      const actor = events.actorOf(index);
      if (actor !== NOBODY && ((hearingOwn >> actor) & 1) === 1) this.tell(actor, events, index, index + 1);
    }
    for (let seat = 0; hearingAll >> seat !== 0; seat++)
      if (((hearingAll >> seat) & 1) === 1) this.tell(seat, events, 0, events.count);
    this.progress[ACTIVE_SEAT] = NOBODY;
  }

  private tell(seat: Seat, events: EventLog, from: number, to: number): void {
    const bot = this.bots[seat] as Bot;
    const told = this.told[seat];
    this.progress[ACTIVE_SEAT] = seat;
    for (let index = from; index < to; index++) {
      const event = events.read(index, seat, told);
      bot.memory?.observe(event);
      bot.observe?.(event);
    }
  }
}
