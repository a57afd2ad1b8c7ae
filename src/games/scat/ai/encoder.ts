// Turns a Scat position into the small network's features: what a decision shares, the hand kept, and the discard.

import type { Accumulator } from "../../../ai/network/accumulator.js";
import { type Card, HIDDEN, NO_CARD, rankOf, SUITS, suitOf } from "../../../core/cards.js";
import { step } from "../../duel/ai/network.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History } from "../../duel/rules/history.js";
import { scatPoints, THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatHabits, ScatView } from "../rules/view.js";
import * as F from "./features.js";
import { hasPair, MOST_POINTS, type ScatOdds } from "./odds.js";
import { ScatOpponentModel } from "./opponent-model.js";

const NO_SUIT = -1;
const UNTOUCHED = 2;
/** By a card's points. */
export const POINT_BAND = [0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5];
/** The totals of their known cards from which a discard is each degree of threat. */
const THREAT_FROM = [18, 24, 28, THIRTY_ONE];
const PAIRS_THEIRS = F.THREATS - 1;
/** No cards total this, so it can stand for a known pair. */
const KNOWN_PAIR = 1;
const STEPS_PER_PROSPECT = 8;
const POINTS_PER_SUIT_STEP = 10;
const LOWEST_KNOCK_SHOWN = 14;

export class ScatEncoder {
  protected readonly opponent = new ScatOpponentModel();
  /** By suit: the opponent's interest in it, and the points of their best two known cards in it. */
  protected readonly interest = new Uint8Array(SUITS);
  private readonly bestTwo = new Uint8Array(SUITS);
  /** Bits by rank: those that the opponent is known to hold, and to hold twice. */
  ranksHeld = 0;
  private ranksPaired = 0;
  /** Of the hand last shown: its main suit, and its worth without a third card of that suit. */
  protected mySuit = 0;
  protected myBestTwo = 0;
  private readonly tripsCount: boolean;

  constructor(
    protected readonly odds: ScatOdds,
    private readonly rules: ScatRules,
  ) {
    this.tripsCount = rules.trips !== "none";
  }

  showTable(
    sum: Accumulator,
    view: ScatView,
    { theirs }: KnownCards,
    { turns, habits }: History<ScatHabits>,
  ): void {
    const { opponent } = this;
    opponent.read(turns);
    const spareLives = this.rules.lives - 1;
    sum.clear();
    sum.add(F.TURN + step(view.turn, F.TURN_STEPS));
    sum.add(
      F.LIVES +
        step(spareLives - view.myTotal, F.LIFE_STEPS) * F.LIFE_STEPS +
        step(spareLives - view.theirTotal, F.LIFE_STEPS),
    );
    sum.add(F.STOCK_LEFT + step(view.stockSize / 2, F.HABIT_STEPS));
    const theirSuit = this.showKnown(sum, theirs);

    const since = step(opponent.turnsSinceTake, F.SMALL_STEPS);
    sum.add(F.THEIR_TAKES + step(opponent.takes, F.SMALL_STEPS) * F.SMALL_STEPS + since);
    if (opponent.lastDiscard !== NO_CARD) {
      const manner = 2 * +(since === 0) + +(suitOf(opponent.lastDiscard) === theirSuit);
      sum.add(F.THEIR_DISCARD + manner * F.POINT_STEPS + scatPoints(opponent.lastDiscard));
    }
    sum.add(F.THEIR_DISCARD_BEFORE + opponent.discardBefore);
    sum.add(F.THEIR_HIGHEST_DISCARD + opponent.highestDiscard);
    sum.add(F.THEIR_PASS + opponent.lastPassed);
    const knock = step((habits.lowestKnock - LOWEST_KNOCK_SHOWN) / 2, F.HABIT_STEPS);
    sum.add(F.THEIR_LOWEST_KNOCK + (habits.lowestKnock === 0 ? F.HABIT_STEPS : knock));
  }

  /** Fills the first four of `extra`. `taken` is the card that this turn took, or `NO_CARD`. */
  showHand(
    extra: Int32Array,
    a: Card,
    b: Card,
    c: Card,
    value: number,
    prospects: number,
    _taken: Card,
  ): void {
    const ab = suitOf(a) === suitOf(b);
    const ac = suitOf(a) === suitOf(c);
    const bc = suitOf(b) === suitOf(c);
    const pair = this.tripsCount && hasPair(a, b, c);
    let shape = ab && ac ? F.FLUSH : ab || ac || bc ? F.TWO_SUITED : F.RAINBOW;
    if (pair && rankOf(a) === rankOf(b) && rankOf(b) === rankOf(c)) shape = F.TRIPS;
    const spare = scatPoints(shape !== F.TWO_SUITED ? Math.min(a, b, c) : ab ? c : ac ? b : a);
    const suit = suitOf(shape !== F.TWO_SUITED ? Math.max(a, b, c) : bc ? b : a);
    this.mySuit = suit;
    this.myBestTwo = shape === F.FLUSH ? value - spare : value;
    // A card that makes 31 with the suit's best two passes this bar by one point.
    const bar = THIRTY_ONE - 1 - this.myBestTwo;
    const outs = shape === F.TRIPS ? 0 : this.odds.above(suit, bar);
    extra[0] = F.MY_VALUE + shape * F.VALUE_STEPS + (value | 0);
    extra[1] = F.MY_SPARE + (2 * shape + +pair) * F.POINT_STEPS + spare;
    extra[2] = F.MY_PROSPECTS + step(prospects * STEPS_PER_PROSPECT, F.VALUE_STEPS);
    extra[3] = F.MY_SUIT + this.interest[suit] * F.SMALL_STEPS + step(outs, F.SMALL_STEPS);
  }

  /** Discards of one class have the same features. */
  classOf(card: Card): number {
    const suit = suitOf(card);
    const rank = 1 << rankOf(card);
    const total = this.ranksPaired & rank ? THIRTY_ONE - 1 : this.bestTwo[suit] + scatPoints(card);
    let threat = 0;
    while (threat < THREAT_FROM.length && total >= THREAT_FROM[threat]) threat++;
    if (threat === 0 && this.ranksHeld & rank) threat = PAIRS_THEIRS;
    return (this.interest[suit] * F.POINT_BANDS + POINT_BAND[scatPoints(card)]) * F.THREATS + threat;
  }

  /** Whether discards of this class are known to help the opponent. */
  feeds(discardClass: number): boolean {
    return discardClass >= (UNTOUCHED + 1) * F.POINT_BANDS * F.THREATS;
  }

  /** Fills the last two of `extra`. */
  showDiscard(extra: Int32Array, discardClass: number): void {
    extra[4] = F.DISCARD + ((discardClass / F.THREATS) | 0);
    extra[5] = F.DISCARD_THREAT + (discardClass % F.THREATS);
  }

  /** Returns the suit in which the opponent is known to hold most. */
  private showKnown(sum: Accumulator, theirs: readonly Card[]): number {
    const { opponent } = this;
    let known = 0;
    let best = 0;
    let bestSuit = NO_SUIT;
    let suitsLetGo = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      let held = 0;
      let points = 0;
      let lowest = MOST_POINTS;
      for (const card of theirs) {
        if (card === HIDDEN || suitOf(card) !== suit) continue;
        held++;
        points += scatPoints(card);
        lowest = Math.min(lowest, scatPoints(card));
      }
      known += held;
      suitsLetGo += +(opponent.timesLetGo[suit] > 0);
      this.bestTwo[suit] = held === theirs.length ? points - lowest : points;
      this.interest[suit] =
        UNTOUCHED + (held > 0 ? Math.min(2, held) : -Math.min(2, opponent.timesLetGo[suit]));
      if (points > best) bestSuit = suit;
      best = Math.max(best, points);
    }
    this.ranksHeld = this.ranksPaired = 0;
    for (const card of theirs) {
      if (card === HIDDEN || !this.tripsCount) continue;
      this.ranksPaired |= this.ranksHeld & (1 << rankOf(card));
      this.ranksHeld |= 1 << rankOf(card);
    }
    sum.add(F.THEIR_KNOWN + known * F.VALUE_STEPS + (this.ranksPaired === 0 ? best : KNOWN_PAIR));
    sum.add(F.THEIR_SUITS_LET_GO + suitsLetGo);
    if (bestSuit === NO_SUIT) return bestSuit;
    sum.add(F.THEIR_SUIT_DISCARD + opponent.highestLetGo[bestSuit]);
    sum.add(F.THEIR_SUIT_LEFT + step(this.odds.above(bestSuit, 0) / POINTS_PER_SUIT_STEP, F.HABIT_STEPS));
    return bestSuit;
  }
}
