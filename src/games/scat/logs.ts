// Where the cards of a logged round of Scat lay. If a seat's draws are not named, the log tells which cards it had
// but not when each came, and any order that would not have ended the round early is taken.
import { type Card, HIDDEN, standardDeck } from "../../core/cards.js";
import { InputError } from "../../core/errors.js";
import type { Move, Seat } from "../../core/game.js";
import { eachValue } from "../../core/kit/logs.js";
import { formatCard } from "../../core/notation.js";
import type { Random } from "../../core/random.js";
import { duelLogs } from "../duel/logs/match.js";
import { type DrawnCard, type LaidOut, LoggedPiles, type LoggedTable } from "../duel/logs/piles.js";
import type { LoggedDuel } from "../duel/logs/reader.js";
import { KNOCK, STAND, STOCK, TAKE } from "../duel/rules/moves.js";
import { scat } from "./rules/game.js";
import { HAND_SIZE, handValue, THIRTY_ONE } from "./rules/scoring.js";
import type { ScatState } from "./rules/state.js";
import { type ScatRules, scatSwitches } from "./rules/switches.js";

const DECK = standardDeck();
const MOVES = [STOCK, TAKE, KNOCK, STAND, ...DECK];
/** An order that ends the round early is rare, unless the log itself is at fault. */
const MOST_ORDERS_TRIED = 50;

class LoggedHand {
  /** The cards that came to it, and those that left it, in order. */
  readonly gained: DrawnCard[] = [];
  private readonly discarded: Card[] = [];
  /** The cards that it is known to hold now. */
  private readonly known: Card[] = [];
  /** Those of `gained` that came without a name. */
  readonly unnamed: DrawnCard[] = [];
  /** Cards that it turned out to hold. Each is one of the first `among` of `unnamed`. */
  private readonly found: { readonly card: Card; readonly among: number }[] = [];

  constructor(private readonly piles: LoggedPiles) {}

  get size(): number {
    return this.gained.length - this.discarded.length;
  }

  /** Whether it is not known at some turn what it held. */
  get isGuessed(): boolean {
    const drewUnnamed = this.gained.slice(HAND_SIZE).some((drawn) => this.unnamed.includes(drawn));
    return drewUnnamed || this.found.length < this.unnamed.length;
  }

  gain(drawn: DrawnCard): void {
    this.gained.push(drawn);
    if (drawn.card === HIDDEN) this.unnamed.push(drawn);
    else this.known.push(drawn.card);
  }

  nameDealt(cards: readonly Card[]): void {
    for (const [place, card] of cards.entries()) this.piles.name(this.gained[place], card);
    this.known.push(...cards);
    this.unnamed.length = 0;
  }

  holds(card: Card): void {
    const { known, unnamed, found } = this;
    if (known.includes(card)) return;
    if (found.length === unnamed.length)
      throw new InputError(
        `that hand holds ${known.map(formatCard).join(" ")}, and not ${formatCard(card)}.`,
      );
    this.piles.claim(unnamed[0], card);
    found.push({ card, among: unnamed.length });
    known.push(card);
  }

  discard(card: Card): void {
    this.holds(card);
    this.known.splice(this.known.indexOf(card), 1);
    this.discarded.push(card);
    this.piles.discard({ ...this.gained[0], card });
  }

  /** Picks when each card that was found had come. */
  guess(random: Random): void {
    for (const drawn of this.unnamed) drawn.card = HIDDEN;
    for (const { card, among } of this.found)
      random.pick(this.unnamed.slice(0, among).filter((drawn) => drawn.card === HIDDEN)).card = card;
  }

  /** Whether it would have been worth 31 by a guess, or before its last turn. */
  endsEarly(deal: readonly Card[], rules: ScatRules): boolean {
    const cards = this.gained.map(({ card, place }) => (card === HIDDEN ? deal[place] : card));
    const hand = cards.slice(0, HAND_SIZE);
    for (const [turn, discard] of this.discarded.entries()) {
      if (handValue(hand, rules) === THIRTY_ONE) return true;
      hand.push(cards[HAND_SIZE + turn]);
      hand.splice(hand.indexOf(discard), 1);
    }
    const isShown = this.size === HAND_SIZE && this.known.length === HAND_SIZE;
    return !isShown && handValue(hand, rules) === THIRTY_ONE;
  }
}

class ScatTable implements LoggedTable {
  readonly piles = new LoggedPiles(DECK);
  /** By seat. That of a player who is out stays empty. */
  private readonly hands: LoggedHand[];

  constructor(
    private readonly rules: ScatRules,
    playing: readonly Seat[],
  ) {
    this.hands = Array.from({ length: rules.players }, () => new LoggedHand(this.piles));
    for (const seat of playing)
      for (let dealt = 0; dealt < HAND_SIZE; dealt++) this.hands[seat].gain(this.piles.draw());
  }

  peek(seat: Seat, cards: readonly Card[]): void {
    this.hands[seat].nameDealt(wholeHand(cards));
  }

  follow(seat: Seat, move: Move, card?: Card): void {
    const { piles } = this;
    const hand = this.hands[seat];
    const discards = move < STOCK;
    if (discards && hand.size === HAND_SIZE) throw new InputError("no card has been drawn or taken.");
    if (!discards && this.hands.some(({ size }) => size > HAND_SIZE))
      throw new InputError("a card must first be discarded.");
    if (discards) hand.discard(move);
    else if (move === TAKE) hand.gain(piles.take(card));
    else if (move === STOCK) {
      if (piles.used === DECK.length) throw new InputError("the stock is empty.");
      const drawn = piles.draw();
      piles.name(drawn, card);
      hand.gain(drawn);
    }
  }

  reveal(seat: Seat, cards: readonly Card[]): void {
    for (const card of wholeHand(cards)) this.hands[seat].holds(card);
  }

  layOut(random: Random): LaidOut {
    const { hands, piles, rules } = this;
    let orders: Card[][] = [];
    for (let tries = 0; tries < MOST_ORDERS_TRIED; tries++) {
      for (const hand of hands) hand.guess(random);
      orders = piles.orders(random);
      if (!hands.some((hand) => hand.unnamed.length > 0 && hand.endsEarly(orders[0], rules))) break;
    }
    const guessed = hands.filter(({ isGuessed }) => isGuessed).flatMap(({ unnamed }) => unnamed);
    return {
      orders,
      guesses: guessed.map(({ place }) => orders[0][place]),
      sawGuess: hands.map(({ isGuessed }) => isGuessed),
    };
  }

  isVague(seat: Seat): boolean {
    return this.hands[seat].unnamed.length > 0;
  }
}

function wholeHand(cards: readonly Card[]): readonly Card[] {
  if (cards.length === HAND_SIZE && new Set(cards).size === HAND_SIZE) return cards;
  throw new InputError(`a hand has ${HAND_SIZE} different cards.`);
}

function hide(state: ScatState, guesses: readonly Card[]): void {
  for (const hand of state.hands) {
    for (const card of hand.list().filter((held) => guesses.includes(held))) {
      hand.remove(card);
      hand.add(HIDDEN);
    }
  }
  if (guesses.includes(state.drawn)) state.drawn = HIDDEN;
}

function loggedScat(rules: ScatRules): LoggedDuel<ScatState> {
  const deal = (playing: readonly Seat[]): LoggedTable => new ScatTable(rules, playing);
  return { game: scat, rules, moves: MOVES, deal, showsCard: (move) => move !== STOCK, hide };
}

export const scatLogs = duelLogs<typeof scat>(loggedScat, (deals, { lives }) =>
  eachValue("lives", lives + 1, Math.min(scatSwitches.lives.max, 2 * deals)),
);
