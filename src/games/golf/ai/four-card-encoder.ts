// What the wide network of four-card Golf is shown: the opponent's last turns one by one, each card that can still be
// paired, and what my own play gives away. Any change here needs a new network name.
import type { Accumulator } from "../../../ai/network/accumulator.js";
import { NO_INPUT } from "../../../ai/network/memory.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import { NO_SLOT } from "../../../core/events.js";
import { step } from "../../duel/ai/network.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import { type History, lastPut, type Turn } from "../../duel/rules/history.js";
import { KNOCK, STOCK, TAKE } from "../../duel/rules/moves.js";
import { FIRST_NEAR_SLOT } from "../rules/switches.js";
import type { GolfHabits, GolfView } from "../rules/view.js";
import { EXTRAS, LEVELS, PAIRED, UNKNOWN } from "./features.js";
import type { LayoutFeatures } from "./layout-features.js";
import { CARD_LEVELS, COPY_STEPS, FIRST_OWN_FEATURE, WideEncoder } from "./wide-encoder.js";

const SLOTS = 4;
/** A turn drops its card, or puts a drawn or a taken card, on one that its owner had seen or had not. */
const DROPS = 0;
const ACTIONS = 5;
/** The opponent's turns are told apart this far back. Earlier ones share the last step. */
const RECENT = 3;
const MOST_TURNS = 8;
const SCORE_STEPS = 20;
const TURN_STEPS = 10;

const THEIR_DISCARD = FIRST_OWN_FEATURE;
const THEIR_PASS = THEIR_DISCARD + RECENT * ACTIONS * LEVELS;
/** A card that they took and still hold, by the card that it replaced. A high one was taken to make a pair. */
const THEIR_TAKE = THEIR_PASS + RECENT * LEVELS;
/** How many slots they have never seen, by how many turns they have had. */
const THEIR_UNSEEN = THEIR_TAKE + LEVELS * LEVELS;
const MY_LOWEST_LET_GO = THEIR_UNSEEN + (FIRST_NEAR_SLOT + 1) * TURN_STEPS;
/** A card of mine that is not paired, by whether the opponent has seen it and whether they hold its rank. */
const MY_CARD = MY_LOWEST_LET_GO + LEVELS;
/** The top discard, by whether the opponent has let its rank go, and whether it is of a rank that I hold. */
const MY_DISCARD = MY_CARD + 4 * CARD_LEVELS * COPY_STEPS;
const MY_TAKE = MY_DISCARD + 4 * CARD_LEVELS * COPY_STEPS;
const MY_PACE = MY_TAKE + LEVELS;
export const WIDE_FOUR_CARD_FEATURES = MY_PACE + TURN_STEPS * SCORE_STEPS;
export const FOUR_CARD_EXTRAS = EXTRAS + SLOTS + 3;

function rankBit(card: Card): number {
  return 1 << (card >> 2);
}

function isBlind(turns: readonly Turn[], index: number): boolean {
  const { mine, slot } = turns[index];
  return slot !== NO_SLOT && slot < FIRST_NEAR_SLOT && lastPut(turns, mine, slot, index) < 0;
}

export class FourCardEncoder extends WideEncoder {
  /** Bits by rank. */
  private theirRanks = 0;
  private ranksLetGo = 0;
  private myRanks = 0;
  /** Bits by slot: my cards that the opponent saw me take. */
  private shown = 0;
  private turnStep = 0;

  override showTable(
    sum: Accumulator,
    view: GolfView,
    belief: KnownCards,
    history: History<GolfHabits>,
    theirScore: number,
  ): void {
    super.showTable(sum, view, belief, history, theirScore);
    this.showCounts(sum, view, history);
    const { turns } = history;
    const { theirLayout, myLayout, levelOf } = this;
    this.turnStep = step(view.turn >> 1, TURN_STEPS);
    this.theirRanks = this.myRanks = this.shown = 0;
    let neverSeen = 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      const theirPut = lastPut(turns, false, slot);
      const myPut = lastPut(turns, true, slot);
      if (theirPut < 0 && slot < FIRST_NEAR_SLOT && theirLayout[slot] === HIDDEN) neverSeen++;
      if (myPut >= 0 && turns[myPut].move === TAKE) this.shown |= 1 << slot;
      if (this.mine.levels[slot] !== PAIRED) this.myRanks |= rankBit(myLayout[slot]);
      if (theirLayout[slot] === HIDDEN || this.theirs.levels[slot] === PAIRED) continue;
      this.theirRanks |= rankBit(theirLayout[slot]);
      const replaced =
        theirPut < 0 || isBlind(turns, theirPut) ? UNKNOWN : levelOf[turns[theirPut].discarded];
      sum.add(THEIR_TAKE + levelOf[theirLayout[slot]] * LEVELS + replaced);
    }
    sum.add(THEIR_UNSEEN + neverSeen * TURN_STEPS + this.turnStep);
    this.showTurns(sum, turns);
  }

  override showSlot(sum: Accumulator, slot: number, top: Card): void {
    super.showSlot(sum, slot, top);
    if (top !== HIDDEN) sum.add(this.myDiscard(top, false));
  }

  override showSwap(extra: Int32Array, slot: number, card: Card, score: number, took: boolean): void {
    super.showSwap(extra, slot, card, score, took);
    const { myLayout, swapped, shown } = this;
    for (let place = 0; place < SLOTS; place++) {
      extra[EXTRAS + place] =
        place === slot
          ? this.myCard(swapped, place, card, +took)
          : this.myCard(swapped, place, myLayout[place], (shown >> place) & 1);
    }
    extra[EXTRAS + SLOTS] = took ? MY_TAKE + this.levelOf[card] : NO_INPUT;
    this.showPace(extra, score);
  }

  override showLayout(sum: Accumulator, flips: number): void {
    super.showLayout(sum, flips);
    for (let slot = 0; slot < SLOTS; slot++)
      sum.add(this.myCard(this.mine, slot, this.myLayout[slot], (this.shown >> slot) & 1));
  }

  override showPass(extra: Int32Array, top: Card, score: number): void {
    super.showPass(extra, top, score);
    for (let place = 0; place < SLOTS; place++) extra[EXTRAS + place] = NO_INPUT;
    extra[EXTRAS + SLOTS] = this.myDiscard(top, (this.myRanks & rankBit(top)) !== 0);
    this.showPace(extra, score);
  }

  private showTurns(sum: Accumulator, turns: readonly Turn[]): void {
    const { levelOf } = this;
    let lowestLetGo = UNKNOWN;
    let age = 0;
    this.ranksLetGo = 0;
    for (let index = turns.length - 1; index >= 0 && age < MOST_TURNS; index--) {
      const { mine, move, top, slot, discarded } = turns[index];
      if (move === KNOCK) continue;
      const blind = isBlind(turns, index);
      if (mine) {
        if (!blind) lowestLetGo = Math.min(lowestLetGo, levelOf[discarded]);
        continue;
      }
      const recency = step(age++, RECENT);
      const action = slot === NO_SLOT ? DROPS : 1 + 2 * +(move === TAKE) + +blind;
      sum.add(THEIR_DISCARD + (recency * ACTIONS + action) * LEVELS + levelOf[discarded]);
      if (move === STOCK) sum.add(THEIR_PASS + recency * LEVELS + levelOf[top]);
      if (age <= RECENT)
        this.ranksLetGo |= (move === STOCK ? rankBit(top) : 0) | (blind ? 0 : rankBit(discarded));
    }
    sum.add(MY_LOWEST_LET_GO + lowestLetGo);
  }

  private showPace(extra: Int32Array, score: number): void {
    extra[EXTRAS + SLOTS + 1] = MY_PACE + this.turnStep * SCORE_STEPS + step(score + 3.5, SCORE_STEPS);
    extra[EXTRAS + SLOTS + 2] = this.matchMargin(-score, 1);
  }

  private myCard({ levels }: LayoutFeatures, slot: number, card: Card, shown: number): number {
    if (levels[slot] >= UNKNOWN) return NO_INPUT;
    const contested = (this.theirRanks >> (card >> 2)) & 1;
    return MY_CARD + (2 * shown + contested) * CARD_LEVELS * COPY_STEPS + this.cardStep(card);
  }

  private myDiscard(card: Card, held: boolean): number {
    const letGo = (this.ranksLetGo >> (card >> 2)) & 1;
    return MY_DISCARD + (2 * letGo + +held) * CARD_LEVELS * COPY_STEPS + this.cardStep(card);
  }
}
