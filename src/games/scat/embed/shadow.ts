import type { Card } from "../../../core/cards.js";
import { InputError } from "../../../core/errors.js";
import { type Move, otherSeat, type Seat } from "../../../core/game.js";
import { formatCard, formatCards } from "../../../core/notation.js";
import { elsewhere, needed, type Shadow, type Sighting } from "../../../export/runtime/shadow.js";
import { STOCK, TAKE } from "../../duel/rules/moves.js";
import { HAND_SIZE, handValue, THIRTY_ONE } from "../rules/scoring.js";
import { ScatState } from "../rules/state.js";
import type { ScatRules } from "../rules/switches.js";

function isDiscard(move: Move): boolean {
  return move < STOCK;
}

function inOrder(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => a - b);
}

export class ScatShadow extends ScatState implements Shadow {
  readonly handSize = HAND_SIZE;
  readonly seenAtDeal = HAND_SIZE;
  /** The player's cards that came from the discards. */
  private readonly known = new Set<Card>();

  constructor(
    rules: ScatRules,
    private readonly botSeat: Seat,
  ) {
    super(rules);
  }

  get decided(): boolean {
    return this.over && this.isDecided();
  }

  override startFrom(deal: readonly Card[], seed: number): void {
    this.known.clear();
    if (this.rounds === 0) super.startFrom(deal, seed);
    else this.continueFrom(deal);
  }

  override play(move: Move): void {
    if (move === TAKE && this.seat !== this.botSeat) this.known.add(this.topDiscard);
    if (isDiscard(move)) this.known.delete(move);
    super.play(move);
  }

  prepare(move: Move, { card }: Sighting): void {
    const isBot = this.seat === this.botSeat;
    if (move === TAKE && card !== undefined && card !== this.topDiscard) {
      throw new InputError(`the top discard is ${formatCard(this.topDiscard)}, not ${formatCard(card)}.`);
    }
    if (isBot && move === STOCK) this.putOnStock(needed(card, "card"));
    if (!isBot && isDiscard(move) && this.hands[this.seat].size > HAND_SIZE) this.givePlayer([move], move);
  }

  prepareEnd(move: Move, seat: Seat, cards: readonly Card[]): void {
    const shown = seat === this.seat && isDiscard(move) ? [...cards, move] : cards;
    if (seat !== this.botSeat) this.givePlayer(shown);
    const hand = this.hands[seat].list();
    if (formatCards(hand) === formatCards(inOrder(shown))) return;
    throw new InputError(
      `${formatCards(cards)} cannot be that hand: the bot has seen what went in and out of it.`,
    );
  }

  private get playerHand(): Uint8Array {
    const hand = this.hands[otherSeat(this.botSeat)];
    return hand.cards.subarray(0, hand.size);
  }

  private putOnStock(card: Card): void {
    const { playerHand, stock } = this;
    const cards = stock.cards.subarray(stock.top, stock.bottom);
    const holder = cards.includes(card) ? cards : playerHand;
    if (this.known.has(card) || !holder.includes(card)) throw elsewhere(card);
    holder[holder.indexOf(card)] = cards[0];
    cards[0] = card;
    playerHand.sort();
  }

  /** Makes the player's hand hold `cards`. Its stand-ins must not end the round once `discard` has gone. */
  private givePlayer(cards: readonly Card[], discard?: Card): void {
    const { playerHand, stock, known } = this;
    const unseen = [...playerHand, ...stock.remaining()].filter((card) => !known.has(card));
    const stray = cards.find((card) => !known.has(card) && !unseen.includes(card));
    if (stray !== undefined) throw elsewhere(stray);
    const held = [...new Set([...known, ...cards])];
    if (held.length > playerHand.length)
      throw new InputError(`the bot has seen the player take and keep ${formatCards(known)}.`);

    const rest = unseen.filter((card) => !held.includes(card));
    const hand = (): Card[] => [...held, ...rest.slice(0, playerHand.length - held.length)];
    const endsRound = (): boolean =>
      handValue(
        hand().filter((card) => card !== discard),
        this.rules,
      ) === THIRTY_ONE;
    for (let tries = 0; tries < rest.length && endsRound(); tries++) rest.push(rest.shift() as Card);
    stock.cards.set(rest.slice(playerHand.length - held.length), stock.top);
    playerHand.set(inOrder(hand()));
  }
}
