import type { Card } from "../../../core/cards.js";
import {
  CARD_BITS,
  CARD_MASK,
  FewCards,
  HIGH_BIT_OF_EACH,
  LOW_BIT_OF_EACH,
} from "../../../core/fast/few-cards.js";
import { ListPool } from "../../../core/fast/lists.js";
import type { Move } from "../../../core/game.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import { HAND_SIZE, valueOfThree } from "./scoring.js";
import type { ScatRules } from "./switches.js";

/** One player's cards in Scat, kept by rank and then by suit. */
export class Hand extends FewCards {
  // Each hand has its own, so that a bot that keeps what it is lent never finds another's cards in it.
  private readonly cardLists = new ListPool();
  private readonly moveLists = new ListPool();

  deal(a: Card, b: Card, c: Card): void {
    this.cards = a;
    this.size = 1;
    this.add(b);
    this.add(c);
  }

  override add(card: Card): void {
    const { cards } = this;
    // Taking the card from every byte borrows the top bit of those that hold a lower one.
    const borrowed = ~((cards | HIGH_BIT_OF_EACH) - Math.imul(card, LOW_BIT_OF_EACH)) & HIGH_BIT_OF_EACH;
    const lower = Math.imul(borrowed >>> (CARD_BITS - 1), CARD_MASK) & ~(-1 << (this.size++ * CARD_BITS));
    this.cards = (cards & lower) | Math.imul(card, lower + 1) | ((cards & ~lower) << CARD_BITS);
  }

  /** Of a hand of three. */
  value(rules: ScatRules): number {
    return valueOfThree(this.at(0), this.at(1), this.at(2), rules);
  }

  /** The cards, in an array that is reused. */
  lend(): readonly Card[] {
    const { cardLists: lists, size } = this;
    if (size === HAND_SIZE) return lists.three(this.at(0), this.at(1), this.at(2));
    return size === 0 ? lists.lend(0) : lists.four(this.at(0), this.at(1), this.at(2), this.at(3));
  }

  /** The moves that begin a turn, in an array that is reused. Only a short deal can leave nothing to draw. */
  draws(stockSize: number, lastTurn: boolean): readonly Move[] {
    const withoutDrawing = lastTurn ? STAND : KNOCK;
    return stockSize > 0 ? this.moveLists.three(STOCK, TAKE, withoutDrawing) : [TAKE, withoutDrawing];
  }

  /** A card is also the move that discards it. A taken card may not be discarded in the same turn. */
  discards(drawn: Card, took: boolean): readonly Move[] {
    if (!took) return this.moveLists.four(this.at(0), this.at(1), this.at(2), this.at(3));
    const held = this.without(drawn);
    return this.moveLists.three(held & CARD_MASK, (held >> CARD_BITS) & CARD_MASK, held >> (2 * CARD_BITS));
  }
}
