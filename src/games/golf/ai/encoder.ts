// Turns a Golf position into the network's inputs, in three parts: what a whole turn shares, what the moves into one
// slot share, and the rest. The next player is shown in full, since they get the discard, and the others in outline.
import type { Accumulator } from "../../../ai/network/accumulator.js";
import { NO_INPUT } from "../../../ai/network/memory.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import { step } from "../../duel/ai/network.js";
import { type RuleMarks, TableInputs, turnForTwo } from "../../duel/ai/table-inputs.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History } from "../../duel/rules/history.js";
import { decksOf, type GolfRules } from "../rules/switches.js";
import type { GolfHabits, GolfView } from "../rules/view.js";
import * as F from "./features.js";
import { LayoutFeatures } from "./layout-features.js";
import type { GolfMatchUtility } from "./match-utility.js";
import type { GolfOdds } from "./odds.js";

/** What sets one kind of Golf's inputs apart. */
export interface Scales {
  /** Steps for each point of a score and of a habit, and the mean of the unseen cards at the first step. */
  readonly score: number;
  readonly form: number;
  readonly mean: number;
  /** Where the inputs for the rules and the size of the table start. */
  readonly firstTableInput: number;
  readonly marks: RuleMarks;
}

const LOWEST_SCORE = -3;
const STEPS_PER_MEAN_POINT = 4;
const STEPS_PER_PROSPECT = 4;
const STEPS_PER_LEAD = 2;
/** The most points of a low card, and the fewest of a high one. */
const LOW = 2;
const HIGH = 9;

export abstract class GolfEncoder {
  protected readonly levelOf: Uint8Array;
  protected readonly mine: LayoutFeatures;
  /** The next player's layout. */
  protected readonly theirs: LayoutFeatures;
  protected myLayout: readonly Card[] = [];
  protected theirLayout: readonly Card[] = [];
  /** How many cards a drop turns up. */
  protected readonly flips: number;
  private readonly tableInputs: TableInputs;
  private readonly decks: number;
  private stepsPerProspect = 0;

  constructor(
    private readonly scales: Scales,
    rules: GolfRules,
    protected readonly odds: GolfOdds,
    protected readonly utility: GolfMatchUtility,
  ) {
    this.decks = decksOf(rules);
    this.flips = rules.flipOnDrop ? 1 : 0;
    this.tableInputs = new TableInputs(scales.firstTableInput, scales.marks, { ...rules, decks: this.decks });
    this.levelOf = F.levelsOf(odds);
    this.mine = new LayoutFeatures(odds, this.levelOf);
    this.theirs = new LayoutFeatures(odds, this.levelOf);
  }

  /** What all the turns share that change the card in `slot`, and leave `top` on the discards. */
  abstract showSlot(sum: Accumulator, slot: number, top: Card): void;
  /** The rest of such a turn. `score` is the likely score with `card` in `slot`. */
  abstract showSwap(extra: Int32Array, slot: number, card: Card, score: number, took: boolean): void;
  /** The rest of a turn that leaves my layout as it is, and `top` on the discards. */
  abstract showPass(extra: Int32Array, top: Card, score: number): void;
  protected abstract showMyCards(sum: Accumulator): void;
  protected abstract showOpponents(
    sum: Accumulator,
    view: GolfView,
    belief: KnownCards,
    history: History<GolfHabits>,
  ): void;

  showTable(sum: Accumulator, view: GolfView, belief: KnownCards, history: History<GolfHabits>): void {
    const { utility, scales, odds } = this;
    const { round, opponents, totals } = view;
    this.myLayout = belief.mine;
    this.theirLayout = belief.theirs;
    this.stepsPerProspect = STEPS_PER_PROSPECT / odds.total;
    this.mine.trace(belief.mine);
    this.theirs.trace(belief.theirs);
    const lead = step(utility.lead * STEPS_PER_LEAD + F.LEAD_STEPS / 2, F.LEAD_STEPS);
    let theirTotals = 0;
    for (let index = 0; index < opponents.length; index++) theirTotals += totals[opponents[index]];
    sum.clear();
    this.tableInputs.show(sum, view);
    sum.add(F.TURN + step(turnForTwo(view), F.TURN_STEPS));
    sum.add(F.MATCH_SCORE + step(utility.roundsAfter, F.ROUND_STEPS) * F.LEAD_STEPS + lead);
    sum.add(F.UNSEEN_MEAN + step((odds.points(HIDDEN) - scales.mean) * STEPS_PER_MEAN_POINT, F.SMALL_STEPS));
    sum.add(F.THEIR_FORM + this.habit(theirTotals, (round - 1) * opponents.length, 0));
    sum.add(F.THEIR_SCORE + this.scoreStep(utility.theirScore));
    if (round > 1) {
      const outs = step((F.OUT_STEPS * history.habits.timesOut) / (round - 1), F.OUT_STEPS);
      sum.add(F.THEIR_OUTS + (round > 3 ? F.OUT_STEPS : 0) + outs);
    }
    this.showUnseen(sum);
    this.showOpponents(sum, view, belief, history);
  }

  /** How many of my cards I would not know after a swap in `slot`. */
  faceDownAfter(slot: number): number {
    return this.mine.faceDown - +(this.myLayout[slot] === HIDDEN);
  }

  /** What the turns that leave my layout as it is share. */
  showLayout(sum: Accumulator): void {
    const { lines } = this.odds;
    sum.add(this.faceDownFeature(this.mine.faceDown - this.flips));
    for (let end = 0; end < lines.length; end += 2)
      sum.add(F.MY_LINE + this.mine.line(lines[end], lines[end + 1]));
    this.showMyCards(sum);
  }

  /** Fills the first three of `extra`. The margin counts only in the last round, at `perStep` points a step. */
  protected showScore(
    extra: Int32Array,
    score: number,
    prospects: number,
    margin: number,
    perStep: number,
  ): void {
    const { roundsAfter, points } = this.utility;
    extra[0] = F.MY_SCORE + this.scoreStep(score);
    extra[1] = F.MY_PROSPECTS + this.prospectStep(prospects);
    extra[2] =
      roundsAfter > 0
        ? NO_INPUT
        : F.MATCH_MARGIN + step((points + margin) / perStep + F.MATCH_MARGIN_STEPS / 2, F.MATCH_MARGIN_STEPS);
  }

  protected faceDownFeature(mine: number): number {
    return F.FACE_DOWN + step(mine, F.DOWN_STEPS) * F.DOWN_STEPS + step(this.theirs.faceDown, F.DOWN_STEPS);
  }

  protected discardFeature(card: Card): number {
    const { theirLayout } = this;
    const { levels } = this.theirs;
    for (let slot = 0; slot < theirLayout.length; slot++) {
      const pairs = this.odds.scorer.alike(card, theirLayout[slot]) && levels[slot] !== F.PAIRED;
      if (pairs) return F.DISCARD + F.LEVELS + this.levelOf[card];
    }
    return F.DISCARD + this.levelOf[card];
  }

  protected prospectStep(prospects: number): number {
    return step(prospects * this.stepsPerProspect, F.SCORE_STEPS);
  }

  /** A known card by its level and its unseen copies. */
  protected cardStep(card: Card): number {
    const copies = (this.odds.copies(card) + this.decks - 1) >> (this.decks - 1);
    return this.levelOf[card] * F.COPY_STEPS + Math.min(F.COPY_STEPS - 1, copies);
  }

  /** For the opponent at `index` in the order of play. */
  protected threatStep(index: number): number {
    return step(this.utility.threats[index] * (F.THREAT_STEPS + 2), F.THREAT_STEPS);
  }

  /** A mean of points over earlier rounds as one of `SMALL_STEPS`, or one more than those if there were no such rounds. */
  protected habit(points: number, times: number, stepOfZero: number): number {
    return times === 0
      ? F.SMALL_STEPS
      : step((points * this.scales.form) / times + stepOfZero, F.SMALL_STEPS);
  }

  private showUnseen(sum: Accumulator): void {
    const { odds } = this;
    const { kinds } = odds;
    let low = 0;
    let high = 0;
    for (let index = 0; index < kinds.length; index++) {
      const points = odds.points(kinds[index]);
      if (points <= LOW) low += odds.copies(kinds[index]);
      else if (points >= HIGH) high += odds.copies(kinds[index]);
    }
    sum.add(F.LOW_SHARE + shareStep(low / odds.total));
    sum.add(F.HIGH_SHARE + shareStep(high / odds.total));
  }

  private scoreStep(score: number): number {
    return step((score - LOWEST_SCORE) * this.scales.score + 0.5, F.SCORE_STEPS);
  }
}

/** Steps of 4% from 10%. */
function shareStep(share: number): number {
  return step((share - 0.1) * 25, F.SHARE_STEPS);
}
