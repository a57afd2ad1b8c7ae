// The one reader of Golf's and Scat's events, for an app's logs and for a match that a bot is playing in an app.
// A round is read to its end, to find where its cards lay, and the engine then holds its moves to the rules.
import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { AnyGame, GameState, Move, Seat } from "../../../core/game.js";
import { ImpossibleLog, impossibleAt, type Log } from "../../../core/kit/logs.js";
import { indexOfMove, parseCard, parseCards, quote } from "../../../core/notation.js";
import type { Random } from "../../../core/random.js";
import { everySeat } from "../../../core/seats.js";
import type { GivenRound, Match, MatchRules } from "../rules/match.js";
import { formatDuelMove, STOCK } from "../rules/moves.js";
import type { LaidOut, LoggedTable } from "./piles.js";
import { isGiven, type Seating } from "./seating.js";

export type DuelState = Match & Required<Pick<GameState, "isLegal" | "redealUnseen">> & GameState;

/** What Golf or Scat brings to the reading. */
export interface LoggedDuel<State = never> {
  readonly game: AnyGame;
  readonly rules: MatchRules;
  /** Every move that the game has. */
  readonly moves: readonly Move[];
  /** Deals the hands of a new round to those who are still in. */
  deal(playing: readonly Seat[]): LoggedTable;
  /** Whether the other seats see the `card` of `move`, which follows `before`. */
  showsCard(move: Move, before: Move | undefined): boolean;
  /** Who makes each of the moves that open a round, if the log has them in an order of its own. */
  openers?(starter: Seat, movers: readonly Seat[]): Seat[] | undefined;
  /** Puts `HIDDEN` in place of `cards`. */
  hide(state: State, cards: readonly Card[]): void;
}

interface ToldRound {
  /** The place of its deal among the events. Its moves follow. */
  readonly first: number;
  readonly starter: Seat;
  readonly table: LoggedTable;
  readonly moves: Move[];
  readonly movers: Seat[];
  ended: boolean;
}

export type Round = ToldRound & LaidOut & GivenRound;

export interface Listener {
  /** The log's number for the seat that a deal's `cards` belong to. */
  readonly owner: number;
  /** Whether to pass over the other seats' hidden cards, so that neither a move nor an error can depend on them. */
  readonly isBlind?: boolean;
}

function refuse(index: number, why: string): never {
  throw new ImpossibleLog(`event ${index + 1}: ${why}`, index);
}

function whyIllegal(state: DuelState, move: Move): string {
  const legal = state.legalList();
  // The cards of a hand may be guesses, so they are not listed.
  if (legal[0] < STOCK) return "a card must now be discarded, and not one that was just taken.";
  return `${formatDuelMove(move)} is not legal here. The legal moves are: ${legal.map(formatDuelMove).join(" ")}.`;
}

function kindOf(event: Log | undefined): string {
  const kind = event?.event;
  if (kind === "deal" || kind === "move" || kind === "end") return kind;
  throw new InputError('`event` must be "deal", "move" or "end".');
}

function optionalCard(value: unknown): Card | undefined {
  return isGiven(value) ? parseCard(value) : undefined;
}

/** Once it has thrown, it is of no more use. */
export class MatchReader {
  /** All but the last have ended. */
  readonly rounds: Round[] = [];
  /** Stands after the last event. */
  readonly state: DuelState;
  /** By seat, after the last ended round. */
  totals: number[];
  /** Whether each round was started by the seat that the rules name. */
  startsByRule = true;
  /** How many events the ended rounds have. */
  private settled = 0;
  /** As the last ended round left them. */
  private due: { readonly starter: Seat; readonly playing: readonly Seat[] } | undefined;
  /** The engine deals again as soon as a round ends, before the log has said what. So its last move is made twice. */
  private lastMove: Move | undefined;
  private readonly beforeLastMove: DuelState;
  /** Stands in for a deal that is still to come. The deck's lowest cards cannot end a round at once. */
  private readonly nextDeal: GivenRound;
  private readonly names: string[];

  constructor(
    private readonly duel: LoggedDuel,
    readonly seating: Seating,
    private readonly listener: Listener,
    private readonly random: Random,
  ) {
    const { game, rules } = duel;
    this.state = game.create(rules) as DuelState;
    this.beforeLastMove = game.create(rules) as DuelState;
    this.nextDeal = { orders: [game.deck(rules)] };
    this.due = { starter: 0, playing: everySeat(rules.players) };
    this.totals = everySeat(rules.players).map(() => 0);
    this.names = duel.moves.map(formatDuelMove);
  }

  /** Whether an "end" has ended the match. */
  get isOver(): boolean {
    return this.due === undefined;
  }

  /** Whether the last round is over by the rules, though its "end" may be still to come. */
  get hasEnded(): boolean {
    return this.state.over || this.state.rounds > this.rounds.length;
  }

  /** The rounds as the engine takes them. */
  get given(): GivenRound[] {
    return [...this.rounds, this.nextDeal];
  }

  /** Whether `seat` has a round to play, now or next. */
  isIn(seat: Seat): boolean {
    return this.due?.playing.includes(seat) === true;
  }

  /**
   * Reads on from its last ended round. `events` are all of the match so far. During the opening flips, which come
   * in any order, `next` has the move if it may. Throws an `ImpossibleLog`.
   */
  read(events: readonly Log[], next?: Seat): void {
    if (this.rounds.at(-1)?.ended === false) this.rounds.pop();
    while (this.settled < events.length) {
      const round = this.readRound(events, next);
      this.startsByRule &&= round.starter === this.due?.starter;
      if (!round.ended) return;
      const { state } = this;
      this.settled += round.moves.length + 2;
      const seats = everySeat(state.players);
      const playing = seats.filter((seat) => state.isIn(seat));
      this.totals = seats.map((seat) => state.score(seat));
      this.due = state.over ? undefined : { starter: state.starter, playing };
    }
  }

  private readRound(events: readonly Log[], next?: Seat): Round {
    let index = this.settled;
    let told: ToldRound | undefined;
    let trouble: ImpossibleLog | undefined;
    let mover: Seat | undefined;
    try {
      told = this.deal(events[index], index);
      while (!told.ended && ++index < events.length) {
        const event = events[index];
        mover = undefined;
        if (kindOf(event) === "deal") throw new InputError('the last round has had no "end" event.');
        if (event.event === "end") this.end(event, told);
        else {
          mover = this.seating.moverOf(event);
          this.move(event, mover, told);
        }
      }
    } catch (error) {
      trouble = impossibleAt(`event ${index + 1}`, index, error);
      if (told === undefined) throw trouble;
    }
    const last = trouble === undefined ? next : mover;
    const openers = this.duel.openers?.(
      told.starter,
      last === undefined ? told.movers : [...told.movers, last],
    );
    const round = { ...told, ...told.table.layOut(this.random), openers };
    // An earlier move that broke the rules, or a move out of turn, is the likelier cause.
    this.play(round);
    if (trouble === undefined) return round;
    if (mover !== undefined) this.checkMover(index, mover);
    throw trouble;
  }

  private deal(event: Log, first: number): ToldRound {
    const { seating, due, listener } = this;
    if (kindOf(event) !== "deal") throw new InputError('no round is being played, so a "deal" must come.');
    if (due === undefined) throw new InputError("the match is over.");
    const starter = seating.starterOf(event);
    this.checkIsIn(starter);
    if (!isGiven(event.discard))
      throw new InputError("`discard` must give the card that starts the discards.");
    const table = this.duel.deal(due.playing);
    const upcard = table.piles.draw();
    table.piles.name(upcard, parseCard(event.discard));
    table.piles.discard(upcard);
    for (const seat of due.playing) {
      const isOwner = seat === seating.seatOf(listener.owner);
      const hand = seating.handIn(event, seat) ?? (isOwner ? event.cards : undefined);
      const cards = isGiven(hand) && (isOwner || !listener.isBlind) ? parseCards(hand) : [];
      if (cards.length > 0) table.peek(seat, cards);
    }
    return { first, starter, table, moves: [], movers: [], ended: false };
  }

  private move({ move: text, card, replaced }: Log, seat: Seat, round: ToldRound): void {
    const { duel, listener } = this;
    this.checkIsIn(seat);
    if (typeof text !== "string") throw new InputError('`move` must be text, such as "stock".');
    const move = duel.moves[indexOfMove(this.names, text)];
    if (move === undefined) throw new InputError(`${quote(text)} is not a move of this game.`);
    const isOthers = listener.isBlind && seat !== this.seating.seatOf(listener.owner);
    const isSecret = isOthers && !duel.showsCard(move, round.moves.at(-1));
    round.table.follow(seat, move, isSecret ? undefined : optionalCard(card), optionalCard(replaced));
    round.moves.push(move);
    round.movers.push(seat);
  }

  private end(event: Log, round: ToldRound): void {
    const { seating } = this;
    for (const seat of this.due?.playing ?? []) {
      const hand = seating.handIn(event, seat);
      if (!isGiven(hand))
        throw new InputError(
          `\`${seating.fieldOf(seat)}\` must give the cards that ${seating.nameOf(seat)} shows.`,
        );
      round.table.reveal(seat, parseCards(hand));
    }
    round.ended = true;
  }

  private play(round: Round): void {
    const { state, beforeLastMove } = this;
    const { first, moves, movers, ended } = round;
    this.rounds.push(round);
    state.given = this.given;
    if (this.lastMove === undefined) state.start(0);
    else {
      state.copyFrom(beforeLastMove);
      state.play(this.lastMove);
    }
    for (const [place, move] of moves.entries()) {
      this.checkMover(first + 1 + place, movers[place]);
      if (!state.isLegal(move)) refuse(first + 1 + place, whyIllegal(state, move));
      if (ended && place === moves.length - 1) {
        beforeLastMove.copyFrom(state);
        this.lastMove = move;
      }
      state.play(move);
    }
    if (ended && !this.hasEnded) refuse(first + 1 + moves.length, "by the rules, the round is not over.");
  }

  private checkIsIn(seat: Seat): void {
    if (!this.isIn(seat)) throw new InputError(`${this.seating.nameOf(seat)} is out.`);
  }

  private checkMover(index: number, mover: Seat): void {
    if (this.hasEnded) refuse(index, 'the round is over, so its "end" must come.');
    if (mover !== this.state.seat) refuse(index, `it is ${this.seating.nameOf(this.state.seat)}'s move.`);
  }
}

/** The game, except that it deals these rounds. */
export function dealing(game: AnyGame, given: readonly GivenRound[]): AnyGame {
  return { ...game, create: (rules) => Object.assign(game.create(rules), { given }) };
}
