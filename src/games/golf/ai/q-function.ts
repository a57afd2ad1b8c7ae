// Values Golf's moves by the position after the turn. A draw is worth the mean, over the unseen cards, of the
// best thing to do with each.

import { Accumulator } from "../../../ai/network/accumulator.js";
import type { Kernel } from "../../../ai/network/kernel.js";
import { loadKernel } from "../../../ai/network/weights.js";
import { normalCdf } from "../../../ai/normal.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { Setup } from "../../../core/strategy.js";
import { FINAL, GONE_OUT, networkFor, PLAYING, type Stage, StageSum } from "../../duel/ai/network.js";
import { NetworkQFunction, type QFunctionMaker } from "../../duel/ai/q-function.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History } from "../../duel/rules/history.js";
import { DROP, KNOCK, STOCK, slotOf, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { COLUMNS_OF_SIX, type GolfRules, type Slots } from "../rules/switches.js";
import { GolfLog } from "../rules/tracker.js";
import { type GolfHabits, type GolfView, isHidden, openingFlipsLeft } from "../rules/view.js";
import type { GolfEncoder } from "./encoder.js";
import { GolfMatchUtility } from "./match-utility.js";
import { type GolfNetwork, golfNetworks } from "./networks.js";
import { GolfOdds } from "./odds.js";

/** When it weighs a draw, it tries only what gains within this many points of the best plain swap. */
const NEAR_BEST = 3;
/** Opening two columns gives two cards to pair, so a second card of one column is worth a little less. */
const SAME_COLUMN = -0.05;
/** Nobody would be surprised by a knock on this score. */
const FAIR_KNOCK = 10;
/** About how much of a lead in the opening cards is left at the end of the round. */
const OPENING_LEAD_KEPT = 0.3;
/** How many points either way a knocker cannot be sure of being lower. */
const KNOCK_DOUBT = 4;

export class GolfQFunction extends NetworkQFunction<GolfView, GolfHabits> {
  private readonly odds: GolfOdds;
  private readonly encoder: GolfEncoder;
  private readonly utility: GolfMatchUtility;
  private readonly table: Accumulator;
  /** The table's features with those of a swap in each slot, of a drop and of a knock. */
  private readonly swaps: StageSum[];
  private readonly drop: StageSum;
  private readonly knock: StageSum;
  private readonly gains: Float64Array;
  /** The stage after a turn that does not go out. */
  private staying: Stage = PLAYING;
  private opening = false;
  private layout: readonly Card[] = [];
  private myScore = 0;
  private theirScore = 0;

  constructor(
    private readonly slots: Slots,
    private readonly rules: GolfRules,
    network: GolfNetwork,
    kernel: Kernel,
  ) {
    super(network, () => new GolfLog(slots));
    this.odds = new GolfOdds(slots, rules);
    this.utility = new GolfMatchUtility(slots, rules, this.curves);
    this.encoder = new network.Encoder(this.odds, this.utility);
    this.table = new Accumulator(kernel);
    this.swaps = Array.from({ length: slots }, () => new StageSum(kernel, this.table));
    this.drop = new StageSum(kernel, this.table);
    this.knock = new StageSum(kernel, this.table);
    this.gains = new Float64Array(slots);
  }

  chanceOf(value: number, view: GolfView): number {
    if (!this.opening) return this.utility.chanceOf(value, view.turn % 2 === 0);
    const { utility } = this;
    const starts = view.theirs.every(isHidden);
    const lead = OPENING_LEAD_KEPT * (this.theirScore - this.myScore) + (starts ? 1 : -1) * utility.odds.edge;
    return utility.chanceOf(this.curves[PLAYING].of(lead / utility.swing + value), starts);
  }

  valueOfResult(mine: number, theirs: number): number {
    return this.utility.result.of((theirs - mine) / this.utility.swing);
  }

  waste(move: Move, view: GolfView): number {
    if (view.phase === "flip" || move === STOCK || move === DROP) return 0;
    if (move === KNOCK) return this.myScore - FAIR_KNOCK;
    if (move !== TAKE) return -this.odds.gain(slotOf(move), view.drawn);
    let least = Number.POSITIVE_INFINITY;
    for (let slot = 0; slot < this.slots; slot++)
      least = Math.min(least, -this.odds.gain(slot, view.topDiscard));
    return least;
  }

  protected prepare(view: GolfView, belief: KnownCards, history: History<GolfHabits>): void {
    const { slots, odds, encoder, rules } = this;
    odds.count(belief, view.stockSize);
    this.theirScore = odds.study(belief.theirs);
    this.myScore = odds.study(belief.mine);
    this.utility.set(view);
    this.layout = belief.mine;
    this.opening = view.phase === "flip" && openingFlipsLeft(belief.mine) > 0;
    if (this.opening) return;
    encoder.showTable(this.table, view, belief, history, this.theirScore);

    const endsAnyway = view.lastTurn || view.turn + 1 === rules.turnLimit;
    const staying = endsAnyway ? FINAL : PLAYING;
    const goingOut = endsAnyway || (slots === 6 && !rules.lastTurn) ? FINAL : GONE_OUT;
    let dropGoesOut = false;
    for (let slot = 0; slot < slots; slot++) {
      const opensLayout = slots === 6 && encoder.faceDownAfter(slot) === 0;
      const top = view.phase === "flip" ? view.topDiscard : belief.mine[slot];
      encoder.showSlot(this.swaps[slot].open(opensLayout ? goingOut : staying), slot, top);
      dropGoesOut ||= opensLayout && rules.flipOnDrop === true;
    }
    this.staying = staying;
    encoder.showLayout(this.drop.open(dropGoesOut ? goingOut : staying), rules.flipOnDrop ? 1 : 0);
    if (view.mayKnock) encoder.showLayout(this.knock.open(goingOut), 0);
  }

  protected valueOfMove(move: Move, view: GolfView): number {
    const slot = slotOf(move);
    if (this.opening) return this.layout[(slot + COLUMNS_OF_SIX) % this.slots] === HIDDEN ? 0 : SAME_COLUMN;
    if (view.phase === "flip") return this.valueOfFlipping(slot);
    if (move === STOCK) return this.valueOfDrawing() + this.drawBias(view);
    if (move === TAKE) return this.valueOfTaking(view.topDiscard);
    if (move === DROP) return this.valueOfPassing(this.drop, view.drawn);
    if (move === KNOCK) return this.valueOfPassing(this.knock, view.topDiscard);
    return this.valueOfSwapping(slot, view.drawn, this.odds.gain(slot, view.drawn), view.took);
  }

  protected showBeforeDraw(view: GolfView): StageSum {
    this.encoder.showPass(this.extra, view.topDiscard, this.myScore);
    return this.drop;
  }

  /** Under `knockPenalty`, the knocker is expected to pay it as often as the standing says that they are not lower. */
  protected override afterPenalty(standing: number, sum: StageSum): number {
    const { knockPenalty = 0 } = this.rules;
    if (knockPenalty === 0 || sum.stage === PLAYING) return standing;
    const { swing } = this.utility;
    const side = sum === this.knock ? 1 : -1;
    const knockerLead = (side * standing * swing - 0.5) / KNOCK_DOUBT;
    return standing - (side * knockPenalty * normalCdf(-knockerLead)) / swing;
  }

  private valueOfFlipping(slot: number): number {
    const { odds } = this;
    let sum = 0;
    for (const card of odds.kinds)
      sum += odds.copies(card) * this.valueOfSwapping(slot, card, odds.gain(slot, card), false);
    return sum / odds.total;
  }

  private valueOfDrawing(): number {
    const { odds } = this;
    const { kinds } = odds;
    let sum = 0;
    for (let index = 0; index < kinds.length; index++) {
      const card = kinds[index];
      const copies = odds.copies(card);
      if (copies === 0) continue;
      odds.suppose(card, -1);
      sum += copies * this.valueOfHolding(card);
      odds.suppose(card, 1);
    }
    return sum / odds.total;
  }

  private valueOfHolding(card: Card): number {
    const { slots, gains, swaps, drop, staying } = this;
    let bestGain = 0;
    for (let slot = 0; slot < slots; slot++) {
      gains[slot] = this.odds.gain(slot, card);
      if (gains[slot] > bestGain && swaps[slot].stage === staying) bestGain = gains[slot];
    }
    const leastGain = bestGain - NEAR_BEST;
    let best =
      leastGain <= 0 || this.rules.flipOnDrop ? this.valueOfPassing(drop, card) : Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < slots; slot++) {
      // Going out can be right at any cost.
      if (gains[slot] < leastGain && swaps[slot].stage === staying) continue;
      best = Math.max(best, this.valueOfSwapping(slot, card, gains[slot], false));
    }
    return best;
  }

  private valueOfTaking(card: Card): number {
    let best = Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < this.slots; slot++) {
      best = Math.max(best, this.valueOfSwapping(slot, card, this.odds.gain(slot, card), true));
    }
    return best;
  }

  private valueOfPassing(option: StageSum, top: Card): number {
    this.encoder.showPass(this.extra, top, this.myScore);
    return this.estimate(option, (this.theirScore - this.myScore) / this.utility.swing);
  }

  private valueOfSwapping(slot: number, card: Card, gain: number, took: boolean): number {
    const option = this.swaps[slot];
    const score = this.myScore - gain;
    this.encoder.showSwap(this.extra, slot, card, score, took);
    return this.estimate(option, (this.theirScore - score) / this.utility.swing);
  }
}

export function loadGolfQFunction({ game, rules, weights }: Setup<GolfGame>): GolfQFunction {
  const network = networkFor(golfNetworks(game.slots), weights);
  return new GolfQFunction(game.slots, rules, network, loadKernel(network.shape, weights));
}

/** For a strategy's `prepare`: Q-functions that use the weights in `setup`. */
export function golfJudges(setup: Setup<GolfGame>): QFunctionMaker<GolfView> {
  const qFunction = loadGolfQFunction(setup);
  return () => qFunction.reset();
}
