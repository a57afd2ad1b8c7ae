// The exact chance of a move that ends the match, over every way that the hidden cards can lie.
import { type Card, HIDDEN } from "../../../core/cards.js";
import { NO_SLOT } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import { flip, KNOCK, put, STOCK, slotOf, TAKE } from "../rules/moves.js";
import type { DuelPosition } from "../rules/position.js";
import type { DuelView } from "../rules/view.js";

/** A chance that cannot be worked out exactly. */
export const UNKNOWN = Number.NaN;
/** In place of a share of the win, for hands that the round could not have come to. */
export const IMPOSSIBLE = -1;

/** Showdowns scored for one position, at most and with the least effort. The most are a tenth of a second's work. */
const BUDGET = 1_000_000;
const LEAST_BUDGET = 1000;

/** Whether play comes back to the knocker after this turn. */
export function closesRound({ lastTurn, opponents, knocker }: DuelView): boolean {
  return lastTurn && opponents[0] === knocker;
}

/** What a game says of a position in which the match may end. */
export interface Showdown {
  /** Its count of the unseen cards, with one card for each kind that it tells apart. */
  readonly unseen: {
    readonly kinds: readonly Card[];
    copies(card: Card): number;
    suppose(card: Card, change: number): void;
  };
  /** Whether every unseen card is as likely in every hidden place. If not, only a certain result is exact. */
  readonly isEven: boolean;
  readonly mayReturnDiscard?: boolean;
  /** Whether the round ends with a turn that leaves this hand, by a drop or by a swap. */
  endsRound(hand: readonly Card[], dropped: boolean): boolean;
  /** Whether this hand decides the round, whatever the others hold. */
  isOutright?(hand: readonly Card[]): boolean;
  /** This seat's share of the win, or `UNKNOWN` if the match goes on. `hands` are in the order of play from its own. */
  shareOf(hands: readonly (readonly Card[])[], knocks: boolean): number;
}

class Endings {
  private hands: Card[][] = [];
  private knocks = false;

  constructor(
    private readonly position: DuelPosition,
    private readonly showdown: Showdown,
    private budget: number,
  ) {}

  afterMove(move: Move): number {
    const { position, showdown } = this;
    this.knocks = move === KNOCK;
    if (move === TAKE) return this.afterHolding(position.topDiscard, showdown.mayReturnDiscard === true);
    if (move >= put(0) && move < flip(0)) return this.afterPlacing(slotOf(move), position.drawn);
    if (move !== STOCK) return this.afterPlacing(position.mine.indexOf(move), position.drawn);
    // An empty stock is refilled with cards that have been seen.
    if (position.stockSize === 0 || !showdown.endsRound(position.mine, false)) return UNKNOWN;
    return this.meanOverUnseen((card) => this.afterHolding(card, true));
  }

  /** The best of the choices. A certain win needs no other. */
  private afterHolding(card: Card, mayDrop: boolean): number {
    const { length } = this.position.mine;
    const chances = mayDrop ? [this.afterPlacing(NO_SLOT, card)] : [];
    for (let place = 0; place < length && !chances.includes(1); place++)
      chances.push(this.afterPlacing(place, card));
    return chances.includes(1) ? 1 : Math.max(...chances);
  }

  /** A negative `place` keeps the hand as it is. */
  private afterPlacing(place: number, card: Card): number {
    const { position, showdown } = this;
    const mine = position.mine.map((held, index) => (index === place ? card : held));
    if (!showdown.endsRound(mine, place < 0)) return UNKNOWN;
    this.hands = [mine, ...position.others.map((hand) => [...hand])];
    if (showdown.isOutright?.(mine)) return showdown.shareOf(this.hands, this.knocks);
    let showdowns = 1;
    for (const hand of this.hands)
      for (const held of hand) if (held === HIDDEN) showdowns *= showdown.unseen.kinds.length;
    return showdowns > this.budget ? UNKNOWN : this.turnUp(0);
  }

  /** Turns up the hidden cards one by one, in every way, from the hand of `player` on. */
  private turnUp(player: number): number {
    if (player === this.hands.length) {
      this.budget--;
      return this.showdown.shareOf(this.hands, this.knocks);
    }
    const hand = this.hands[player];
    const place = hand.indexOf(HIDDEN);
    if (place < 0) return this.turnUp(player + 1);
    const chance = this.meanOverUnseen((card) => {
      hand[place] = card;
      return this.turnUp(player);
    });
    hand[place] = HIDDEN;
    return chance;
  }

  private meanOverUnseen(chanceWith: (card: Card) => number): number {
    const { unseen, isEven } = this.showdown;
    let sum = 0;
    let count = 0;
    for (const card of unseen.kinds) {
      const copies = unseen.copies(card);
      if (copies === 0) continue;
      unseen.suppose(card, -1);
      const chance = chanceWith(card);
      unseen.suppose(card, 1);
      if (chance === IMPOSSIBLE) continue;
      sum += copies * chance;
      count += copies;
      if (Number.isNaN(sum) || !(isEven || sum === 0 || sum === count)) return UNKNOWN;
    }
    return count === 0 ? IMPOSSIBLE : sum / count;
  }
}

/** Only those from 0 to 1 are known. The others need not end the match, or depend on how an opponent chose their cards. */
export function exactChances(
  position: DuelPosition,
  legal: readonly Move[],
  showdown: Showdown,
  effort = 1,
): number[] {
  const endings = new Endings(position, showdown, Math.max(LEAST_BUDGET, BUDGET * effort));
  // A draw is the dearest, and the first, so it gets what the others leave of the budget.
  return legal
    .toReversed()
    .map((move) => endings.afterMove(move))
    .reverse();
}
