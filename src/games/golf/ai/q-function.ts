// Values Golf's moves by the position after the turn.
import type { Kernel } from "../../../ai/network/kernel.js";
import { loadKernel } from "../../../ai/network/weights.js";
import { normalCdf } from "../../../ai/normal.js";
import { type Card, HIDDEN, NO_CARD } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { Setup } from "../../../core/strategy.js";
import { judgesOf, type QFunctionMaker } from "../../duel/ai/expert.js";
import {
  type DuelNetwork,
  FINAL,
  GONE_OUT,
  type InputSum,
  PLAYING,
  type Stage,
  Twists,
} from "../../duel/ai/network.js";
import { type MatchScore, NetworkQFunction } from "../../duel/ai/q-function.js";
import { placeInLap, turnForTwo } from "../../duel/ai/table-inputs.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History } from "../../duel/rules/history.js";
import { DROP, KNOCK, put, STOCK, slotOf, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { GolfHistory } from "../rules/history.js";
import { knockerPoints } from "../rules/showdown.js";
import { COLUMNS_OF_SIX, type GolfRules, type Slots } from "../rules/switches.js";
import { type GolfHabits, type GolfView, openedBefore, openingFlipsLeft } from "../rules/view.js";
import type { GolfEncoder } from "./encoder.js";
import { FOUR_CARD_EXTRAS, FOUR_CARD_NETWORK, FourCardEncoder } from "./four-card-encoder.js";
import { GolfMatchUtility } from "./match-utility.js";
import { GolfOdds } from "./odds.js";
import { SIX_CARD_EXTRAS, SIX_CARD_NETWORK, SixCardEncoder } from "./six-card-encoder.js";

/** When it weighs a draw, it tries only what gains within this many points of the best plain swap. */
const NEAR_BEST = 3;
/** A move, unlike a mean over draws, has no output to make up for what is not tried: it is often right to replace a face-down card at a loss. */
const FOR_FACE_DOWN = 14;
/** At depth 0 it does not think of taking the discard for less. */
const LEAST_TO_TAKE = 1;
/** With four cards it asks the network only if the discard gains between these many points more than a mean draw. */
const TAKE_IN_DOUBT = {
  4: { from: -1.5, to: 3.5 },
  6: { from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY },
};
/** It thinks of knocking only on a score of at most this many unseen cards, less a share of one for each of the first turns. */
const KNOCK_IN_DOUBT = { cards: 2.7, perTurn: 0.12, turns: 8 };
/** Opening two columns gives two cards to pair, so a second card of one column is worth a little less. */
const SAME_COLUMN = -0.05;
/** About how much of a lead in the opening cards is left at the end of the round. */
const OPENING_LEAD_KEPT = 0.3;
/** About how much of a draw's gain is left then, since a later draw might have made it too. */
const GAIN_KEPT = 0.5;
/** How many points either way a knocker cannot be sure of being lower. */
const KNOCK_DOUBT = 4;
/** By the number of opponents: about how far the lowest of their scores lies below the field's. */
const LOWEST_BELOW_FIELD = [0, 0, 2.5, 3.5, 4.5, 5];

export function golfNetwork(slots: Slots): DuelNetwork {
  return slots === 4 ? FOUR_CARD_NETWORK : SIX_CARD_NETWORK;
}

/** A slight penalty for a failed knock is no twist, and a heavy one is two. */
function twistsOf(
  slots: Slots,
  { knockPenalty = 0, lastTurn = false, flipOnDrop = false }: GolfRules,
): boolean[] {
  return slots === 4 ? [knockPenalty >= 3, knockPenalty >= 8] : [lastTurn, flipOnDrop];
}

export class GolfQFunction extends NetworkQFunction<GolfView, GolfHabits> {
  private readonly odds: GolfOdds;
  private readonly encoder: GolfEncoder;
  private readonly utility: GolfMatchUtility;
  /** The table's inputs with those of a swap in each slot, and of a knock. */
  private readonly swaps: InputSum[];
  private readonly knock: InputSum;
  /** Bits by slot: the swaps whose inputs have been listed in this turn, and those that go out. */
  private listed = 0;
  private goOut = 0;
  /** Six cards: the slots that are just like an earlier one, since their whole column is face down. */
  private twins = 0;
  private readonly gains: Float64Array;
  /** What a knocker who is not the lowest pays. */
  private readonly penalty: number;
  /** The stage after a turn that does not go out, and after one that does. */
  private staying: Stage = PLAYING;
  private leaving: Stage = GONE_OUT;
  private opening = false;
  /** Whether a drop is worth trying with the card last weighed. */
  private mayDrop = false;
  private layout: readonly Card[] = [];
  /** The card that a swap leaves on the discards, if it is not the one replaced. */
  private top = NO_CARD;
  /** An unseen card that is supposed drawn. */
  private supposed = NO_CARD;
  private myScore = 0;
  /** What a draw gains my layout on average, or NaN if that has not been counted in this turn. */
  private drawGain = Number.NaN;
  /** Where `valueOfBestSwap` last put its card. */
  private bestSlot = 0;

  constructor(
    private readonly slots: Slots,
    private readonly rules: GolfRules,
    kernel: Kernel,
  ) {
    super(
      kernel,
      new Twists(golfNetwork(slots), twistsOf(slots, rules)),
      slots === 4 ? FOUR_CARD_EXTRAS : SIX_CARD_EXTRAS,
    );
    this.odds = new GolfOdds(slots, rules);
    this.utility = new GolfMatchUtility(slots, rules, this.curves);
    this.encoder = new (slots === 4 ? FourCardEncoder : SixCardEncoder)(rules, this.odds, this.utility);
    this.swaps = Array.from({ length: slots }, () => this.newSum());
    this.knock = this.newSum();
    this.gains = new Float64Array(slots);
    this.penalty = knockerPoints(0, 0, rules);
  }

  newHistory(): GolfHistory {
    return new GolfHistory(this.slots);
  }

  chanceOf(value: number, view: GolfView): number {
    const { utility } = this;
    if (!this.opening) return utility.chanceOf(this.amongEquals(value), placeInLap(view));
    return utility.openingChance(
      OPENING_LEAD_KEPT * (utility.theirScore - this.myScore) + value * utility.swing,
      openedBefore(view.others),
    );
  }

  valueOfResult(before: MatchScore, points: ArrayLike<number>): number {
    return this.utility.valueOfResult(before, points);
  }

  protected count(view: GolfView, belief: KnownCards, taken: Card): void {
    const { slots, odds, rules, utility } = this;
    const { mine, others } = belief;
    odds.count(belief, this.stockBefore, taken);
    for (let index = 0; index < others.length; index++) utility.scores[index] = odds.study(others[index]);
    this.myScore = odds.study(mine);
    this.layout = mine;
    this.drawGain = Number.NaN;
    this.opening = view.phase === "flip" && openingFlipsLeft(mine) > 0;
    const endsAnyway = view.lastTurn || view.turn + 1 === rules.turnLimit;
    this.staying = endsAnyway ? FINAL : PLAYING;
    this.leaving = endsAnyway || (slots === 6 && !rules.lastTurn) ? FINAL : GONE_OUT;
    const faceDown = slots === 6 ? mine.indexOf(HIDDEN) : -1;
    this.goOut = faceDown >= 0 && faceDown === mine.lastIndexOf(HIDDEN) ? 1 << faceDown : 0;
    this.twins = 0;
    for (let slot = COLUMNS_OF_SIX; slots === 6 && slot < slots; slot++)
      this.twins |= +(mine[slot] === HIDDEN && mine[slot - COLUMNS_OF_SIX] === HIDDEN) << slot;
  }

  protected shortlist(view: GolfView, legal: readonly Move[]): number {
    if (view.phase === "flip") return this.opening ? 1 : (1 << legal.length) - 1;
    if (view.phase === "place") {
      const { drawn, took } = view;
      const swaps = this.swapsWorthTrying(drawn, !took);
      return swaps | (+(!took && this.mayDrop) << this.slots);
    }
    if (legal[0] !== STOCK) return (1 << legal.length) - 1;
    const { scorer } = this.odds;
    const { from, to } = TAKE_IN_DOUBT[this.slots];
    const gain = scorer.bestGain(this.layout, view.topDiscard) / scorer.scale;
    const beyondDraw = gain < LEAST_TO_TAKE ? Number.NEGATIVE_INFINITY : gain - this.meanGain();
    const { cards, perTurn, turns } = KNOCK_IN_DOUBT;
    const mostCards = cards - perTurn * Math.min(turns, turnForTwo(view));
    const mayKnock = view.mayKnock && this.myScore <= mostCards * this.odds.points(HIDDEN);
    return +(beyondDraw < to) | (+(beyondDraw > from || this.goOut !== 0) << 1) | (+mayKnock << 2);
  }

  protected showTable(view: GolfView, belief: KnownCards, history: History<GolfHabits>): void {
    const { encoder } = this;
    this.utility.set(view);
    if (this.opening) return;
    encoder.showTable(this.table, view, belief, history);
    this.top = view.phase === "flip" ? view.topDiscard : NO_CARD;
    this.listed = 0;
    const dropGoesOut = this.rules.flipOnDrop === true && this.goOut !== 0;
    encoder.showLayout(this.keeping.open(dropGoesOut ? this.leaving : this.staying));
  }

  protected valueOfMove(move: Move, view: GolfView): number {
    const slot = slotOf(move);
    if (this.opening) return this.layout[(slot + COLUMNS_OF_SIX) % this.slots] === HIDDEN ? 0 : SAME_COLUMN;
    if (view.phase === "flip") return this.valueOfFlipping(slot);
    if (move === TAKE) return this.valueOfTaking(view.topDiscard);
    if (move === KNOCK) {
      this.encoder.showLayout(this.knock.open(this.leaving));
      return this.estimate(this.knock, this.showKept(view.topDiscard));
    }
    const { drawn, took } = view;
    if (!took) this.suppose(drawn);
    const value =
      move === DROP
        ? this.estimate(this.keeping, this.showKept(drawn))
        : this.valueOfSwapping(slot, drawn, this.odds.gain(slot, drawn), took);
    this.suppose(NO_CARD);
    return value;
  }

  protected meanOverDraws(): number {
    const { odds } = this;
    const { kinds } = odds;
    let sum = 0;
    for (let index = 0; index < kinds.length; index++) {
      const card = kinds[index];
      const copies = odds.copies(card);
      if (copies === 0) continue;
      this.suppose(card);
      sum += copies * this.valueOfHolding(card);
      this.suppose(NO_CARD);
    }
    return sum / odds.total;
  }

  protected showKept(top: Card): number {
    this.encoder.showPass(this.extra, top, this.myScore);
    return (this.utility.theirScore - this.myScore) / this.utility.swing;
  }

  protected countedGain(): number {
    return ((this.staying === PLAYING ? GAIN_KEPT : 1) * this.meanGain()) / this.utility.swing;
  }

  /** A knocker is expected to pay the penalty as often as the standing says that they are not the lowest. */
  protected override afterPenalty(standing: number, sum: InputSum): number {
    const { penalty } = this;
    if (penalty === 0 || sum.stage === PLAYING) return standing;
    const { swing } = this.utility;
    const opponents = this.rules.players - 1;
    const side = sum === this.knock ? 1 : -1;
    const knockerLead = (side * standing * swing - 0.5 - LOWEST_BELOW_FIELD[opponents]) / KNOCK_DOUBT;
    return standing - (penalty * normalCdf(-knockerLead) * (side === 1 ? 1 : -1 / opponents)) / swing;
  }

  private meanGain(): number {
    if (Number.isNaN(this.drawGain)) this.drawGain = this.odds.meanGain(this.layout);
    return this.drawGain;
  }

  /** Takes `card` out of the unseen cards, after putting back the one that was supposed before. */
  private suppose(card: Card): void {
    const { odds } = this;
    if (this.supposed !== NO_CARD) odds.suppose(this.supposed, 1);
    // A seat that misremembers may draw a card that it believes gone.
    this.supposed = card !== NO_CARD && odds.copies(card) > 0 ? card : NO_CARD;
    if (this.supposed !== NO_CARD) odds.suppose(card, -1);
  }

  private valueOfFlipping(slot: number): number {
    const { odds } = this;
    let sum = 0;
    for (const card of odds.kinds)
      sum += odds.copies(card) * this.valueOfSwapping(slot, card, odds.gain(slot, card), false);
    return sum / odds.total;
  }

  /** Bits by slot. It fills `gains`, and sets `mayDrop`. Going out can be right at any cost. */
  private swapsWorthTrying(card: Card, orDrop: boolean): number {
    const { gains, slots } = this;
    let swaps = this.leaving === this.staying ? 0 : this.goOut;
    let best = orDrop ? 0 : Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < slots; slot++) {
      gains[slot] = this.odds.gain(slot, card);
      if (gains[slot] > best && ((swaps >> slot) & 1) === 0) best = gains[slot];
    }
    const allowance = this.depth === 0 ? FOR_FACE_DOWN : 0;
    for (let slot = 0; slot < slots; slot++)
      swaps |= +(gains[slot] + (this.layout[slot] === HIDDEN ? allowance : 0) >= best - NEAR_BEST) << slot;
    this.mayDrop = best <= NEAR_BEST || this.rules.flipOnDrop === true;
    return swaps & ~this.twins;
  }

  private valueOfHolding(card: Card): number {
    const swapped = this.valueOfBestSwap(card, this.swapsWorthTrying(card, true), false);
    return this.mayDrop ? Math.max(swapped, this.estimate(this.keeping, this.showKept(card))) : swapped;
  }

  private valueOfTaking(card: Card): number {
    const swaps = this.swapsWorthTrying(card, false);
    const value = this.valueOfBestSwap(card, this.depth === 0 ? swaps : (1 << this.slots) - 1, true);
    if (!this.rules.returnDiscard) this.afterTaking = put(this.bestSlot);
    return value;
  }

  private valueOfBestSwap(card: Card, swaps: number, took: boolean): number {
    let best = Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < this.slots; slot++) {
      const value = (swaps >> slot) & 1 ? this.valueOfSwapping(slot, card, this.gains[slot], took) : best;
      if (value <= best) continue;
      best = value;
      this.bestSlot = slot;
    }
    return best;
  }

  private valueOfSwapping(slot: number, card: Card, gain: number, took: boolean): number {
    const { utility } = this;
    const score = this.myScore - gain;
    if (((this.listed >> slot) & 1) === 0) this.listSwap(slot);
    this.encoder.showSwap(this.extra, slot, card, score, took);
    return this.estimate(this.swaps[slot], (utility.theirScore - score) / utility.swing);
  }

  /** These inputs serve every card that may be drawn, so none is supposed. */
  private listSwap(slot: number): void {
    const { supposed, top } = this;
    const sum = this.swaps[slot].open((this.goOut >> slot) & 1 ? this.leaving : this.staying);
    this.suppose(NO_CARD);
    this.encoder.showSlot(sum, slot, top === NO_CARD ? this.layout[slot] : top);
    this.suppose(supposed);
    this.listed |= 1 << slot;
  }
}

export function loadGolfQFunction({ game, rules, weights }: Setup<GolfGame>): GolfQFunction {
  return new GolfQFunction(game.slots, rules, loadKernel(golfNetwork(game.slots), weights));
}

/** For a strategy's `prepare`: judges that use the weights in `setup`. */
export function golfJudges(setup: Setup<GolfGame>): QFunctionMaker<GolfView> {
  return judgesOf(loadGolfQFunction(setup));
}
