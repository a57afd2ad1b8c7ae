// Turns a Golf position into the small networks' features, in three parts: what a whole decision shares, what the
// moves into one slot share, and the rest.

import type { Accumulator } from "../../../ai/network/accumulator.js";
import { NO_INPUT } from "../../../ai/network/memory.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import { step } from "../../duel/ai/network.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History } from "../../duel/rules/history.js";
import { COLUMNS_OF_SIX } from "../rules/switches.js";
import type { GolfHabits, GolfView } from "../rules/view.js";
import * as F from "./features.js";
import { LayoutFeatures } from "./layout-features.js";
import type { GolfMatchUtility } from "./match-utility.js";
import type { GolfOdds } from "./odds.js";
import { GolfOpponentModel } from "./opponent-model.js";

/** Steps for each point of a score and of a habit, and the mean of the unseen cards at the first step. */
const SCALES = {
  4: { score: 1, mean: 4.5, form: 1 / 2 },
  6: { score: 1 / 2, mean: 6, form: 1 / 4 },
};
const LOWEST_SCORE = -3;
const STEPS_PER_MEAN_POINT = 4;
const STEPS_PER_PROSPECT = 4;
const STEPS_PER_LEAD = 2;

export class GolfEncoder {
  protected readonly opponent: GolfOpponentModel;
  private readonly faceUp: boolean;
  private readonly scales: (typeof SCALES)[4];
  protected readonly levelOf: Uint8Array;
  protected readonly mine: LayoutFeatures;
  protected readonly theirs: LayoutFeatures;
  protected myLayout: readonly Card[] = [];
  protected theirLayout: readonly Card[] = [];
  protected theirScore = 0;
  private stepsPerProspect = 0;
  /** My layout with a swap supposed. */
  protected readonly swapped: LayoutFeatures;
  /** Six cards: by slot, the prospects of the other two columns. */
  private readonly otherProspects = new Float64Array(2 * COLUMNS_OF_SIX);

  constructor(
    protected readonly odds: GolfOdds,
    protected readonly utility: GolfMatchUtility,
  ) {
    this.faceUp = odds.scorer.slots === 6;
    this.scales = SCALES[odds.scorer.slots];
    this.levelOf = F.levelsOf(odds);
    this.opponent = new GolfOpponentModel(this.levelOf);
    this.mine = new LayoutFeatures(odds, this.levelOf);
    this.theirs = new LayoutFeatures(odds, this.levelOf);
    this.swapped = new LayoutFeatures(odds, this.levelOf);
  }

  showTable(
    sum: Accumulator,
    view: GolfView,
    belief: KnownCards,
    history: History<GolfHabits>,
    theirScore: number,
  ): void {
    const { utility, scales } = this;
    this.myLayout = belief.mine;
    this.theirLayout = belief.theirs;
    this.theirScore = theirScore;
    this.stepsPerProspect = STEPS_PER_PROSPECT / this.odds.total;
    this.mine.trace(belief.mine);
    this.theirs.trace(belief.theirs);
    const lead = step(utility.lead * STEPS_PER_LEAD + F.LEAD_STEPS / 2, F.LEAD_STEPS);
    sum.clear();
    sum.add(F.TURN + step(view.turn, F.TURN_STEPS));
    sum.add(F.MATCH_SCORE + step(utility.roundsAfter, F.ROUND_STEPS) * F.LEAD_STEPS + lead);
    sum.add(
      F.UNSEEN_MEAN + step((this.odds.points(HIDDEN) - scales.mean) * STEPS_PER_MEAN_POINT, F.SMALL_STEPS),
    );
    sum.add(F.THEIR_FORM + habit(view.theirTotal * scales.form, view.round - 1, 0));
    sum.add(F.THEIR_SCORE + this.scoreStep(theirScore));
    if (this.faceUp) this.showOpenLayout(sum, history.habits);
    else this.showOpponent(sum, history);
  }

  /** How many of my cards I would not know after a swap in `slot`. */
  faceDownAfter(slot: number): number {
    return this.mine.faceDown - +(this.myLayout[slot] === HIDDEN);
  }

  /** What all the turns share that change the card in `slot`, and leave `top` on the discards. */
  showSlot(sum: Accumulator, slot: number, top: Card): void {
    const { myLayout, mine } = this;
    sum.add(this.faceDownFeature(this.faceDownAfter(slot)));
    sum.add(this.discardFeature(top));
    sum.add(this.discardGainFeature(top));
    if (!this.faceUp) return;
    const column = slot % COLUMNS_OF_SIX;
    for (let other = 0; other < COLUMNS_OF_SIX; other++) {
      if (other !== column) sum.add(F.MY_LINE + mine.line(other, other + COLUMNS_OF_SIX));
    }
    const paired = mine.levels[slot] === F.PAIRED;
    const prospects = paired ? 0 : mine.prospectsOf(myLayout[column], myLayout[column + COLUMNS_OF_SIX]);
    this.otherProspects[slot] = mine.prospects - prospects;
  }

  /** `score` is the likely score with `card` in `slot`. */
  showSwap(extra: Int32Array, slot: number, card: Card, score: number, _took: boolean): void {
    const { myLayout, swapped, levelOf } = this;
    if (this.faceUp) {
      const partner = myLayout[slot < COLUMNS_OF_SIX ? slot + COLUMNS_OF_SIX : slot - COLUMNS_OF_SIX];
      const paired = this.odds.scorer.alike(card, partner);
      this.showScore(
        extra,
        score,
        this.otherProspects[slot] + (paired ? 0 : swapped.prospectsOf(card, partner)),
      );
      extra[3] =
        F.MY_LINE + (paired ? F.lineOf(F.PAIRED, F.PAIRED) : F.lineOf(levelOf[card], levelOf[partner]));
      extra[4] = extra[5] = NO_INPUT;
      return;
    }
    // In a square, a pair that is made or broken changes the lines that do not touch the slot too.
    swapped.traceSquare(
      slot === 0 ? card : myLayout[0],
      slot === 1 ? card : myLayout[1],
      slot === 2 ? card : myLayout[2],
      slot === 3 ? card : myLayout[3],
    );
    this.showScore(extra, score, swapped.prospects);
    extra[2] = F.MY_LINE + swapped.line(0, 1);
    extra[3] = F.MY_LINE + swapped.line(2, 3);
    extra[4] = F.MY_LINE + swapped.line(0, 2);
    extra[5] = F.MY_LINE + swapped.line(1, 3);
  }

  /** What the turns that leave my layout as it is share, but for `flips` cards still to be turned up. */
  showLayout(sum: Accumulator, flips: number): void {
    const { lines } = this.odds;
    sum.add(this.faceDownFeature(this.mine.faceDown - flips));
    for (let end = 0; end < lines.length; end += 2)
      sum.add(F.MY_LINE + this.mine.line(lines[end], lines[end + 1]));
  }

  /** The rest of such a turn, which leaves `top` on the discards. */
  showPass(extra: Int32Array, top: Card, score: number): void {
    this.showScore(extra, score, this.mine.prospects);
    extra[3] = this.discardFeature(top);
    extra[4] = this.discardGainFeature(top);
    extra[5] = NO_INPUT;
  }

  private showScore(extra: Int32Array, score: number, prospects: number): void {
    const margin = this.theirScore - score;
    extra[0] = F.MY_SCORE + this.scoreStep(score);
    extra[1] = F.MY_PROSPECTS + step(prospects * this.stepsPerProspect, F.SCORE_STEPS);
    extra[2] = this.faceUp ? F.MARGIN + step((margin + F.SCORE_STEPS) / 2, F.SCORE_STEPS) : NO_INPUT;
  }

  private showOpenLayout(sum: Accumulator, habits: GolfHabits): void {
    const { theirs } = this;
    for (let column = 0; column < COLUMNS_OF_SIX; column++)
      sum.add(F.THEIR_LINE + theirs.line(column, column + COLUMNS_OF_SIX));
    sum.add(F.THEIR_PROSPECTS + step(theirs.prospects * this.stepsPerProspect, F.SCORE_STEPS));
    sum.add(
      F.THEIR_FINISHES + habit(habits.marginWhenOut * this.scales.form, habits.timesOut, F.SMALL_STEPS / 2),
    );
  }

  private showOpponent(sum: Accumulator, { turns, habits }: History<GolfHabits>): void {
    const { opponent, theirLayout } = this;
    opponent.read(turns);
    for (let slot = 0; slot < theirLayout.length; slot++) {
      const origin = opponent.origin[slot];
      if (theirLayout[slot] !== HIDDEN) sum.add(F.THEIR_CARD + this.theirs.levels[slot]);
      else {
        sum.add(F.THEIR_CEILING + origin * F.LEVELS + opponent.ceiling[slot]);
        sum.add(F.THEIR_CARD_AGE + origin * F.SMALL_STEPS + step(opponent.age[slot], F.SMALL_STEPS));
      }
    }
    sum.add(F.LOWEST_DROPPED + opponent.lowestDropped);
    sum.add(F.LOWEST_PASSED + opponent.lowestPassed);
    sum.add(F.THEIR_KNOCKS + habit(habits.pointsWhenOut * this.scales.form, habits.timesOut, 1));
  }

  private faceDownFeature(mine: number): number {
    return F.FACE_DOWN + step(mine, F.DOWN_STEPS) * F.DOWN_STEPS + step(this.theirs.faceDown, F.DOWN_STEPS);
  }

  private discardFeature(card: Card): number {
    const { theirLayout } = this;
    const { levels } = this.theirs;
    for (let slot = 0; slot < theirLayout.length; slot++) {
      const pairs = this.odds.scorer.alike(card, theirLayout[slot]) && levels[slot] !== F.PAIRED;
      if (pairs) return F.DISCARD + F.LEVELS + this.levelOf[card];
    }
    return F.DISCARD + this.levelOf[card];
  }

  /** With four cards too little of the opponent's layout is known for this to pay. */
  private discardGainFeature(card: Card): number {
    if (!this.faceUp) return F.DISCARD_GAIN;
    const { theirLayout } = this;
    const { scorer } = this.odds;
    const gain = scorer.bestGain(theirLayout, card);
    return F.DISCARD_GAIN + step(gain / scorer.scale, F.SCORE_STEPS);
  }

  private scoreStep(score: number): number {
    return step((score - LOWEST_SCORE) * this.scales.score + 0.5, F.SCORE_STEPS);
  }
}

/** A mean over earlier rounds as one of `SMALL_STEPS`, or one more than those if there were no such rounds. */
function habit(total: number, times: number, stepOfZero: number): number {
  return times === 0 ? F.SMALL_STEPS : step(total / times + stepOfZero, F.SMALL_STEPS);
}
