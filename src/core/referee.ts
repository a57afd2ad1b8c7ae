// The loop that plays one game. It is the only thing that stands between a state and its bots.
import type { Card } from "./cards.js";
import { InputError } from "./errors.js";
import { blankEvent } from "./events.js";
import { type Game, type GameState, MOVE_CODES, type Move, type Seat } from "./game.js";
import { ListPool } from "./lists.js";
import { canonical, quote } from "./notation.js";
import type { Bot } from "./strategy.js";

/** Places in `Referee.progress`. */
export const MOVES_PLAYED = 0;
export const ACTIVE_SEAT = 1;
export const PROGRESS_LENGTH = 2;

/** A seat that is moved by calls to `play` needs no `choose`, and may be left empty. */
export type Seated = Partial<Bot> | undefined;

/** A bot answered with something other than a legal move. */
export class IllegalMove extends Error {
  override name = "IllegalMove";
  constructor(readonly answer: unknown) {
    super("illegal move");
  }
}

function listens(bot: Seated): boolean {
  return bot !== undefined && (bot.memory !== undefined || bot.observe !== undefined);
}

export class Referee<State extends GameState = GameState> {
  readonly state: State;
  private first: Seated;
  private second: Seated;
  private readonly moves = new Uint8Array(MOVE_CODES);
  private moveCount = 0;
  private readonly lists = new ListPool();
  /** One for each seat, so that a bot that keeps its event object never finds the other's cards in it. */
  private readonly told = [blankEvent(), blankEvent()];

  /**
   * `progress` holds how many moves have been played, and whose bot ran last. In shared memory, it tells
   * another thread where a bot hung or died.
   */
  constructor(
    readonly game: Game<object, unknown, State>,
    rules: object,
    readonly progress: Int32Array = new Int32Array(PROGRESS_LENGTH),
  ) {
    this.state = game.create(rules);
  }

  /** Deals a new game from `seed`, or one round from `deal`. */
  start(first: Seated, second: Seated, seed: number, deal?: readonly Card[]): void {
    const { state } = this;
    this.first = first;
    this.second = second;
    this.progress[MOVES_PLAYED] = 0;
    state.events.enabled = listens(first) || listens(second);
    state.events.clear();
    if (deal === undefined) state.start(seed);
    else state.startFrom(deal, seed);
    this.announce();
  }

  /** The legal moves, in an array that is reused. */
  legal(): readonly Move[] {
    this.moveCount = this.state.over ? 0 : this.state.legalMoves(this.moves);
    return this.lists.copy(this.moves, this.moveCount);
  }

  /** The choice of the bot whose move it is. Throws `IllegalMove` if it is not legal. */
  ask(): Move {
    const { seat } = this.state;
    const bot = (seat === 0 ? this.first : this.second) as Bot;
    this.progress[ACTIVE_SEAT] = seat;
    const move = bot.choose(this.state.view(seat), this.legal());
    // The bot's copy of the list is not trusted: it may have changed it.
    for (let index = 0; index < this.moveCount; index++) {
      if (this.moves[index] === move) return this.moves[index];
    }
    throw new IllegalMove(move);
  }

  /** Plays a legal move, and tells each seat what it saw. */
  play(move: Move): void {
    this.state.play(move);
    this.progress[MOVES_PLAYED]++;
    this.announce();
  }

  playOut(): void {
    while (!this.state.over) this.play(this.ask());
  }

  /** The legal moves in notation. */
  legalNames(): string[] {
    return this.legal().map((move) => this.game.formatMove(move));
  }

  /** The legal move that `text` names. Throws an `InputError` if there is none. */
  parseMove(text: string): Move {
    const names = this.legalNames();
    const index = names.map(canonical).indexOf(canonical(text));
    if (index >= 0) return this.moves[index];
    if (this.state.over) throw new InputError(`${quote(text)} comes after the end of the game.`);
    throw new InputError(`${quote(text)} is not legal here. The legal moves are: ${names.join(" ")}.`);
  }

  private announce(): void {
    const { events } = this.state;
    if (events.count === 0) return;
    if (listens(this.first)) this.tell(this.first as Bot, 0);
    if (listens(this.second)) this.tell(this.second as Bot, 1);
    events.clear();
  }

  private tell(bot: Bot, seat: Seat): void {
    const { events } = this.state;
    const told = this.told[seat];
    this.progress[ACTIVE_SEAT] = seat;
    for (let index = 0; index < events.count; index++) {
      const event = events.read(index, seat, told);
      bot.memory?.observe(event);
      bot.observe?.(event);
    }
  }
}
