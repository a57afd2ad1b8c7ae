// Where the cards of a logged round lay. A card may leave the stock face down and be named much later, or never.
import { type Card, HIDDEN } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import type { Move, Seat } from "../../../core/game.js";
import { formatCard, formatCards } from "../../../core/notation.js";
import type { Random } from "../../../core/random.js";
import type { Hands } from "../rules/memory.js";
import { DROP, flip, put, STOCK, slotOf, TAKE } from "../rules/moves.js";

/** The deck, or the discards that refilled the stock. */
interface Filling {
  readonly size: number;
  /** Its cards that have not been named. */
  readonly unnamed: Card[];
  readonly drawn: DrawnCard[];
}

/** A card that has left the stock. It is `HIDDEN` until the log names it. */
interface DrawnCard {
  card: Card;
  /** Whether it was picked for a card that a hand without slots turned out to hold. */
  isPicked: boolean;
  readonly filling: Filling;
}

function isHidden({ card }: DrawnCard): boolean {
  return card === HIDDEN;
}

function cardsOf(places: readonly DrawnCard[]): Card[] {
  return places.map(({ card }) => card);
}

function checkCount(cards: readonly Card[], count: number, verb: string): void {
  if (cards.length !== count)
    throw new InputError(`each player ${verb} ${count} cards here, not ${cards.length}.`);
}

/** Each method throws an `InputError` at what cannot be. */
export class RoundCards {
  private readonly fillings: Filling[] = [];
  private readonly discards: DrawnCard[] = [];
  /** By seat: what it holds, and what it has looked at. */
  private readonly held: DrawnCard[][] = [];
  private readonly seen: DrawnCard[][] = [];
  /** Each hand that a player went on to draw to. */
  private readonly drawnTo: (readonly DrawnCard[])[] = [];
  private inHand: DrawnCard | undefined;

  constructor(
    private readonly deck: readonly Card[],
    private readonly hands: Hands,
    playing: readonly Seat[],
    upcard: Card,
    private readonly random: Random,
  ) {
    this.fill([...deck]);
    for (const seat of playing) {
      this.held[seat] = Array.from({ length: hands.size }, () => this.draw());
      this.seen[seat] = this.held[seat].slice(hands.firstPeeked);
    }
    this.discards.push(this.name(this.draw(), upcard));
  }

  /** The cards that `seat` looks at before play. */
  peek(seat: Seat, cards: readonly Card[]): void {
    checkCount(cards, this.seen[seat].length, "looks at");
    for (const [index, place] of this.seen[seat].entries()) this.name(place, cards[index]);
  }

  follow(seat: Seat, move: Move, card?: Card, replaced?: Card): void {
    const { inHand, hands } = this;
    const endsTurn = move < STOCK || move === DROP || move === put(slotOf(move));
    if (inHand === undefined) {
      if (endsTurn) throw new InputError("no card has been drawn or taken.");
      if (move === STOCK || move === TAKE) this.pickUp(seat, move, card);
      else if (move >= flip(0)) this.show(this.held[seat][slotOf(move)], card, "card");
    } else if (endsTurn) {
      this.discards.push(this.letGo(seat, inHand, move, card, replaced));
      this.inHand = undefined;
    } else {
      throw new InputError(
        hands.slotted ? "the card in hand must first be put or dropped." : "a card must first be discarded.",
      );
    }
  }

  /** The cards that `seat` shows at the end. */
  reveal(seat: Seat, cards: readonly Card[]): void {
    const { size, slotted } = this.hands;
    const hand = this.held[seat];
    checkCount(cards, size, "shows");
    if (!slotted && new Set(cards).size < size) throw new InputError(`a hand has ${size} different cards.`);
    for (const [slot, card] of cards.entries()) this.name(slotted ? hand[slot] : this.find(hand, card), card);
  }

  /** Guesses each card that was never named. Nothing more can be told after that. */
  layOut(endsRound?: (hand: readonly Card[]) => boolean) {
    const { fillings, seen, hands, random } = this;
    const sawGuess = seen.map((cards) =>
      cards.some((place, index) => isHidden(place) || (place.isPicked && index >= hands.size)),
    );
    const picked = seen.flatMap((cards, seat) => cards.filter(({ isPicked }) => isPicked && sawGuess[seat]));
    const hidden = fillings.flatMap(({ drawn }) => drawn.filter(isHidden));
    const playedOn = [...this.drawnTo, ...this.held.filter((hand) => hand.some(isHidden))];
    // A log that leaves out a seat's dealt cards gives them all only if that seat happens not to draw.
    const isVague = seen.map((cards, seat) => sawGuess[seat] || cards.some(({ isPicked }) => isPicked));

    for (const { unnamed } of fillings) random.shuffle(unnamed);
    for (const place of hidden) place.card = place.filling.unnamed.pop() as Card;
    return {
      orders: fillings.map(({ drawn, unnamed }) => [...cardsOf(drawn), ...unnamed]),
      drawn: fillings[0].drawn.length,
      guesses: cardsOf([...hidden, ...picked]),
      /** By seat: whether it looked at a guess, and whether it might have. */
      sawGuess,
      isVague,
      /** Whether the guesses made a hand that would have ended the round, when it went on. */
      endsEarly: endsRound !== undefined && playedOn.some((hand) => endsRound(cardsOf(hand))),
    };
  }

  private pickUp(seat: Seat, move: Move, card?: Card): void {
    this.drawnTo.push(this.held[seat]);
    if (move === STOCK) {
      this.inHand = this.name(this.draw(), card);
      this.seen[seat].push(this.inHand);
      return;
    }
    this.inHand = this.discards.pop() as DrawnCard;
    if (card !== undefined && card !== this.inHand.card)
      throw new InputError(`the top discard is ${formatCard(this.inHand.card)}, not ${formatCard(card)}.`);
  }

  /** Returns what goes to the discards. */
  private letGo(seat: Seat, inHand: DrawnCard, move: Move, card?: Card, replaced?: Card): DrawnCard {
    const hand = this.held[seat];
    if (move === DROP) return this.show(inHand, card, "card");
    if (move < STOCK) {
      const discarded = this.find([inHand, ...hand], move);
      this.held[seat] = [inHand, ...hand].filter((place) => place !== discarded);
      return discarded;
    }
    if (this.hands.theirsInSight) this.show(inHand, card, "card");
    else this.name(inHand, card);
    this.held[seat] = hand.with(slotOf(move), inHand);
    return this.show(hand[slotOf(move)], replaced, "replaced");
  }

  /** In a hand without slots, a log tells which cards it had but not when each came. Any unnamed one may be `card`. */
  private find(hand: readonly DrawnCard[], card: Card): DrawnCard {
    const known = hand.find((place) => place.card === card);
    if (known !== undefined) return known;
    if (!hand.some(isHidden))
      throw new InputError(`that hand holds ${formatCards(cardsOf(hand))}, and not ${formatCard(card)}.`);
    const picked = this.name(this.random.pick(hand.filter(isHidden)), card);
    picked.isPicked = true;
    return picked;
  }

  private draw(): DrawnCard {
    const { fillings, discards } = this;
    const last = fillings[fillings.length - 1];
    const isEmpty = last.drawn.length === last.size;
    const filling = isEmpty ? this.fill(cardsOf(discards.splice(0, discards.length - 1))) : last;
    const drawn = { card: HIDDEN, isPicked: false, filling };
    filling.drawn.push(drawn);
    return drawn;
  }

  private fill(cards: Card[]): Filling {
    const filling = { size: cards.length, unnamed: cards, drawn: [] };
    this.fillings.push(filling);
    return filling;
  }

  /** Takes in that `drawn` is `card`, if the log gives one. */
  private name(drawn: DrawnCard, card: Card | undefined): DrawnCard {
    if (card === undefined || card === drawn.card) return drawn;
    if (!isHidden(drawn))
      throw new InputError(`that card was ${formatCard(drawn.card)}, not ${formatCard(card)}.`);
    const { unnamed } = drawn.filling;
    const place = unnamed.indexOf(card);
    if (place < 0) {
      const why = this.deck.includes(card) ? "it has been seen in another place" : "it is not in the deck";
      throw new InputError(`${formatCard(card)} cannot be there: ${why}.`);
    }
    unnamed.splice(place, 1);
    drawn.card = card;
    return drawn;
  }

  /** As `name`, for a card that every seat sees. */
  private show(drawn: DrawnCard, card: Card | undefined, field: string): DrawnCard {
    if (!isHidden(this.name(drawn, card))) return drawn;
    throw new InputError(`everybody sees a card in this move, so \`${field}\` must name it.`);
  }
}
