// Values Scat's moves by the position after the turn.
import type { Kernel } from "../../../ai/network/kernel.js";
import { loadKernel } from "../../../ai/network/weights.js";
import { type Card, JOKER, NO_CARD, rankOf, SUITS } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { Setup } from "../../../core/strategy.js";
import { judgesOf, type QFunctionMaker } from "../../duel/ai/expert.js";
import { FINAL, GONE_OUT, type InputSum, PLAYING, Twists } from "../../duel/ai/network.js";
import { type Depth, type MatchScore, NetworkQFunction } from "../../duel/ai/q-function.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History } from "../../duel/rules/history.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import type { scat } from "../rules/game.js";
import { ScatHistory } from "../rules/history.js";
import { HAND_SIZE, scatPoints, THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatHabits, ScatView } from "../rules/view.js";
import { ScatEncoder } from "./encoder.js";
import { DISCARD_CLASSES, EXTRAS, SCAT_NETWORK } from "./features.js";
import { ScatMatchUtility } from "./match-utility.js";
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
/** At depth 0 it does not think of taking the discard for less promise, or of knocking or standing on a lower hand. */
const LEAST_TO_TAKE = 0.5;
const LEAST_TO_STOP_ON = 17;
/** Nor of a discard that leaves this much less promise than another. */
const DOUBT = 3;
/** The promise of 31. */
const OUTRIGHT = 99;
const COURT_POINTS = 10;

export class ScatQFunction extends NetworkQFunction<ScatView, ScatHabits> {
  private readonly odds: ScatOdds;
  private readonly encoder: ScatEncoder;
  private readonly utility: ScatMatchUtility;
  private readonly knock: InputSum;
  /** The hand as the turn began. */
  private readonly hand = new Uint8Array(HAND_SIZE);
  private handValue = 0;
  private handProspects = 0;
  private drawsAhead = 0;
  /** By the place given up for the card drawn. */
  private readonly values = new Float64Array(HAND_SIZE);
  private readonly prospects = new Float64Array(HAND_SIZE);
  private readonly promises = new Float64Array(HAND_SIZE);
  /** By the class of the discard: the value of keeping the hand, or NaN if not yet known. */
  private readonly kept = new Float64Array(DISCARD_CLASSES);
  /** Whether this turn ends the round with no loss, unless it makes 31. */
  private fizzles = false;

  constructor(
    private readonly rules: ScatRules,
    kernel: Kernel,
  ) {
    super(kernel, new Twists(SCAT_NETWORK), EXTRAS);
    this.odds = new ScatOdds(rules);
    this.encoder = new ScatEncoder(this.odds, rules);
    this.utility = new ScatMatchUtility(rules, this.curves);
    this.knock = this.newSum();
  }

  newHistory(): ScatHistory {
    return new ScatHistory(this.rules);
  }

  chanceOf(value: number): number {
    return this.utility.chanceOf(this.amongEquals(value));
  }

  valueOfResult(before: MatchScore, losses: ArrayLike<number>): number {
    return this.utility.valueOfResult(before, losses);
  }

  override valueOfDraw(view: ScatView, depth: Depth): number {
    this.fizzles = this.wouldFizzle(view, true);
    return this.fizzles ? this.meanOverDraws() : super.valueOfDraw(view, depth);
  }

  protected count(view: ScatView, belief: KnownCards, taken: Card): void {
    const { hand, odds } = this;
    for (let index = 0, place = 0; index < view.hand.length; index++)
      if (view.hand[index] !== view.drawn) hand[place++] = view.hand[index];
    odds.count(belief, taken);
    this.drawsAhead = view.lastTurn ? 0 : DRAWS_AHEAD;
    this.handValue = odds.value(hand[0], hand[1], hand[2]);
    this.handProspects = odds.prospects(hand[0], hand[1], hand[2], this.handValue);
  }

  protected shortlist(view: ScatView, legal: readonly Move[]): number {
    if (!view.mustDiscard && legal[0] !== STOCK) return (1 << legal.length) - 1;
    const { hand, promises } = this;
    const card = view.mustDiscard ? view.drawn : view.topDiscard;
    const kept = this.promiseOf(this.handValue, this.handProspects);
    const most = Math.max(view.took ? 0 : kept, this.trySwaps(card));
    if (!view.mustDiscard)
      return 1 | (+(most >= kept + LEAST_TO_TAKE) << 1) | (+(this.handValue >= LEAST_TO_STOP_ON) << 2);
    let tried = 0;
    for (let index = 0; index < legal.length; index++) {
      const move = legal[index];
      const promise = move === card ? kept : promises[move === hand[0] ? 0 : move === hand[1] ? 1 : 2];
      tried |= +(promise >= most - DOUBT) << index;
    }
    return tried;
  }

  protected showTable(view: ScatView, belief: KnownCards, history: History<ScatHabits>): void {
    this.utility.set(view);
    this.encoder.showTable(this.table, view, belief, history, this.stockBefore);
    this.keeping.open(view.lastTurn ? FINAL : PLAYING);
    this.knock.open(GONE_OUT);
  }

  protected valueOfMove(move: Move, view: ScatView): number {
    const { drawn, took } = view;
    const fromStock = view.mustDiscard && !took;
    this.fizzles = this.wouldFizzle(view, fromStock);
    if (move === TAKE) return this.valueOfTaking(view.topDiscard);
    if (move === KNOCK || move === STAND)
      return this.valueOfKeeping(move === KNOCK ? this.knock : this.keeping, view.topDiscard);
    if (move === drawn) return this.valueOfKeeping(this.keeping, drawn);
    const { hand, odds } = this;
    const place = move === hand[0] ? 0 : move === hand[1] ? 1 : 2;
    const unseen = fromStock && odds.isUnseen(drawn);
    if (unseen) odds.suppose(drawn);
    this.trySwap(place, drawn);
    const value = this.valueOfSwapping(place, drawn, took);
    if (unseen) odds.suppose(drawn);
    return value;
  }

  protected showKept(top: Card): number {
    const { hand, encoder, extra } = this;
    encoder.showHand(extra, hand[0], hand[1], hand[2], this.handValue, this.handProspects, NO_CARD);
    encoder.showDiscard(extra, top);
    return standingOf(this.handValue);
  }

  protected countedGain(): number {
    return this.handProspects * PER_POINT * DRAWS_AHEAD;
  }

  protected meanOverDraws(): number {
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
          sum += this.valueOfHolding(card);
          continue;
        }
        if (Number.isNaN(plainTen)) plainTen = this.valueOfHolding(card);
        sum += plainTen;
      }
    }
    return sum / odds.total;
  }

  private wouldFizzle({ lastTurn, turn, opponents, knocker }: ScatView, fromStock: boolean): boolean {
    const showsDown = lastTurn && opponents[0] === knocker;
    return !showsDown && ((fromStock && this.stockBefore === 1) || turn + 1 === this.rules.turnLimit);
  }

  private valueOfHolding(card: Card): number {
    const { odds, hand, values, prospects, kept, drawsAhead } = this;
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
      if (!this.encoder.feeds(card)) leastPromise = Math.max(leastPromise, present + LEAST_STEP);
      if (Number.isNaN(kept[discardClass])) kept[discardClass] = this.valueOfKeeping(this.keeping, card);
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
    const leastPromise = this.trySwaps(card) - (this.depth === 0 ? DOUBT : OUTRIGHT);
    let best = Number.NEGATIVE_INFINITY;
    for (let place = 0; place < HAND_SIZE; place++) {
      const value = this.promises[place] < leastPromise ? best : this.valueOfSwapping(place, card, true);
      if (value <= best) continue;
      best = value;
      this.afterTaking = this.hand[place];
    }
    return best;
  }

  private promiseOf(value: number, prospects: number): number {
    return value === THIRTY_ONE ? OUTRIGHT : value + this.drawsAhead * prospects;
  }

  /** Tries `card` in each place, and returns the most that one promises. */
  private trySwaps(card: Card): number {
    const { values, prospects, promises } = this;
    for (let place = 0; place < HAND_SIZE; place++) {
      this.trySwap(place, card);
      promises[place] = this.promiseOf(values[place], prospects[place]);
    }
    return Math.max(promises[0], promises[1], promises[2]);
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
    if (value === THIRTY_ONE) return this.utility.thirtyOne;
    if (this.fizzles) return 0;
    const one = hand[place === 0 ? 1 : 0];
    const other = hand[place === 2 ? 1 : 2];
    encoder.showHand(this.extra, card, one, other, value, this.prospects[place], took ? card : NO_CARD);
    encoder.showDiscard(this.extra, hand[place]);
    return this.estimate(this.keeping, standingOf(value));
  }

  private valueOfKeeping(sum: InputSum, top: Card): number {
    return this.fizzles ? 0 : this.estimate(sum, this.showKept(top));
  }
}

function standingOf(value: number): number {
  return (value - MIDDLING) * PER_POINT;
}

export function loadScatQFunction({ rules, weights }: Setup<typeof scat>): ScatQFunction {
  return new ScatQFunction(rules, loadKernel(SCAT_NETWORK, weights));
}

/** For a strategy's `prepare`: judges that use the weights in `setup`. */
export function scatJudges(setup: Setup<typeof scat>): QFunctionMaker<ScatView> {
  return judgesOf(loadScatQFunction(setup));
}
