// What the wide network of six-card Golf is shown: each card that can still be paired, and the race to go out.
// Any change here needs a new network name.
import type { Accumulator } from "../../../ai/network/accumulator.js";
import { NO_INPUT } from "../../../ai/network/memory.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import { step } from "../../duel/ai/network.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History } from "../../duel/rules/history.js";
import { COLUMNS_OF_SIX } from "../rules/switches.js";
import type { GolfHabits, GolfView } from "../rules/view.js";
import { EXTRAS, PAIRED } from "./features.js";
import { CARD_LEVELS, COPY_STEPS, FIRST_OWN_FEATURE, WideEncoder } from "./wide-encoder.js";

const SLOTS = 2 * COLUMNS_OF_SIX;
/** By level, the class of the other card of a column: low, middling, high or face down. */
const PARTNER_CLASS = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 3];
const PARTNER_CLASSES = 4;
const CARD_STEPS = CARD_LEVELS * COPY_STEPS * PARTNER_CLASSES;
/** Face-down cards: at most one, two, or more. */
const RACE_STEPS = 3;
const MARGIN_STEPS = 33;
const POINTS_PER_MARGIN_STEP = 2;
const GAIN_STEPS = 20;

/** A face-up card that is not paired. Mine are apart if the opponent needs the same rank. */
const MY_CARD = FIRST_OWN_FEATURE;
const THEIR_CARD = MY_CARD + 2 * CARD_STEPS;
const THEIR_DRAW_GAIN = THEIR_CARD + CARD_STEPS;
/** What the top discard would gain the opponent on a face-down card, by how many they have. */
const FILL_GAIN = THEIR_DRAW_GAIN + GAIN_STEPS;
/** My lead in the round, by both players' face-down cards. */
const RACE = FILL_GAIN + RACE_STEPS * (GAIN_STEPS + 1);
/** My lead if the opponent goes out with the top discard. */
const THREAT = RACE + RACE_STEPS * RACE_STEPS * MARGIN_STEPS;
export const WIDE_SIX_CARD_FEATURES = THREAT + MARGIN_STEPS;
export const SIX_CARD_EXTRAS = EXTRAS + 5;

function partnerOf(slot: number): number {
  return slot < COLUMNS_OF_SIX ? slot + COLUMNS_OF_SIX : slot - COLUMNS_OF_SIX;
}

function marginStep(margin: number): number {
  return step(margin / POINTS_PER_MARGIN_STEP + MARGIN_STEPS / 2, MARGIN_STEPS);
}

export class SixCardEncoder extends WideEncoder {
  /** Bits by rank: the opponent's cards that are not paired, and those of them that lie beside a face-down card. */
  private theirRanks = 0;
  private theirOpenRanks = 0;
  /** By slot, the fill gain of the card that a swap there discards. */
  private readonly fillGains = new Float64Array(SLOTS);

  override showTable(
    sum: Accumulator,
    view: GolfView,
    belief: KnownCards,
    history: History<GolfHabits>,
    theirScore: number,
  ): void {
    super.showTable(sum, view, belief, history, theirScore);
    this.showCounts(sum, view, history);
    const { odds, theirLayout } = this;
    this.theirRanks = this.theirOpenRanks = 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      const card = theirLayout[slot];
      const partner = theirLayout[partnerOf(slot)];
      if (card === HIDDEN || this.theirs.levels[slot] === PAIRED) continue;
      sum.add(THEIR_CARD + this.single(card, partner));
      this.theirRanks |= 1 << (card >> 2);
      if (partner === HIDDEN) this.theirOpenRanks |= 1 << (card >> 2);
    }
    const { kinds, scorer } = odds;
    let gain = 0;
    for (let index = 0; index < kinds.length; index++)
      gain += odds.copies(kinds[index]) * Math.max(0, scorer.bestGain(theirLayout, kinds[index]));
    sum.add(THEIR_DRAW_GAIN + step((1.5 * gain) / scorer.scale / odds.total, GAIN_STEPS));
  }

  override showSlot(sum: Accumulator, slot: number, top: Card): void {
    super.showSlot(sum, slot, top);
    this.showMyCards(sum, slot % COLUMNS_OF_SIX);
    this.fillGains[slot] = this.fillGain(top);
    sum.add(this.fillFeature(top, this.fillGains[slot]));
  }

  override showSwap(extra: Int32Array, slot: number, card: Card, score: number, took: boolean): void {
    super.showSwap(extra, slot, card, score, took);
    const partner = this.myLayout[partnerOf(slot)];
    const paired = this.odds.scorer.alike(card, partner);
    extra[EXTRAS] = paired ? NO_INPUT : this.myCard(card, partner);
    extra[EXTRAS + 1] = paired || partner === HIDDEN ? NO_INPUT : this.myCard(partner, card);
    this.showRace(extra, score, this.faceDownAfter(slot), this.fillGains[slot]);
  }

  override showLayout(sum: Accumulator, flips: number): void {
    super.showLayout(sum, flips);
    this.showMyCards(sum, -1);
  }

  override showPass(extra: Int32Array, top: Card, score: number): void {
    super.showPass(extra, top, score);
    const gain = this.fillGain(top);
    extra[EXTRAS] = this.fillFeature(top, gain);
    extra[EXTRAS + 1] = NO_INPUT;
    this.showRace(extra, score, this.mine.faceDown, gain);
  }

  private showMyCards(sum: Accumulator, exceptColumn: number): void {
    const { myLayout } = this;
    for (let slot = 0; slot < SLOTS; slot++) {
      if (
        slot % COLUMNS_OF_SIX === exceptColumn ||
        myLayout[slot] === HIDDEN ||
        this.mine.levels[slot] === PAIRED
      )
        continue;
      sum.add(this.myCard(myLayout[slot], myLayout[partnerOf(slot)]));
    }
  }

  private showRace(extra: Int32Array, score: number, faceDown: number, fillGain: number): void {
    const margin = this.theirScore - score;
    const theirs = step(this.theirs.faceDown - 1, RACE_STEPS);
    const playing = faceDown > 0;
    extra[EXTRAS + 2] = playing
      ? RACE + (step(faceDown - 1, RACE_STEPS) * RACE_STEPS + theirs) * MARGIN_STEPS + marginStep(margin)
      : NO_INPUT;
    extra[EXTRAS + 3] = playing && theirs === 0 ? THREAT + marginStep(margin - fillGain) : NO_INPUT;
    extra[EXTRAS + 4] = this.matchMargin(margin, POINTS_PER_MARGIN_STEP);
  }

  private single(card: Card, partner: Card): number {
    return this.cardStep(card) * PARTNER_CLASSES + PARTNER_CLASS[this.levelOf[partner]];
  }

  private myCard(card: Card, partner: Card): number {
    return MY_CARD + ((this.theirRanks >> (card >> 2)) & 1) * CARD_STEPS + this.single(card, partner);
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
