// Goes through a log's events, and finds where each round's cards lay. Whether the moves were legal is the engine's to say.
import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { type Move, otherSeat, type Seat } from "../../../core/game.js";
import { type ImpossibleLog, impossibleAt, type Log } from "../../../core/kit/logs.js";
import { indexOfMove, parseCard, parseCards, quote } from "../../../core/notation.js";
import type { Random } from "../../../core/random.js";
import { formatDuelMove } from "../rules/moves.js";
import type { LoggedPiles } from "./piles.js";

/** The cards of one round, laid out as the engine needs them. */
export interface LaidOut {
  /** The deal, and then each refill. */
  readonly orders: readonly (readonly Card[])[];
  /** The cards in play whose place at some moment is a guess. */
  readonly guesses: readonly Card[];
  /** By seat: whether it looked at such a card. */
  readonly sawGuess: readonly boolean[];
}

/** Follows the cards of one round. Each method throws an `InputError` at what cannot be. */
export interface LoggedTable {
  readonly piles: LoggedPiles;
  /** The cards that `seat` looks at before play. */
  peek(seat: Seat, cards: readonly Card[]): void;
  follow(seat: Seat, move: Move, card?: Card, replaced?: Card): void;
  /** The cards that `seat` shows at the end. */
  reveal(seat: Seat, cards: readonly Card[]): void;
  layOut(random: Random): LaidOut;
  /** Whether `seat` has had a card that the log did not name when it came, and that cannot be placed by later events. */
  isVague(seat: Seat): boolean;
}

export interface Duel {
  /** Every move that the game has. */
  readonly moves: readonly Move[];
  /** Deals the hands of a new round. */
  deal(): LoggedTable;
}

export type Side = "bot" | "player";

export interface LoggedRound {
  /** The place of its deal among the events. Its moves follow. */
  readonly first: number;
  readonly starter: Seat;
  readonly table: LoggedTable;
  readonly moves: Move[];
  readonly movers: Seat[];
  ended: boolean;
}

export interface Rounds {
  /** By seat. Whoever starts the first round has the first seat. */
  readonly sides: readonly Side[];
  readonly rounds: readonly LoggedRound[];
  /** Why the rounds stop before the events do, and whose move that event was. */
  readonly trouble?: { readonly error: ImpossibleLog; readonly mover?: Seat };
}

function given(value: unknown): boolean {
  return value !== undefined && value !== null && value !== "??";
}

function cardsIn(event: Log, field: string): Card[] {
  if (given(event[field])) return parseCards(event[field]);
  throw new InputError(`\`${field}\` must give the cards that the ${field} shows.`);
}

class EventReader {
  readonly rounds: LoggedRound[] = [];
  mover: Seat | undefined;
  private readonly names: string[];

  /** A deal's `cards` are those of `owner`. */
  constructor(
    private readonly duel: Duel,
    private readonly owner: Side,
    public sides: readonly Side[],
  ) {
    this.names = duel.moves.map(formatDuelMove);
  }

  read(event: Log | undefined, index: number): void {
    const round = this.rounds.at(-1);
    this.mover = undefined;
    if (event?.event !== "deal" && event?.event !== "move" && event?.event !== "end")
      throw new InputError('`event` must be "deal", "move" or "end".');
    if (round === undefined || round.ended) {
      if (event.event !== "deal") throw new InputError('no round is being played, so a "deal" must come.');
      this.deal(event, index);
    } else if (event.event === "deal") throw new InputError('the last round has had no "end" event.');
    else if (event.event === "move") this.move(event, round);
    else {
      for (const [seat, side] of this.sides.entries()) round.table.reveal(seat, cardsIn(event, side));
      round.ended = true;
    }
  }

  private deal(event: Log, first: number): void {
    const { botStarts, discard } = event;
    if (typeof botStarts !== "boolean") throw new InputError("`botStarts` must be true or false.");
    if (!given(discard)) throw new InputError("`discard` must give the card that starts the discards.");
    if (this.sides.length === 0) this.sides = botStarts ? ["bot", "player"] : ["player", "bot"];
    const table = this.duel.deal();
    const upcard = table.piles.draw();
    table.piles.name(upcard, parseCard(discard));
    table.piles.discard(upcard);
    for (const [seat, side] of this.sides.entries()) {
      const own = event[side] ?? event[`${side}Cards`] ?? (side === this.owner ? event.cards : undefined);
      const cards = given(own) ? parseCards(own) : [];
      if (cards.length > 0) table.peek(seat, cards);
    }
    const botSeat = this.sides.indexOf("bot");
    const starter = botStarts ? botSeat : otherSeat(botSeat);
    this.rounds.push({ first, starter, table, moves: [], movers: [], ended: false });
  }

  private move({ by, move: text, card, replaced }: Log, round: LoggedRound): void {
    const seat = this.sides.indexOf(by as Side);
    if (seat < 0) throw new InputError('`by` must be "bot" or "player".');
    this.mover = seat;
    if (typeof text !== "string") throw new InputError('`move` must be text, such as "stock".');
    const move = this.duel.moves[indexOfMove(this.names, text)];
    if (move === undefined) throw new InputError(`${quote(text)} is not a move of this game.`);
    const optional = (value: unknown): Card | undefined => (given(value) ? parseCard(value) : undefined);
    round.table.follow(seat, move, optional(card), optional(replaced));
    round.moves.push(move);
    round.movers.push(seat);
  }
}

/** `seated` is the sides by seat, if earlier rounds have settled them. */
export function roundsOf(
  events: readonly Log[],
  duel: Duel,
  owner: Side,
  seated: readonly Side[] = [],
): Rounds {
  const reader = new EventReader(duel, owner, seated);
  for (const [index, event] of events.entries()) {
    try {
      reader.read(event, index);
    } catch (error) {
      const { sides, rounds, mover } = reader;
      return { sides, rounds, trouble: { error: impossibleAt(`event ${index + 1}`, index, error), mover } };
    }
  }
  return reader;
}
