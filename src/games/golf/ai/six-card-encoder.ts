// What the network of six-card Golf is shown: each card that can still be paired, and the race to go out.
import type { Accumulator } from "../../../ai/network/accumulator.js";
import { NO_INPUT } from "../../../ai/network/memory.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import { duelNetwork, MOST_PLAYERS, STAGES, step } from "../../duel/ai/network.js";
import { countTableInputs, type RuleMarks } from "../../duel/ai/table-inputs.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History } from "../../duel/rules/history.js";
import { COLUMNS_OF_SIX, type GolfRules } from "../rules/switches.js";
import type { GolfHabits, GolfView } from "../rules/view.js";
import { GolfEncoder } from "./encoder.js";
import * as F from "./features.js";
import type { GolfMatchUtility } from "./match-utility.js";
import type { GolfOdds } from "./odds.js";

const { PAIRED, SMALL_STEPS, THREAT_STEPS, DOWN_STEPS } = F;
const SLOTS = 2 * COLUMNS_OF_SIX;
/** By level, the class of the other card of a column: low, middling, high or face down. */
const PARTNER_CLASS = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 3];
const PARTNER_CLASSES = 4;
const CARD_STEPS = F.CARD_LEVELS * F.COPY_STEPS * PARTNER_CLASSES;
/** Face-down cards: at most one, two, or more. */
const RACE_STEPS = 3;
const MARGIN_STEPS = 33;
const POINTS_PER_MARGIN_STEP = 2;
const GAIN_STEPS = 20;
const RIVAL_STEPS = 9;
const POINTS_PER_RIVAL_STEP = 6;

const THEIR_LINE = F.SHARED_END;
const THEIR_PROSPECTS = THEIR_LINE + F.LEVEL_PAIRS;
const MARGIN = THEIR_PROSPECTS + F.SCORE_STEPS;
const THEIR_FINISHES = MARGIN + F.SCORE_STEPS;
const FIRST_VERSION = THEIR_FINISHES + SMALL_STEPS + 1;

/** A face-up card that is not paired. Mine are apart if the next player needs the same rank. */
const MY_CARD = F.LATER_OWN;
const THEIR_CARD = MY_CARD + 2 * CARD_STEPS;
const THEIR_DRAW_GAIN = THEIR_CARD + CARD_STEPS;
/** What the top discard would gain the next player on a face-down card, by how many they have. */
const FILL_GAIN = THEIR_DRAW_GAIN + GAIN_STEPS;
/** My lead in the round, by my face-down cards and the fewest that an opponent has. */
const RACE = FILL_GAIN + RACE_STEPS * (GAIN_STEPS + 1);
/** My lead if the next player goes out with the top discard. */
const THREAT = RACE + RACE_STEPS * RACE_STEPS * MARGIN_STEPS;
const SECOND_VERSION = THREAT + MARGIN_STEPS;

// For each opponent of several, by their face-down cards.
/** Their likely score against the other opponents'. */
const RIVAL_SCORE = SECOND_VERSION;
/** Their threat, by what a draw is likely to gain them. */
const RIVAL_THREAT = RIVAL_SCORE + DOWN_STEPS * RIVAL_STEPS;
/** How soon after me they play. */
const RIVAL_PLACE = RIVAL_THREAT + DOWN_STEPS * THREAT_STEPS * SMALL_STEPS;
const NEXT_THREAT = RIVAL_PLACE + DOWN_STEPS * MOST_PLAYERS;
const TABLE_INPUTS = NEXT_THREAT + THREAT_STEPS;

const MARKS: RuleMarks = {
  ...F.RULE_MARKS,
  courtValue: [20, 17, 14, 11, 10],
  lastTurn: [false, true],
  returnDiscard: [false, true],
  flipOnDrop: [false, true],
};

/** A drop has a card still to be turned up, of this many. */
const FLIP_DUE = TABLE_INPUTS + /* @__PURE__ */ countTableInputs(MARKS);

export const SIX_CARD_NETWORK = /* @__PURE__ */ duelNetwork(
  "golf6",
  [FIRST_VERSION, SECOND_VERSION, FLIP_DUE + DOWN_STEPS],
  [
    [0, STAGES + F.TURN_STEPS],
    [F.MY_PROSPECTS, F.SCORE_STEPS],
    [F.FACE_DOWN, DOWN_STEPS * DOWN_STEPS],
    [MARGIN, FIRST_VERSION - MARGIN],
    [THEIR_DRAW_GAIN, GAIN_STEPS],
    [RACE, SECOND_VERSION - RACE],
  ],
  F.RULE_TWISTS,
);

// Places in `extra`, after those of `showScore`.
const RACE_AT = 3;
const CARDS_AT = RACE_AT + 3;
export const SIX_CARD_EXTRAS = CARDS_AT + 3;

function partnerOf(slot: number): number {
  return slot < COLUMNS_OF_SIX ? slot + COLUMNS_OF_SIX : slot - COLUMNS_OF_SIX;
}

function marginStep(margin: number): number {
  return step(margin / POINTS_PER_MARGIN_STEP + MARGIN_STEPS / 2, MARGIN_STEPS);
}

export class SixCardEncoder extends GolfEncoder {
  /** Bits by rank: the next player's cards that are not paired, and those of them that lie beside a face-down card. */
  private theirRanks = 0;
  private theirOpenRanks = 0;
  private fewestFaceDown = 0;
  /** By slot: the fill gain of the card that a swap there discards, and the prospects of the other two columns. */
  private readonly fillGains = new Float64Array(SLOTS);
  private readonly otherProspects = new Float64Array(SLOTS);

  constructor(rules: GolfRules, odds: GolfOdds, utility: GolfMatchUtility) {
    super(
      { score: 1 / 2, form: 1 / 4, mean: 6, firstTableInput: TABLE_INPUTS, marks: MARKS },
      rules,
      odds,
      utility,
    );
  }

  showSlot(sum: Accumulator, slot: number, top: Card): void {
    const { myLayout, mine } = this;
    const column = slot % COLUMNS_OF_SIX;
    const paired = mine.levels[slot] === PAIRED;
    this.otherProspects[slot] =
      mine.prospects - (paired ? 0 : mine.prospectsOf(myLayout[column], myLayout[column + COLUMNS_OF_SIX]));
    this.fillGains[slot] = this.fillGain(top);
    sum.add(this.faceDownFeature(this.faceDownAfter(slot)));
    sum.add(this.discardFeature(top));
    sum.add(this.gainFeature(top));
    sum.add(this.fillFeature(top, this.fillGains[slot]));
    for (let other = 0; other < COLUMNS_OF_SIX; other++) {
      if (other !== column) sum.add(F.MY_LINE + mine.line(other, other + COLUMNS_OF_SIX));
    }
    this.showMyCards(sum, column);
  }

  showSwap(extra: Int32Array, slot: number, card: Card, score: number): void {
    const { levelOf } = this;
    const partner = this.myLayout[partnerOf(slot)];
    const paired = this.odds.scorer.alike(card, partner);
    const prospects = this.otherProspects[slot] + (paired ? 0 : this.mine.prospectsOf(card, partner));
    this.showRace(extra, score, prospects, this.faceDownAfter(slot), this.fillGains[slot]);
    extra[CARDS_AT] =
      F.MY_LINE + (paired ? F.lineOf(PAIRED, PAIRED) : F.lineOf(levelOf[card], levelOf[partner]));
    extra[CARDS_AT + 1] = paired ? NO_INPUT : this.myCard(card, partner);
    extra[CARDS_AT + 2] = paired || partner === HIDDEN ? NO_INPUT : this.myCard(partner, card);
  }

  showPass(extra: Int32Array, top: Card, score: number): void {
    const gain = this.fillGain(top);
    this.showRace(extra, score, this.mine.prospects, this.mine.faceDown - this.flips, gain);
    extra[CARDS_AT] = this.discardFeature(top);
    extra[CARDS_AT + 1] = this.gainFeature(top);
    extra[CARDS_AT + 2] = this.fillFeature(top, gain);
  }

  override showLayout(sum: Accumulator): void {
    super.showLayout(sum);
    if (this.flips > 0) sum.add(FLIP_DUE + step(this.mine.faceDown, DOWN_STEPS));
  }

  protected showMyCards(sum: Accumulator, exceptColumn = -1): void {
    const { myLayout } = this;
    const { levels } = this.mine;
    for (let slot = 0; slot < SLOTS; slot++) {
      if (slot % COLUMNS_OF_SIX !== exceptColumn && levels[slot] < F.UNKNOWN)
        sum.add(this.myCard(myLayout[slot], myLayout[partnerOf(slot)]));
    }
  }

  protected showOpponents(
    sum: Accumulator,
    _view: GolfView,
    { others }: KnownCards,
    { habits }: History<GolfHabits>,
  ): void {
    const { theirs, theirLayout } = this;
    for (let column = 0; column < COLUMNS_OF_SIX; column++)
      sum.add(THEIR_LINE + theirs.line(column, column + COLUMNS_OF_SIX));
    sum.add(THEIR_PROSPECTS + this.prospectStep(theirs.prospects));
    sum.add(THEIR_FINISHES + this.habit(habits.marginWhenOut, habits.timesOut, SMALL_STEPS / 2));
    sum.add(THEIR_DRAW_GAIN + step(1.5 * this.odds.meanGain(theirLayout), GAIN_STEPS));
    this.theirRanks = this.theirOpenRanks = 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      if (theirs.levels[slot] >= F.UNKNOWN) continue;
      const card = theirLayout[slot];
      const partner = theirLayout[partnerOf(slot)];
      sum.add(THEIR_CARD + this.single(card, partner));
      this.theirRanks |= 1 << (card >> 2);
      if (partner === HIDDEN) this.theirOpenRanks |= 1 << (card >> 2);
    }
    this.fewestFaceDown = theirs.faceDown;
    if (others.length === 1) return;
    sum.add(NEXT_THREAT + this.threatStep(0));
    for (let index = 0; index < others.length; index++) this.showRival(sum, others[index], index);
  }

  private showRival(sum: Accumulator, layout: readonly Card[], index: number): void {
    const { scores, theirScore } = this.utility;
    let faceDown = 0;
    for (let slot = 0; slot < SLOTS; slot++) faceDown += +(layout[slot] === HIDDEN);
    this.fewestFaceDown = Math.min(this.fewestFaceDown, faceDown);
    const down = step(faceDown, DOWN_STEPS);
    const behind = (scores[index] - theirScore) / POINTS_PER_RIVAL_STEP;
    const gain = step(0.6 * this.odds.meanGain(layout), SMALL_STEPS);
    sum.add(RIVAL_SCORE + down * RIVAL_STEPS + step(behind + 3, RIVAL_STEPS));
    sum.add(RIVAL_THREAT + (down * THREAT_STEPS + this.threatStep(index)) * SMALL_STEPS + gain);
    sum.add(RIVAL_PLACE + down * MOST_PLAYERS + index);
  }

  private showRace(
    extra: Int32Array,
    score: number,
    prospects: number,
    faceDown: number,
    fillGain: number,
  ): void {
    const margin = this.utility.theirScore - score;
    const race = step(faceDown - 1, RACE_STEPS) * RACE_STEPS + step(this.fewestFaceDown - 1, RACE_STEPS);
    const playing = faceDown > 0;
    this.showScore(extra, score, prospects, margin, POINTS_PER_MARGIN_STEP);
    extra[RACE_AT] = MARGIN + step((margin + F.SCORE_STEPS) / 2, F.SCORE_STEPS);
    extra[RACE_AT + 1] = playing ? RACE + race * MARGIN_STEPS + marginStep(margin) : NO_INPUT;
    extra[RACE_AT + 2] =
      playing && this.theirs.faceDown <= 1 ? THREAT + marginStep(margin - fillGain) : NO_INPUT;
  }

  private single(card: Card, partner: Card): number {
    return this.cardStep(card) * PARTNER_CLASSES + PARTNER_CLASS[this.levelOf[partner]];
  }

  private myCard(card: Card, partner: Card): number {
    return MY_CARD + ((this.theirRanks >> (card >> 2)) & 1) * CARD_STEPS + this.single(card, partner);
  }

  private gainFeature(card: Card): number {
    const { scorer } = this.odds;
    return F.DISCARD_GAIN + step(scorer.bestGain(this.theirLayout, card) / scorer.scale, F.SCORE_STEPS);
  }

  private fillGain(card: Card): number {
    const { odds } = this;
    const pairs = (this.theirOpenRanks >> (card >> 2)) & 1;
    return odds.points(HIDDEN) + (pairs ? odds.points(card) : -odds.points(card));
  }

  private fillFeature(card: Card, gain: number): number {
    const size = card === HIDDEN ? GAIN_STEPS : step(gain + 2, GAIN_STEPS);
    return FILL_GAIN + step(this.theirs.faceDown - 1, RACE_STEPS) * (GAIN_STEPS + 1) + size;
  }
}
