// Values Scat's moves by the position after the turn. A draw is worth the mean, over the unseen cards, of the
// best discard with each.

import { Accumulator } from "../../../ai/network/accumulator.js";
import type { Kernel } from "../../../ai/network/kernel.js";
import { loadKernel } from "../../../ai/network/weights.js";
import { type Card, JOKER, NO_CARD, rankOf, SUITS } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { Setup } from "../../../core/strategy.js";
import { FINAL, GONE_OUT, networkFor, PLAYING, StageSum } from "../../duel/ai/network.js";
import { NetworkQFunction, type QFunctionMaker } from "../../duel/ai/q-function.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History } from "../../duel/rules/history.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import type { scat } from "../rules/game.js";
import { HAND_SIZE, scatPoints, THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import { ScatLog } from "../rules/tracker.js";
import type { ScatHabits, ScatView } from "../rules/view.js";
import type { ScatEncoder } from "./encoder.js";
import { ScatMatchUtility } from "./match-utility.js";
import { SCAT_NETWORKS, type ScatNetwork } from "./networks.js";
import { ScatOdds } from "./odds.js";

/** A hand's plain standing: this much for each point above a middling hand. */
const PER_POINT = 0.04;
const MIDDLING = 22;
/** A hand's promise is its value and this many draws' mean gain. */
const DRAWS_AHEAD = 2;
/** When it weighs a draw, it tries only the hands within this many points of the most promising. */
const NEAR_BEST = 1;
/** Prospects seldom make up for more points in hand than this. */
const WORTH_TRYING = 3;
const LEAST_STEP = 0.25;
const COURT_POINTS = 10;
/** Nobody would be surprised by a knock on this hand. */
const FAIR_KNOCK = 24;

export class ScatQFunction extends NetworkQFunction<ScatView, ScatHabits> {
  private readonly odds: ScatOdds;
  private readonly encoder: ScatEncoder;
  private readonly utility: ScatMatchUtility;
  private readonly table: Accumulator;
  private readonly onward: StageSum;
  private readonly knock: StageSum;
  /** The hand as the turn began. */
  private readonly hand = new Uint8Array(HAND_SIZE);
  private handValue = 0;
  private handProspects = 0;
  /** By the place given up for the card drawn. */
  private readonly values = new Float64Array(HAND_SIZE);
  private readonly prospects = new Float64Array(HAND_SIZE);
  /** By the class of the discard: the value of keeping the hand, or NaN if not yet known. */
  private readonly kept: Float64Array;
  /** Whether this turn ends the round with no loss, unless it makes 31. */
  private fizzles = false;

  constructor(
    private readonly rules: ScatRules,
    network: ScatNetwork,
    kernel: Kernel,
  ) {
    super(network, () => new ScatLog(rules));
    this.kept = new Float64Array(network.discardClasses);
    this.odds = new ScatOdds(rules);
    this.encoder = new network.Encoder(this.odds, rules);
    this.utility = new ScatMatchUtility(rules, this.curves);
    this.table = new Accumulator(kernel);
    this.onward = new StageSum(kernel, this.table);
    this.knock = new StageSum(kernel, this.table);
  }

  chanceOf(value: number, view: ScatView): number {
    return this.utility.chanceOf(value, view, view.turn % 2 === 0);
  }

  valueOfResult(mine: number, theirs: number): number {
    return this.utility.valueOfLosses(mine, theirs);
  }

  waste(move: Move, view: ScatView): number {
    if (move === STOCK || move === STAND) return 0;
    if (move === KNOCK) return FAIR_KNOCK - this.handValue;
    const card = move === TAKE ? view.topDiscard : view.drawn;
    for (let place = 0; place < HAND_SIZE; place++) this.trySwap(place, card);
    const best = Math.max(this.values[0], this.values[1], this.values[2]);
    if (move === TAKE) return this.handValue - best;
    return (
      Math.max(best, this.handValue) - (move === card ? this.handValue : this.values[this.hand.indexOf(move)])
    );
  }

  protected prepare(view: ScatView, belief: KnownCards, history: History<ScatHabits>): void {
    const { hand, odds } = this;
    let place = 0;
    for (const card of view.hand) if (card !== view.drawn) hand[place++] = card;
    odds.count(belief);
    this.utility.set(view);
    this.encoder.showTable(this.table, view, belief, history);
    this.onward.open(view.lastTurn ? FINAL : PLAYING);
    this.knock.open(GONE_OUT);
    this.handValue = odds.value(hand[0], hand[1], hand[2]);
    this.handProspects = odds.prospects(hand[0], hand[1], hand[2], this.handValue);
  }

  protected valueOfMove(move: Move, view: ScatView): number {
    const fromStock = move === STOCK || (view.mustDiscard && !view.took);
    const emptiesStock = fromStock && view.stockSize === (view.mustDiscard ? 0 : 1);
    this.fizzles = !view.lastTurn && (emptiesStock || view.turn + 1 === this.rules.turnLimit);
    if (move === STOCK) return this.valueOfDrawing(view.lastTurn ? 0 : DRAWS_AHEAD) + this.drawBias(view);
    if (move === TAKE) return this.valueOfTaking(view.topDiscard);
    if (move === KNOCK || move === STAND) {
      return this.valueOfKeeping(
        move === KNOCK ? this.knock : this.onward,
        this.encoder.classOf(view.topDiscard),
      );
    }
    if (move === view.drawn) return this.valueOfKeeping(this.onward, this.encoder.classOf(move));
    const place = this.hand.indexOf(move);
    this.trySwap(place, view.drawn);
    return this.valueOfSwapping(place, view.drawn, view.took);
  }

  protected showBeforeDraw(view: ScatView): StageSum {
    const { hand, encoder, extra } = this;
    encoder.showHand(extra, hand[0], hand[1], hand[2], this.handValue, this.handProspects, NO_CARD);
    encoder.showDiscard(extra, encoder.classOf(view.topDiscard));
    return this.onward;
  }

  private valueOfDrawing(drawsAhead: number): number {
    const { odds, hand } = this;
    const ranksInPlay =
      this.encoder.ranksHeld | (1 << rankOf(hand[0])) | (1 << rankOf(hand[1])) | (1 << rankOf(hand[2]));
    this.kept.fill(Number.NaN);
    let sum = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      // A suit's four cards of ten points are all the same, unless one can make a pair.
      let plainTen = Number.NaN;
      for (let card = suit; card < JOKER; card += SUITS) {
        if (!odds.isUnseen(card)) continue;
        if (scatPoints(card) !== COURT_POINTS || ranksInPlay & (1 << rankOf(card))) {
          sum += this.valueOfHolding(card, drawsAhead);
          continue;
        }
        if (Number.isNaN(plainTen)) plainTen = this.valueOfHolding(card, drawsAhead);
        sum += plainTen;
      }
    }
    return sum / odds.total;
  }

  private valueOfHolding(card: Card, drawsAhead: number): number {
    const { odds, hand, values, prospects, kept } = this;
    values[0] = odds.value(card, hand[1], hand[2]);
    values[1] = odds.value(card, hand[0], hand[2]);
    values[2] = odds.value(card, hand[0], hand[1]);
    const leastValue = Math.max(this.handValue, values[0], values[1], values[2]) - WORTH_TRYING;
    const present = this.handValue + drawsAhead * this.handProspects;
    let mostPromise = present;
    odds.suppose(card);
    for (let place = 0; place < HAND_SIZE; place++) {
      if (values[place] < leastValue) values[place] = prospects[place] = 0;
      else
        prospects[place] = odds.prospects(
          card,
          hand[place === 0 ? 1 : 0],
          hand[place === 2 ? 1 : 2],
          values[place],
        );
      mostPromise = Math.max(mostPromise, values[place] + drawsAhead * prospects[place]);
    }
    let leastPromise = mostPromise - (drawsAhead > 0 ? NEAR_BEST : 0);
    let best = Number.NEGATIVE_INFINITY;
    if (present >= leastPromise) {
      const discardClass = this.encoder.classOf(card);
      // A swap that promises nothing is worth trying only to keep the card from the opponent.
      if (!this.encoder.feeds(discardClass)) leastPromise = Math.max(leastPromise, present + LEAST_STEP);
      if (Number.isNaN(kept[discardClass]))
        kept[discardClass] = this.valueOfKeeping(this.onward, discardClass);
      best = kept[discardClass];
    }
    for (let place = 0; place < HAND_SIZE; place++) {
      if (values[place] + drawsAhead * prospects[place] < leastPromise) continue;
      best = Math.max(best, this.valueOfSwapping(place, card, false));
    }
    odds.suppose(card);
    return best;
  }

  private valueOfTaking(card: Card): number {
    let best = Number.NEGATIVE_INFINITY;
    for (let place = 0; place < HAND_SIZE; place++) {
      this.trySwap(place, card);
      best = Math.max(best, this.valueOfSwapping(place, card, true));
    }
    return best;
  }

  private trySwap(place: number, card: Card): void {
    const one = this.hand[place === 0 ? 1 : 0];
    const other = this.hand[place === 2 ? 1 : 2];
    const value = this.odds.value(card, one, other);
    this.values[place] = value;
    this.prospects[place] = this.odds.prospects(card, one, other, value);
  }

  /** The swap must have been tried. */
  private valueOfSwapping(place: number, card: Card, took: boolean): number {
    const { hand, encoder } = this;
    const value = this.values[place];
    if (value === THIRTY_ONE) return this.certain(this.utility.valueOfLosses(0, 1));
    encoder.showHand(
      this.extra,
      card,
      hand[place === 0 ? 1 : 0],
      hand[place === 2 ? 1 : 2],
      value,
      this.prospects[place],
      took ? card : NO_CARD,
    );
    return this.valueOfShown(this.onward, value, encoder.classOf(hand[place]));
  }

  private valueOfKeeping(sum: StageSum, discardClass: number): number {
    const { hand } = this;
    this.encoder.showHand(this.extra, hand[0], hand[1], hand[2], this.handValue, this.handProspects, NO_CARD);
    return this.valueOfShown(sum, this.handValue, discardClass);
  }

  private valueOfShown(sum: StageSum, handValue: number, discardClass: number): number {
    if (this.fizzles) return this.certain(0);
    this.encoder.showDiscard(this.extra, discardClass);
    return this.estimate(sum, (handValue - MIDDLING) * PER_POINT);
  }
}

export function loadScatQFunction({ rules, weights }: Setup<typeof scat>): ScatQFunction {
  const network = networkFor(SCAT_NETWORKS, weights);
  return new ScatQFunction(rules, network, loadKernel(network.shape, weights));
}

/** For a strategy's `prepare`: Q-functions that use the weights in `setup`. */
export function scatJudges(setup: Setup<typeof scat>): QFunctionMaker<ScatView> {
  const qFunction = loadScatQFunction(setup);
  return () => qFunction.reset();
}
