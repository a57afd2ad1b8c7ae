// The stock and the discards of a logged round. A card may leave the stock face down, and be named much later.
import { type Card, HIDDEN } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Move, Seat } from "../../../core/game.js";
import { formatCard } from "../../../core/notation.js";
import type { Random } from "../../../core/random.js";

/** The deck, or the discards that refilled the stock. */
interface Filling {
  readonly size: number;
  /** Its cards that have not been named. */
  readonly unnamed: Card[];
  readonly drawn: DrawnCard[];
}

/** A card that has left the stock. It is `HIDDEN` until the log names it. */
export interface DrawnCard {
  card: Card;
  readonly filling: Filling;
  /** How many left before it. */
  readonly place: number;
}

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

export class LoggedPiles {
  private readonly fillings: Filling[] = [];
  private readonly discards: DrawnCard[] = [];

  constructor(private readonly deck: readonly Card[]) {
    this.fill([...deck]);
  }

  /** How many cards of the deal have been dealt or drawn. */
  get used(): number {
    return this.fillings[0].drawn.length;
  }

  draw(): DrawnCard {
    let filling = this.fillings[this.fillings.length - 1];
    if (filling.drawn.length === filling.size)
      filling = this.fill(this.discards.splice(0, this.discards.length - 1).map(({ card }) => card));
    const drawn = { card: HIDDEN, filling, place: filling.drawn.length };
    filling.drawn.push(drawn);
    return drawn;
  }

  /** `card` is what the log says was taken, if it says. */
  take(card: Card | undefined): DrawnCard {
    const top = this.discards.pop() as DrawnCard;
    if (card === undefined || card === top.card) return top;
    throw new InputError(`the top discard is ${formatCard(top.card)}, not ${formatCard(card)}.`);
  }

  discard(drawn: DrawnCard): void {
    this.discards.push(drawn);
  }

  /** Takes in that `drawn` is `card`, if the log gives one. */
  name(drawn: DrawnCard, card: Card | undefined): void {
    if (card === undefined || card === drawn.card) return;
    if (drawn.card !== HIDDEN)
      throw new InputError(`that card was ${formatCard(drawn.card)}, not ${formatCard(card)}.`);
    this.claim(drawn, card);
    drawn.card = card;
  }

  /** As `name`, for a card that every seat sees. */
  show(drawn: DrawnCard, card: Card | undefined, field: string): void {
    this.name(drawn, card);
    if (drawn.card === HIDDEN)
      throw new InputError(`everybody sees a card in this move, so \`${field}\` must name it.`);
  }

  /** Takes in that `card` is `drawn`, or another unnamed card of its filling. */
  claim({ filling: { unnamed } }: DrawnCard, card: Card): void {
    const place = unnamed.indexOf(card);
    if (place >= 0) unnamed.splice(place, 1);
    else {
      const why = this.deck.includes(card) ? "it has been seen in another place" : "it is not in the deck";
      throw new InputError(`${formatCard(card)} cannot be there: ${why}.`);
    }
  }

  /** The deal and each refill, from the top. Cards that were never named fill the gaps at random. */
  orders(random: Random): Card[][] {
    return this.fillings.map(({ unnamed, drawn }) => {
      const rest = [...unnamed];
      random.shuffle(rest);
      return [...drawn.map(({ card }) => (card === HIDDEN ? (rest.pop() as Card) : card)), ...rest];
    });
  }

  /** The cards that `orders` has put in the gaps. */
  guessesIn(orders: readonly (readonly Card[])[]): Card[] {
    return this.fillings.flatMap(({ drawn }, filling) =>
      drawn.filter(({ card }) => card === HIDDEN).map(({ place }) => orders[filling][place]),
    );
  }

  private fill(cards: Card[]): Filling {
    const filling = { size: cards.length, unnamed: cards, drawn: [] };
    this.fillings.push(filling);
    return filling;
  }
}
