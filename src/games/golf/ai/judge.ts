// Values Golf's moves by the position after the turn. A draw is worth the mean, over the unseen cards, of the
// best thing to do with each.

import { Accumulator } from "../../../ai/network/accumulator.js";
import type { Kernel } from "../../../ai/network/kernel.js";
import { loadKernel } from "../../../ai/network/weights.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import type { GameEvent } from "../../../core/events.js";
import type { Move } from "../../../core/game.js";
import type { Setup } from "../../../core/strategy.js";
import { type JudgeMaker, NetworkJudge } from "../../duel/ai/judge.js";
import { FINAL, GONE_OUT, PLAYING, StageSum } from "../../duel/ai/network.js";
import type { Belief } from "../../duel/rules/belief.js";
import { DROP, KNOCK, STOCK, slotOf, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import { COLUMNS_OF_SIX, type GolfRules, type Slots } from "../rules/rules.js";
import type { GolfView } from "../rules/view.js";
import { golfNetwork } from "./features.js";
import { GolfOdds } from "./odds.js";
import { GolfPicture } from "./picture.js";
import { GolfStakes } from "./stakes.js";

/** When it weighs a draw, it tries only what gains within this many points of the best plain swap. */
const NEAR_BEST = 3;
/** Opening two columns gives two cards to pair, so a second card of one column is worth a little less. */
const SAME_COLUMN = -0.05;
/** Nobody would be surprised by a knock on this score. */
const FAIR_KNOCK = 10;

export class GolfJudge extends NetworkJudge<GolfView> {
  private readonly odds: GolfOdds;
  private readonly picture: GolfPicture;
  private readonly stakes: GolfStakes;
  private readonly table: Accumulator;
  /** The table's features with those of a swap in each slot, of a drop and of a knock. */
  private readonly swaps: StageSum[];
  private readonly drop: StageSum;
  private readonly knock: StageSum;
  private readonly gains: Float64Array;
  private myScore = 0;
  private theirScore = 0;

  constructor(
    private readonly slots: Slots,
    private readonly rules: GolfRules,
    kernel: Kernel,
  ) {
    super();
    this.odds = new GolfOdds(slots, rules);
    this.stakes = new GolfStakes(slots, rules, this.payoffs);
    this.picture = new GolfPicture(this.odds, this.stakes);
    this.table = new Accumulator(kernel);
    this.swaps = Array.from({ length: slots }, () => new StageSum(kernel, this.table));
    this.drop = new StageSum(kernel, this.table);
    this.knock = new StageSum(kernel, this.table);
    this.gains = new Float64Array(slots);
  }

  reset(): this {
    this.picture.tells.reset();
    return this;
  }

  observe(event: GameEvent): void {
    this.picture.tells.observe(event);
  }

  valueOfResult(mine: number, theirs: number): number {
    return this.stakes.result.of((theirs - mine) / this.stakes.swing);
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

  protected survey(view: GolfView, belief: Belief): void {
    if (view.phase === "flip") return;
    const { slots, odds, picture } = this;
    odds.count(belief, view.stockSize);
    this.theirScore = odds.study(belief.theirs);
    this.myScore = odds.study(belief.mine);
    this.stakes.set(view);
    picture.showTable(this.table, view, belief, this.theirScore);

    const endsAnyway = view.lastTurn || view.turn + 1 === this.rules.turnLimit;
    const staying = endsAnyway ? FINAL : PLAYING;
    const goingOut = endsAnyway || (slots === 6 && !this.rules.lastTurn) ? FINAL : GONE_OUT;
    for (let slot = 0; slot < slots; slot++) {
      const opensLayout = slots === 6 && picture.faceDownAfter(slot) === 0;
      picture.showSlot(this.swaps[slot].open(opensLayout ? goingOut : staying), slot);
    }
    picture.showLayout(this.drop.open(staying));
    if (view.mayKnock) picture.showLayout(this.knock.open(goingOut));
  }

  protected valueOfMove(move: Move, view: GolfView): number {
    if (view.phase === "flip") {
      return view.mine[(slotOf(move) + COLUMNS_OF_SIX) % this.slots] === HIDDEN ? 0 : SAME_COLUMN;
    }
    if (move === STOCK) return this.valueOfDrawing();
    if (move === TAKE) return this.valueOfTaking(view.topDiscard);
    if (move === DROP) return this.valueOfPassing(this.drop, view.drawn);
    if (move === KNOCK) return this.valueOfPassing(this.knock, view.topDiscard);
    return this.valueOfSwapping(slotOf(move), view.drawn, this.odds.gain(slotOf(move), view.drawn));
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
    const { slots, gains, swaps, drop } = this;
    let bestGain = 0;
    for (let slot = 0; slot < slots; slot++) {
      gains[slot] = this.odds.gain(slot, card);
      if (gains[slot] > bestGain && swaps[slot].stage === drop.stage) bestGain = gains[slot];
    }
    const leastGain = bestGain - NEAR_BEST;
    let best = leastGain <= 0 ? this.valueOfPassing(drop, card) : Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < slots; slot++) {
      // Going out can be right at any cost.
      if (gains[slot] < leastGain && swaps[slot].stage === drop.stage) continue;
      best = Math.max(best, this.valueOfSwapping(slot, card, gains[slot]));
    }
    return best;
  }

  private valueOfTaking(card: Card): number {
    let best = Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < this.slots; slot++) {
      best = Math.max(best, this.valueOfSwapping(slot, card, this.odds.gain(slot, card)));
    }
    return best;
  }

  private valueOfPassing(option: StageSum, top: Card): number {
    this.picture.showPass(this.extra, top, this.myScore);
    return this.estimate(option, (this.theirScore - this.myScore) / this.stakes.swing);
  }

  private valueOfSwapping(slot: number, card: Card, gain: number): number {
    const option = this.swaps[slot];
    const score = this.myScore - gain;
    this.picture.showSwap(this.extra, slot, card, score);
    return this.estimate(option, (this.theirScore - score) / this.stakes.swing);
  }
}

/** For a strategy's `prepare`: judges that use the weights in `setup`. */
export function golfJudges({ game, rules, weights }: Setup<GolfGame>): JudgeMaker<GolfView> {
  const judge = new GolfJudge(game.slots, rules, loadKernel(golfNetwork(game.slots), weights));
  return () => judge.reset();
}
