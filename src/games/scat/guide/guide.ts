// Follows Scat's strategy card.
import { sumText } from "../../../ai/guide/row.js";
import { type Card, JOKER, NO_CARD, rankOf, suitOf } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { GuideNotes, GuideNumbers, GuidePart, GuideReader } from "../../../core/kit/guide.js";
import { formatCard, formatCards } from "../../../core/notation.js";
import { discard, KNOCK, TAKE } from "../../duel/rules/moves.js";
import type { scat } from "../rules/game.js";
import { scatPoints, THIRTY_ONE, valueOfThree } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatView } from "../rules/view.js";
import { BAR, FEED, LINES, STRAY, TAKE_AT } from "./lines.js";

const NO_SUIT = -1;
/** The total for keeping 31, which is above any other. */
const OUTRIGHT = 1000;
const HEEDS = ["round", "take", "discard"];

/** A person keeps the clock as one sum. Its terms are kept apart here, so that any card can read them. */
class Clock implements GuideNotes {
  readonly heeds = HEEDS;
  theirSuit = NO_SUIT;
  turns = 0;
  takes = 0;
  /** Their discards in their own suit. */
  spares = 0;

  observe({ kind, mine, card }: GameEvent): void {
    if (kind === "round") {
      this.theirSuit = NO_SUIT;
      this.turns = this.takes = this.spares = 0;
    } else if (kind === "take" && !mine) {
      this.theirSuit = suitOf(card);
      this.takes++;
    } else if (kind === "discard" && !mine) {
      this.turns++;
      if (suitOf(card) === this.theirSuit) this.spares++;
    }
  }
}

function byCard(figureFor: (points: number) => number): Int32Array {
  return Int32Array.from({ length: JOKER }, (_, card) => figureFor(scatPoints(card)));
}

class Reader implements GuideReader<ScatView, Clock> {
  private readonly stray: Int32Array;
  private readonly feed: Int32Array;
  private readonly takeAt: (worth: number) => number;
  private readonly barAt: (clock: number) => number;

  constructor(
    private readonly rules: ScatRules,
    private readonly numbers: GuideNumbers,
    private readonly without?: string,
  ) {
    this.stray = byCard(STRAY.lookup(numbers));
    this.feed = byCard(FEED.lookup(numbers));
    this.takeAt = TAKE_AT.lookup(numbers);
    this.barAt = BAR.lookup(numbers);
  }

  choose(view: ScatView, legal: readonly Move[], notes: Clock): Move | undefined {
    const isLast = view.lastTurn && this.without !== "last";
    if (view.mustDiscard)
      return this.without === "discard" ? undefined : this.bestDiscard(view, notes, isLast);
    const { hand, topDiscard: top } = view;
    const [a, b, c] = hand;
    const worth = this.worth(a, b, c);
    const worthTaking = Math.max(this.worth(top, b, c), this.worth(a, top, c), this.worth(a, b, top));
    if (isLast) return worthTaking > worth && worthTaking >= this.numbers.enough ? TAKE : legal[0];
    const waits = this.without !== "wait";
    if (waits && worthTaking === THIRTY_ONE) return TAKE;
    if (view.mayKnock && worth >= this.barAt(this.clock(notes)) + this.room(hand))
      return waits && worthTaking - worth >= this.numbers.wait ? TAKE : KNOCK;
    return this.totalTaking(view, notes) - this.count(a, b, c) >= this.takeAt(worth) ? TAKE : legal[0];
  }

  show(view: ScatView, legal: readonly Move[], notes: Clock): string[] | undefined {
    if (!view.mayKnock || notes.takes === 0) return undefined;
    const { hand, topDiscard } = view;
    const [a, b, c] = hand;
    const worth = this.worth(a, b, c);
    const bar = [this.barAt(this.clock(notes)), this.room(hand)];
    const [count, total] = [this.count(a, b, c), this.totalTaking(view, notes)];
    if (worth >= bar[0] + bar[1] || total <= count || total >= OUTRIGHT) return undefined;
    const suit = ["clubs", "diamonds", "hearts", "spades"][notes.theirSuit];
    return [
      `You hold ${formatCards(hand)}, worth ${worth}, and the top discard is ${formatCard(topDiscard)}. The opponent's suit is ${suit}, and the clock is at ${this.clock(notes)}.`,
      `The bar, with what line 7 adds, is ${sumText(bar)}. You are below it, so do not knock.`,
      `Your count is ${count}, and your best total with the discard is ${total}. A hand worth ${worth} needs a gain of ${this.takeAt(worth)}.`,
      this.choose(view, legal, notes) === TAKE ? "So take the discard." : "So draw from the stock.",
    ];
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
  private total(a: Card, b: Card, c: Card, thrown: Card, notes: Clock): number {
    if (this.worth(a, b, c) === THIRTY_ONE) return OUTRIGHT;
    return this.count(a, b, c) - (suitOf(thrown) === notes.theirSuit ? this.feed[thrown] : 0);
  }

  private totalTaking({ hand: [a, b, c], topDiscard: top }: ScatView, notes: Clock): number {
    return Math.max(
      this.total(top, b, c, a, notes),
      this.total(a, top, c, b, notes),
      this.total(a, b, top, c, notes),
    );
  }

  /** The hand is in the order of the card's ties. */
  private bestDiscard({ hand, took, drawn }: ScatView, notes: Clock, byWorth: boolean): Move {
    let best = Number.NEGATIVE_INFINITY;
    let thrown = NO_CARD;
    for (let place = 0; place < hand.length; place++) {
      if (took && hand[place] === drawn) continue;
      const a = hand[place < 1 ? 1 : 0];
      const b = hand[place < 2 ? 2 : 1];
      const c = hand[place < 3 ? 3 : 2];
      const total = byWorth ? this.worth(a, b, c) : this.total(a, b, c, hand[place], notes);
      if (total < best || (total === best && this.without !== "ties")) continue;
      best = total;
      thrown = hand[place];
    }
    return discard(thrown);
  }

  private clock({ turns, takes, spares }: Clock): number {
    return turns + this.numbers.perTake * takes + this.numbers.perSpare * spares;
  }

  /** A hand with a stray card has room to grow. */
  private room([a, b, c]: readonly Card[]): number {
    const isOneSuit = suitOf(a) === suitOf(b) && suitOf(b) === suitOf(c);
    const isOneRank = rankOf(a) === rankOf(b) && rankOf(b) === rankOf(c);
    return isOneSuit || isOneRank ? 0 : this.numbers.room;
  }
}

export const scatGuide: GuidePart<typeof scat, Clock> = {
  version: 1,
  remember: "the opponent's suit and the clock",
  lines: LINES,
  notes: () => new Clock(),
  readers:
    ({ rules }) =>
    (numbers, without) =>
      new Reader(rules, numbers, without),
};
