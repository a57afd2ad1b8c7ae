// Reads one round of an app's events. They are followed to its end, to find where its cards lay, and the engine then
// holds its moves to the rules.
import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { NOBODY } from "../../../core/events.js";
import type { Move, Seat } from "../../../core/game.js";
import { ImpossibleLog, impossibleAt, type Log } from "../../../core/kit/logs.js";
import { indexOfMove, parseCard, parseCards, quote } from "../../../core/notation.js";
import type { Random } from "../../../core/random.js";
import type { LoggedRound } from "../../../core/transcript.js";
import type { Match, Standing } from "../rules/match.js";
import type { Hands } from "../rules/memory.js";
import { formatDuelMove, STOCK } from "../rules/moves.js";
import { RoundCards } from "./cards.js";
import { isGiven, type Seating } from "./seating.js";

/** Guesses that end a round early are rare, unless the log itself is at fault. */
const MOST_GUESSES = 50;

/** What Golf or Scat brings to the reading, under one set of rules. */
export interface LoggedDuel {
  /** Plays each round that is read. */
  readonly state: Match;
  readonly deck: readonly Card[];
  readonly hands: Hands;
  /** Every move that the game has, and the name of each. */
  readonly moves: readonly Move[];
  readonly names: readonly string[];
  /** Whether the other seats see the `card` of `move`, which follows `before`. */
  showsCard(move: Move, before: Move | undefined): boolean;
  /** Who makes each of the moves that open a round, if the log has them in an order of its own. */
  openers?(starter: Seat, movers: readonly Seat[]): Seat[] | undefined;
  /** Whether holding these cards ends a round at once. */
  endsRound?(hand: readonly Card[]): boolean;
}

/** Who is told the events. */
export interface Listener {
  readonly duel: LoggedDuel;
  readonly seating: Seating;
  /** The log's number for the seat that a deal's `cards` belong to. */
  readonly owner: number;
  /** A bot passes over the other seats' hidden cards, so that neither a move nor an error can depend on them. */
  readonly isBot: boolean;
  /** For the guesses. */
  readonly random: Random;
}

export interface Round extends Pick<ReturnType<RoundCards["layOut"]>, "sawGuess" | "isVague"> {
  /** The place of its deal among the events. Its moves follow. */
  readonly first: number;
  readonly logged: LoggedRound;
  readonly moves: readonly Move[];
  /** Whether it was started by the seat that the rules name. */
  readonly isByRule: boolean;
  /** `NOBODY` once it is over by the rules, though its "end" may be still to come. */
  readonly toMove: Seat;
  /** Once it has had its "end". */
  readonly after?: Standing;
}

function kindOf(event: Log | undefined): string {
  const kind = event?.event;
  if (kind === "deal" || kind === "move" || kind === "end") return kind;
  throw new InputError('`event` must be "deal", "move" or "end".');
}

function optionalCard(value: unknown): Card | undefined {
  return isGiven(value) ? parseCard(value) : undefined;
}

/** What a round's events say, before the rules are asked. */
class ToldRound {
  readonly starter: Seat;
  readonly cards: RoundCards;
  readonly moves: Move[] = [];
  /** It has one more than `moves` if a move was refused. */
  readonly movers: Seat[] = [];
  ended = false;
  refusal: ImpossibleLog | undefined;

  constructor(
    private readonly listener: Listener,
    private readonly playing: readonly Seat[],
    deal: Log,
  ) {
    const { duel, seating, random } = listener;
    if (kindOf(deal) !== "deal") throw new InputError('no round is being played, so a "deal" must come.');
    if (playing.length === 0) throw new InputError("the match is over.");
    this.starter = seating.starterOf(deal);
    this.checkIsIn(this.starter);
    if (!isGiven(deal.discard))
      throw new InputError("`discard` must give the card that starts the discards.");
    this.cards = new RoundCards(duel.deck, duel.hands, playing, parseCard(deal.discard), random);
    for (const seat of playing) {
      const hand = seating.handIn(deal, seat) ?? (this.isOwner(seat) ? deal.cards : undefined);
      const cards = isGiven(hand) && this.maySee(seat) ? parseCards(hand) : [];
      if (cards.length > 0) this.cards.peek(seat, cards);
    }
  }

  tell(event: Log): void {
    const kind = kindOf(event);
    if (kind === "deal") throw new InputError('the last round has had no "end" event.');
    if (kind === "end") this.end(event);
    else this.move(event, this.listener.seating.moverOf(event));
  }

  private move({ move: text, card, replaced }: Log, seat: Seat): void {
    const { duel } = this.listener;
    this.movers.push(seat);
    this.checkIsIn(seat);
    if (typeof text !== "string") throw new InputError('`move` must be text, such as "stock".');
    const move = duel.moves[indexOfMove(duel.names, text)];
    if (move === undefined) throw new InputError(`${quote(text)} is not a move of this game.`);
    const isSeen = this.maySee(seat) || duel.showsCard(move, this.moves.at(-1));
    this.cards.follow(seat, move, isSeen ? optionalCard(card) : undefined, optionalCard(replaced));
    this.moves.push(move);
  }

  private end(event: Log): void {
    const { seating } = this.listener;
    for (const seat of this.playing) {
      const hand = seating.handIn(event, seat);
      if (!isGiven(hand))
        throw new InputError(
          `\`${seating.fieldOf(seat)}\` must give the cards that ${seating.nameOf(seat)} shows.`,
        );
      this.cards.reveal(seat, parseCards(hand));
    }
    this.ended = true;
  }

  private isOwner(seat: Seat): boolean {
    return this.listener.seating.numberOf(seat) === this.listener.owner;
  }

  private maySee(seat: Seat): boolean {
    return !this.listener.isBot || this.isOwner(seat);
  }

  private checkIsIn(seat: Seat): void {
    if (!this.playing.includes(seat)) throw new InputError(`${this.listener.seating.nameOf(seat)} is out.`);
  }
}

function follow(listener: Listener, events: readonly Log[], first: number, before: Standing): ToldRound {
  let index = first;
  let told: ToldRound | undefined;
  try {
    told = new ToldRound(listener, before.playing, events[first]);
    while (!told.ended && ++index < events.length) told.tell(events[index]);
  } catch (error) {
    const refusal = impossibleAt(`event ${index + 1}`, index, error);
    if (told === undefined) throw refusal;
    told.refusal = refusal;
  }
  return told;
}

function whyIllegal(state: Match, move: Move): string {
  const legal = state.legalList();
  // The cards of a hand may be guesses, so they are not listed.
  if (legal[0] < STOCK) return "a card must now be discarded, and not one that was just taken.";
  return `${formatDuelMove(move)} is not legal here. The legal moves are: ${legal.map(formatDuelMove).join(" ")}.`;
}

/** Plays the moves in a state that has dealt the round. One that breaks the rules is the likelier cause of a refusal. */
function checkMoves({ duel: { state }, seating }: Listener, told: ToldRound, first: number): void {
  const refuse = (place: number, why: string): never => {
    throw new ImpossibleLog(`event ${first + place + 2}`, why, first + place + 1);
  };
  for (const [place, mover] of told.movers.entries()) {
    if (state.over) refuse(place, 'the round is over, so its "end" must come.');
    if (mover !== state.seat) refuse(place, `it is ${seating.nameOf(state.seat)}'s move.`);
    const move = told.moves[place];
    if (move === undefined) break;
    if (!state.isLegal(move)) refuse(place, whyIllegal(state, move));
    state.play(move);
  }
  if (told.refusal !== undefined) throw told.refusal;
  if (told.ended && !state.over) refuse(told.moves.length, "by the rules, the round is not over.");
}

/** Reads the round whose deal is `events[first]`, as far as the events go. Throws an `ImpossibleLog`. */
export function readRound(
  listener: Listener,
  events: readonly Log[],
  first: number,
  before: Standing,
): Round {
  const { duel, seating, isBot, owner } = listener;
  for (let tries = 1; ; tries++) {
    const told = follow(listener, events, first, before);
    const { endsEarly, sawGuess, isVague, ...cards } = told.cards.layOut(duel.endsRound);
    if (endsEarly && tries < MOST_GUESSES) continue;
    const { starter, moves, movers, ended } = told;
    // Opening moves come in any order, so a bot may be asked for its own at any time.
    const openers = duel.openers?.(starter, isBot ? [...movers, seating.seatOf(owner)] : movers);
    const logged = { ...cards, starter, openers };
    const { state } = duel;
    state.playAlone(logged, before);
    checkMoves(listener, told, first);
    const standing = { toMove: state.over ? NOBODY : state.seat, after: ended ? state.standing : undefined };
    return { first, logged, moves, sawGuess, isVague, isByRule: starter === before.starter, ...standing };
  }
}
