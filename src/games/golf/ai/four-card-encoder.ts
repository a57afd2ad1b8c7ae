// What the network of four-card Golf is shown: what the opponents' turns say of their face-down cards, each card of mine
// that can still be paired, and what my own play gives away.
import type { Accumulator } from "../../../ai/network/accumulator.js";
import { NO_INPUT } from "../../../ai/network/memory.js";
import { type Card, HIDDEN } from "../../../core/cards.js";
import { NO_SLOT } from "../../../core/events.js";
import { duelNetwork, STAGES, step } from "../../duel/ai/network.js";
import { countTableInputs, type RuleMarks, turnForTwo } from "../../duel/ai/table-inputs.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import { type History, lastPutBy, type Turn } from "../../duel/rules/history.js";
import { KNOCK, STOCK, TAKE } from "../../duel/rules/moves.js";
import { FIRST_NEAR_SLOT, type GolfRules } from "../rules/switches.js";
import type { GolfHabits, GolfView } from "../rules/view.js";
import { GolfEncoder } from "./encoder.js";
import * as F from "./features.js";
import { LayoutFeatures } from "./layout-features.js";
import type { GolfMatchUtility } from "./match-utility.js";
import type { GolfOdds } from "./odds.js";
import { GolfOpponentModel, NEVER_SEEN, ORIGINS } from "./opponent-model.js";

const { LEVELS, PAIRED, UNKNOWN, SMALL_STEPS, THREAT_STEPS } = F;
const SLOTS = 4;
/** A turn drops its card, or puts a drawn or a taken card, on one that its owner had seen or had not. */
const DROPS = 0;
const ACTIONS = 5;
/** The next player's turns are told apart this far back. Earlier ones share the last step. */
const RECENT = 3;
const MOST_TURNS = 8;
const SCORE_STEPS = 20;
const TURN_STEPS = 10;
const UNSEEN_STEPS = FIRST_NEAR_SLOT + 1;
const KNOWN_STEPS = 3;
const LATE_STEPS = 10;
const TURNS_PER_LATE_STEP = 6;
const CARD_STEPS = F.CARD_LEVELS * F.COPY_STEPS;

const THEIR_CARD = F.SHARED_END;
const THEIR_CEILING = THEIR_CARD + LEVELS;
const THEIR_CARD_AGE = THEIR_CEILING + ORIGINS * LEVELS;
const LOWEST_DROPPED = THEIR_CARD_AGE + ORIGINS * SMALL_STEPS;
const LOWEST_PASSED = LOWEST_DROPPED + LEVELS;
const THEIR_KNOCKS = LOWEST_PASSED + LEVELS;
const FIRST_VERSION = THEIR_KNOCKS + SMALL_STEPS + 1;

const THEIR_DISCARD = F.LATER_OWN;
const THEIR_PASS = THEIR_DISCARD + RECENT * ACTIONS * LEVELS;
/** A card that they took and still hold, by the card that it replaced. A high one was taken to make a pair. */
const THEIR_TAKE = THEIR_PASS + RECENT * LEVELS;
/** How many slots they have never seen, by how many turns they have had. */
const THEIR_UNSEEN = THEIR_TAKE + LEVELS * LEVELS;
const MY_LOWEST_LET_GO = THEIR_UNSEEN + UNSEEN_STEPS * TURN_STEPS;
/** A card of mine that is not paired, by whether the others have seen it and whether the next player holds its rank. */
const MY_CARD = MY_LOWEST_LET_GO + LEVELS;
/** The top discard, by whether the next player has let its rank go, and whether it is of a rank that I hold. */
const MY_DISCARD = MY_CARD + 4 * CARD_STEPS;
const MY_TAKE = MY_DISCARD + 4 * CARD_STEPS;
const MY_PACE = MY_TAKE + LEVELS;
const SECOND_VERSION = MY_PACE + TURN_STEPS * SCORE_STEPS;

// For each opponent of several. All but the last are by that opponent's threat.
/** The slots that they have never seen, by the cards of theirs that I know. */
const RIVAL_SLOTS = SECOND_VERSION;
/** The lowest card that they have knowingly let go. */
const RIVAL_CEILING = RIVAL_SLOTS + THREAT_STEPS * UNSEEN_STEPS * KNOWN_STEPS;
const RIVAL_KNOCKED = RIVAL_CEILING + THREAT_STEPS * LEVELS;
const NEXT_THREAT = RIVAL_KNOCKED + THREAT_STEPS;
/** Their last discard, by whether they have seen all their cards. */
const RIVAL_DISCARD = NEXT_THREAT + THREAT_STEPS;
const TABLE_INPUTS = RIVAL_DISCARD + 2 * LEVELS;

const MARKS: RuleMarks = {
  ...F.RULE_MARKS,
  courtValue: [10, 11, 13, 16, 20],
  triple: ["all", "pair"],
  fourValue: [-6, -20, -10, 0],
  knockPenalty: [0, 1, 4, 8, 13, 20],
};

// A penalty makes rounds so long that the stock runs out.
const LATE_TURN = TABLE_INPUTS + /* @__PURE__ */ countTableInputs(MARKS);
const FEW_UNSEEN = LATE_TURN + LATE_STEPS;

export const FOUR_CARD_NETWORK = /* @__PURE__ */ duelNetwork(
  "golf4",
  [FIRST_VERSION, SECOND_VERSION, FEW_UNSEEN + LATE_STEPS],
  [
    [0, STAGES + F.TURN_STEPS],
    [F.THEIR_FORM, F.MY_LINE - F.THEIR_FORM],
    [F.MY_SCORE, F.DISCARD - F.MY_SCORE],
    [LOWEST_DROPPED, FIRST_VERSION - LOWEST_DROPPED],
    [F.THEIR_OUTS, 2 * F.OUT_STEPS],
    [THEIR_UNSEEN, UNSEEN_STEPS * TURN_STEPS],
    [MY_PACE, TURN_STEPS * SCORE_STEPS],
  ],
  F.RULE_TWISTS,
);

// Places in `extra`, after those of `showScore`.
const PACE_AT = 3;
const CARD_AT = 4;
const LINES_AT = 5;
const SLOTS_AT = LINES_AT + SLOTS;
export const FOUR_CARD_EXTRAS = SLOTS_AT + SLOTS;

function rankBit(card: Card): number {
  return 1 << (card >> 2);
}

function isBlind(turns: readonly Turn[], index: number): boolean {
  const { actor, slot } = turns[index];
  return slot !== NO_SLOT && slot < FIRST_NEAR_SLOT && lastPutBy(turns, actor, slot, index) < 0;
}

export class FourCardEncoder extends GolfEncoder {
  private readonly opponent: GolfOpponentModel;
  /** My layout with a swap supposed. */
  private readonly swapped: LayoutFeatures;
  /** Bits by rank. */
  private theirRanks = 0;
  private ranksLetGo = 0;
  private myRanks = 0;
  /** Bits by slot: my cards that the others saw me take. */
  private shown = 0;
  private turnStep = 0;

  constructor(rules: GolfRules, odds: GolfOdds, utility: GolfMatchUtility) {
    super(
      { score: 1, form: 1 / 2, mean: 4.5, firstTableInput: TABLE_INPUTS, marks: MARKS },
      rules,
      odds,
      utility,
    );
    this.opponent = new GolfOpponentModel(this.levelOf);
    this.swapped = new LayoutFeatures(odds, this.levelOf);
  }

  showSlot(sum: Accumulator, slot: number, top: Card): void {
    sum.add(this.faceDownFeature(this.faceDownAfter(slot)));
    sum.add(this.discardFeature(top));
    sum.add(this.myDiscard(top, false));
  }

  showSwap(extra: Int32Array, slot: number, card: Card, score: number, took: boolean): void {
    const { myLayout, swapped, shown } = this;
    // In a square, a pair that is made or broken changes the lines that do not touch the slot too.
    swapped.traceSquare(
      slot === 0 ? card : myLayout[0],
      slot === 1 ? card : myLayout[1],
      slot === 2 ? card : myLayout[2],
      slot === 3 ? card : myLayout[3],
    );
    this.showPace(extra, score, swapped.prospects);
    extra[CARD_AT] = took ? MY_TAKE + this.levelOf[card] : NO_INPUT;
    extra[LINES_AT] = F.MY_LINE + swapped.line(0, 1);
    extra[LINES_AT + 1] = F.MY_LINE + swapped.line(2, 3);
    extra[LINES_AT + 2] = F.MY_LINE + swapped.line(0, 2);
    extra[LINES_AT + 3] = F.MY_LINE + swapped.line(1, 3);
    for (let place = 0; place < SLOTS; place++) {
      extra[SLOTS_AT + place] =
        place === slot
          ? this.myCard(swapped, place, card, +took)
          : this.myCard(swapped, place, myLayout[place], (shown >> place) & 1);
    }
  }

  showPass(extra: Int32Array, top: Card, score: number): void {
    this.showPace(extra, score, this.mine.prospects);
    extra[CARD_AT] = this.myDiscard(top, (this.myRanks & rankBit(top)) !== 0);
    extra[LINES_AT] = this.discardFeature(top);
    for (let place = LINES_AT + 1; place < FOUR_CARD_EXTRAS; place++) extra[place] = NO_INPUT;
  }

  protected showMyCards(sum: Accumulator): void {
    for (let slot = 0; slot < SLOTS; slot++)
      sum.add(this.myCard(this.mine, slot, this.myLayout[slot], (this.shown >> slot) & 1));
  }

  protected showOpponents(
    sum: Accumulator,
    view: GolfView,
    { others }: KnownCards,
    { turns, habits }: History<GolfHabits>,
  ): void {
    const { myLayout } = this;
    this.turnStep = step(turnForTwo(view) >> 1, TURN_STEPS);
    const late = turnForTwo(view) - F.TURN_STEPS;
    if (late >= 0) sum.add(LATE_TURN + step(late / TURNS_PER_LATE_STEP, LATE_STEPS));
    if (this.odds.total < 2 * LATE_STEPS) sum.add(FEW_UNSEEN + (this.odds.total >> 1));
    this.myRanks = this.shown = 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      const put = lastPutBy(turns, view.seat, slot);
      if (put >= 0 && turns[put].move === TAKE) this.shown |= 1 << slot;
      if (this.mine.levels[slot] !== PAIRED) this.myRanks |= rankBit(myLayout[slot]);
    }
    // Too little of a layout is known for a discard's gain to say much, so this one is always on.
    sum.add(F.DISCARD_GAIN);
    sum.add(THEIR_KNOCKS + this.habit(habits.pointsWhenOut, habits.timesOut, 1));
    this.showNextPlayer(sum, turns, view.opponents[0]);
    this.showTurns(sum, turns, view.opponents[0]);
    if (others.length === 1) return;
    sum.add(NEXT_THREAT + this.threatStep(0));
    for (let index = 0; index < others.length; index++)
      this.showRival(sum, view, turns, others[index], index);
  }

  private showNextPlayer(sum: Accumulator, turns: readonly Turn[], seat: number): void {
    const { opponent, theirLayout, levelOf } = this;
    opponent.read(turns, seat);
    this.theirRanks = 0;
    let neverSeen = 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      const card = theirLayout[slot];
      const origin = opponent.origin[slot];
      if (card === HIDDEN) {
        neverSeen += +(origin === NEVER_SEEN);
        sum.add(THEIR_CEILING + origin * LEVELS + opponent.ceiling[slot]);
        sum.add(THEIR_CARD_AGE + origin * SMALL_STEPS + step(opponent.age[slot], SMALL_STEPS));
        continue;
      }
      sum.add(THEIR_CARD + this.theirs.levels[slot]);
      if (this.theirs.levels[slot] === PAIRED) continue;
      this.theirRanks |= rankBit(card);
      const put = lastPutBy(turns, seat, slot);
      const replaced = put < 0 || isBlind(turns, put) ? UNKNOWN : levelOf[turns[put].discarded];
      sum.add(THEIR_TAKE + levelOf[card] * LEVELS + replaced);
    }
    sum.add(THEIR_UNSEEN + neverSeen * TURN_STEPS + this.turnStep);
    sum.add(LOWEST_DROPPED + opponent.lowestDropped);
    sum.add(LOWEST_PASSED + opponent.lowestPassed);
  }

  private showTurns(sum: Accumulator, turns: readonly Turn[], next: number): void {
    const { levelOf } = this;
    let lowestLetGo = UNKNOWN;
    let age = 0;
    this.ranksLetGo = 0;
    for (let index = turns.length - 1; index >= 0 && age < MOST_TURNS; index--) {
      const { mine, actor, move, top, slot, discarded } = turns[index];
      if (move === KNOCK || !(mine || actor === next)) continue;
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

  private showRival(
    sum: Accumulator,
    { opponents, knocker }: GolfView,
    turns: readonly Turn[],
    layout: readonly Card[],
    index: number,
  ): void {
    const { opponent } = this;
    const threat = this.threatStep(index);
    if (index > 0) opponent.read(turns, opponents[index]);
    let neverSeen = 0;
    let known = 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      neverSeen += +(opponent.origin[slot] === NEVER_SEEN);
      known += +(layout[slot] !== HIDDEN);
    }
    sum.add(RIVAL_SLOTS + (threat * UNSEEN_STEPS + neverSeen) * KNOWN_STEPS + step(known, KNOWN_STEPS));
    sum.add(RIVAL_CEILING + threat * LEVELS + opponent.lowestLetGo);
    sum.add(RIVAL_DISCARD + +(neverSeen === 0) * LEVELS + opponent.lastLetGo);
    if (opponents[index] === knocker) sum.add(RIVAL_KNOCKED + threat);
  }

  private showPace(extra: Int32Array, score: number, prospects: number): void {
    this.showScore(extra, score, prospects, -score, 1);
    extra[PACE_AT] = MY_PACE + this.turnStep * SCORE_STEPS + step(score + 3.5, SCORE_STEPS);
  }

  private myCard({ levels }: LayoutFeatures, slot: number, card: Card, shown: number): number {
    if (levels[slot] >= UNKNOWN) return NO_INPUT;
    const contested = (this.theirRanks >> (card >> 2)) & 1;
    return MY_CARD + (2 * shown + contested) * CARD_STEPS + this.cardStep(card);
  }

  private myDiscard(card: Card, held: boolean): number {
    if (card === HIDDEN) return NO_INPUT;
    const letGo = (this.ranksLetGo >> (card >> 2)) & 1;
    return MY_DISCARD + (2 * letGo + +held) * CARD_STEPS + this.cardStep(card);
  }
}
