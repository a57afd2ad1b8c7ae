// The arithmetic of Scat's strategy card: a count for the hand, a table for the discard and a table for the knock.
import { Row, sumText, watched } from "../../../ai/guide/row.js";
import { type Card, JOKER, NO_CARD, rankOf, suitOf } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { GuideNotes, GuideNumbers } from "../../../core/kit/guide.js";
import { formatCard, formatCards } from "../../../core/notation.js";
import { discard, KNOCK, STOCK, TAKE } from "../../duel/rules/moves.js";
import { scatPoints, THIRTY_ONE, valueOfThree } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatView } from "../rules/view.js";

const BY_POINTS = { least: 2, most: 11 };

export const STRAY = new Row("stray", {
  about: "what a card outside the suit counts, by its points",
  from: [2, 7, 10],
  step: 0.6,
  trend: 1,
  ...BY_POINTS,
});
export const FEED = new Row("feed", {
  about: "taken off for a discard in their suit, by its points",
  from: [2, 7, 10],
  step: 0.8,
  min: 0,
  trend: 1,
  ...BY_POINTS,
});
export const TAKE_AT = new Row("take", {
  about: "least gain to take, by the hand's worth",
  from: [0, 12, 18, 23],
  step: 0.7,
  min: 1,
  trend: -1,
});
export const BAR = new Row("bar", {
  about: "the bar for a knock, by the clock",
  from: [0, 1, 3, 5, 8],
  step: 1,
  trend: 1,
  least: 0,
});

const NO_SUIT = -1;
/** The total for keeping 31, which is above any other. */
const OUTRIGHT = 1000;
const HEEDS = ["round", "take", "discard"];

/** A person keeps the clock as one sum. Its terms are kept apart here, so that any card can read them. */
class Clock {
  suit = NO_SUIT;
  turns = 0;
  takes = 0;
  /** Their discards in their own suit. */
  spares = 0;
}

/** A person keeps only the next player's. */
export class Clocks implements GuideNotes {
  readonly heeds = HEEDS;
  private bySeat: Clock[] = [];

  of(seat: number): Clock {
    this.bySeat[seat] ??= new Clock();
    return this.bySeat[seat];
  }

  observe({ kind, mine, actor, card }: GameEvent): void {
    if (kind === "round") this.bySeat = [];
    if (mine || (kind !== "take" && kind !== "discard")) return;
    const clock = this.of(actor);
    if (kind === "take") {
      clock.suit = suitOf(card);
      clock.takes++;
    } else {
      clock.turns++;
      if (suitOf(card) === clock.suit) clock.spares++;
    }
  }
}

function byCard(figureFor: (points: number) => number): Int32Array {
  return Int32Array.from({ length: JOKER }, (_, card) => figureFor(scatPoints(card)));
}

export class ScatCount {
  private readonly stray: Int32Array;
  private readonly feed: Int32Array;
  private readonly takeAt: (worth: number) => number;
  private readonly barAt: (clock: number) => number;
  // Of the choice last looked at.
  view!: ScatView;
  /** A draw from the stock, where there is one. */
  firstMove = STOCK;
  private theirs = new Clock();
  /** Before a draw: the hand's worth, and the most that the top discard can make of it. */
  worthNow = 0;
  worthTaking = 0;

  constructor(
    readonly rules: ScatRules,
    readonly numbers: GuideNumbers,
    private readonly without?: string,
  ) {
    this.stray = byCard(STRAY.lookup(numbers));
    this.feed = byCard(FEED.lookup(numbers));
    this.takeAt = TAKE_AT.lookup(numbers);
    this.barAt = BAR.lookup(numbers);
  }

  look(view: ScatView, legal: readonly Move[], clocks: Clocks): void {
    this.firstMove = legal[0];
    this.view = view;
    this.theirs = clocks.of(view.opponents[0]);
    if (view.mustDiscard) return;
    const { hand, topDiscard: top } = view;
    this.worthNow = this.worth(hand[0], hand[1], hand[2]);
    this.worthTaking = Math.max(
      this.worth(top, hand[1], hand[2]),
      this.worth(hand[0], top, hand[2]),
      this.worth(hand[0], hand[1], top),
    );
  }

  show(move: Move): string[] | undefined {
    const { worthNow: worth, theirs } = this;
    const { hand, topDiscard, mayKnock } = this.view;
    if (!mayKnock || theirs.takes === 0 || this.isAtBar()) return undefined;
    const [count, total] = [this.count(hand[0], hand[1], hand[2]), this.totalTaking()];
    if (total <= count || total >= OUTRIGHT) return undefined;
    const suit = ["clubs", "diamonds", "hearts", "spades"][theirs.suit];
    return [
      `You hold ${formatCards(hand)}, worth ${worth}, and the top discard is ${formatCard(topDiscard)}. The clock is at ${this.clock()}, and ${watched(this.rules)}'s suit is ${suit}.`,
      `The bar, with what line 7 adds, is ${sumText([this.barAt(this.clock()), this.room()])}. You are below it, so do not knock.`,
      `Your count is ${count}, and your best total with the discard is ${total}. A hand worth ${worth} needs a gain of ${this.takeAt(worth)}.`,
      move === TAKE ? "So take the discard." : "So draw from the stock.",
    ];
  }

  isAtBar(): boolean {
    return this.worthNow >= this.barAt(this.clock()) + this.room();
  }

  knockIf(wouldKnock: boolean): Move | undefined {
    if (!wouldKnock || !this.view.mayKnock) return undefined;
    return this.worthTaking - this.worthNow >= this.numbers.wait ? TAKE : KNOCK;
  }

  gainsByTaking(): boolean {
    const { hand } = this.view;
    return this.totalTaking() - this.count(hand[0], hand[1], hand[2]) >= this.takeAt(this.worthNow);
  }

  /** The hand is in the order of the card's ties. */
  bestDiscard(byWorth: boolean): Move {
    const { hand, took, drawn } = this.view;
    let best = Number.NEGATIVE_INFINITY;
    let thrown = NO_CARD;
    for (let place = 0; place < hand.length; place++) {
      if (took && hand[place] === drawn) continue;
      const a = hand[place < 1 ? 1 : 0];
      const b = hand[place < 2 ? 2 : 1];
      const c = hand[place < 3 ? 3 : 2];
      const total = byWorth ? this.worth(a, b, c) : this.total(a, b, c, hand[place]);
      if (total < best || (total === best && this.without !== "ties")) continue;
      best = total;
      thrown = hand[place];
    }
    return discard(thrown);
  }

  private worth(a: Card, b: Card, c: Card): number {
    return valueOfThree(a, b, c, this.rules);
  }

  private count(a: Card, b: Card, c: Card): number {
    const best = Math.max(
      this.worth(a, b, c),
      this.inSuitOf(a, b, c),
      this.inSuitOf(b, a, c),
      this.inSuitOf(c, a, b),
    );
    const matches = +(rankOf(a) === rankOf(b)) + +(rankOf(a) === rankOf(c)) + +(rankOf(b) === rankOf(c));
    return matches === 1 ? best + this.numbers.pair : best;
  }

  private inSuitOf(lead: Card, second: Card, third: Card): number {
    return scatPoints(lead) + this.beside(lead, second) + this.beside(lead, third);
  }

  private beside(lead: Card, card: Card): number {
    return suitOf(card) === suitOf(lead) ? scatPoints(card) : this.stray[card];
  }

  /** For keeping three cards and discarding `thrown`. */
  private total(a: Card, b: Card, c: Card, thrown: Card): number {
    if (this.worth(a, b, c) === THIRTY_ONE) return OUTRIGHT;
    return this.count(a, b, c) - (suitOf(thrown) === this.theirs.suit ? this.feed[thrown] : 0);
  }

  private totalTaking(): number {
    const { hand, topDiscard: top } = this.view;
    const a = hand[0];
    const b = hand[1];
    const c = hand[2];
    return Math.max(this.total(top, b, c, a), this.total(a, top, c, b), this.total(a, b, top, c));
  }

  private clock(): number {
    const { turns, takes, spares } = this.theirs;
    return turns + this.numbers.perTake * takes + this.numbers.perSpare * spares;
  }

  /** A hand with a stray card has room to grow. */
  private room(): number {
    const { hand } = this.view;
    const isOneSuit = suitOf(hand[0]) === suitOf(hand[1]) && suitOf(hand[1]) === suitOf(hand[2]);
    return isOneSuit || rankOf(hand[0]) === rankOf(hand[2]) ? 0 : this.numbers.room;
  }
}
