// What the wide Scat network is shown beyond the small one's features: the opponent's last turns one by one, what is
// known of each suit, and what my own play gives away. Any change here needs a new network name.
import type { Accumulator } from "../../../ai/network/accumulator.js";
import { NO_INPUT } from "../../../ai/network/memory.js";
import { type Card, HIDDEN, NO_CARD, SUITS, suitOf } from "../../../core/cards.js";
import { step } from "../../duel/ai/network.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History, Turn } from "../../duel/rules/history.js";
import { KNOCK, TAKE } from "../../duel/rules/moves.js";
import { scatPoints } from "../rules/scoring.js";
import type { ScatHabits, ScatView } from "../rules/view.js";
import { POINT_BAND, ScatEncoder } from "./encoder.js";
import * as F from "./features.js";

/** The opponent's turns are told apart this far back. Earlier ones share the last step. */
const RECENT = 3;
const MOST_TURNS = 8;
/** A suit is that of the last card that they took, or another, or they have taken none. */
const RELATIONS = 3;
/** Of a suit: the opponent's known cards in it (none, one, more), by the highest card that they have let go. */
const SUIT_STATES = 3 * F.POINT_BANDS;
/** The points by which a suit's unseen cards pass a middling card. */
const RICHNESS_STEPS = 6;
const MIDDLING_CARD = 6;
const VALUE_STEPS = 20;
const LOWEST_VALUE = 11;
const TURN_STEPS = 10;
const LEAD_STEPS = 24;

const THEIR_DISCARD = F.FEATURES;
const THEIR_TOP = THEIR_DISCARD + RECENT * 2 * RELATIONS * F.POINT_STEPS;
const SUIT = THEIR_TOP + RECENT * 2 * RELATIONS * F.POINT_STEPS;
const MY_SUIT = SUIT + SUIT_STATES * RICHNESS_STEPS;
const DISCARD_SUIT = MY_SUIT + SUIT_STATES * RICHNESS_STEPS;
const DISCARD_RICHNESS = DISCARD_SUIT + SUIT_STATES * F.POINT_BANDS;
const MY_PACE = DISCARD_RICHNESS + RICHNESS_STEPS * F.POINT_BANDS;
/** My hand less their known cards, by how many those are. */
const MY_LEAD = MY_PACE + TURN_STEPS * VALUE_STEPS;
/** How many cards the opponent has seen me take into my suit, by the best two of that suit. */
const MY_SHOWN = MY_LEAD + F.SMALL_STEPS * LEAD_STEPS;
const MY_TAKE = MY_SHOWN + F.SMALL_STEPS * F.VALUE_STEPS;
export const WIDE_FEATURES = MY_TAKE + F.POINT_STEPS;
export const WIDE_EXTRAS = F.EXTRAS + 7;
export const WIDE_DISCARD_CLASSES = F.DISCARD_CLASSES * SUITS;

export class WideEncoder extends ScatEncoder {
  /** By suit. */
  private readonly state = new Uint8Array(SUITS);
  private readonly richness = new Uint8Array(SUITS);
  private readonly myTakes = new Uint8Array(SUITS);
  private known = 0;
  private knownValue = 0;
  private turnStep = 0;

  override showTable(
    sum: Accumulator,
    view: ScatView,
    belief: KnownCards,
    history: History<ScatHabits>,
  ): void {
    super.showTable(sum, view, belief, history);
    const { theirs } = belief;
    this.turnStep = step(view.turn >> 1, TURN_STEPS);
    this.known = this.knownValue = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      let held = 0;
      let points = 0;
      for (let place = 0; place < theirs.length; place++) {
        if (theirs[place] === HIDDEN || suitOf(theirs[place]) !== suit) continue;
        held++;
        points += scatPoints(theirs[place]);
      }
      this.known += held;
      this.knownValue = Math.max(this.knownValue, points);
      this.state[suit] = Math.min(2, held) * F.POINT_BANDS + POINT_BAND[this.opponent.highestLetGo[suit]];
      this.richness[suit] = step(this.odds.above(suit, MIDDLING_CARD) / 4.5, RICHNESS_STEPS);
      this.myTakes[suit] = 0;
      sum.add(SUIT + this.state[suit] * RICHNESS_STEPS + this.richness[suit]);
    }
    this.showTurns(sum, history.turns);
  }

  override showHand(
    extra: Int32Array,
    a: Card,
    b: Card,
    c: Card,
    value: number,
    prospects: number,
    taken: Card,
  ): void {
    super.showHand(extra, a, b, c, value, prospects, taken);
    const { mySuit: suit, known } = this;
    const shown = this.myTakes[suit] + +(taken !== NO_CARD && suitOf(taken) === suit);
    extra[F.EXTRAS] = MY_SUIT + this.state[suit] * RICHNESS_STEPS + this.richness[suit];
    extra[F.EXTRAS + 1] = MY_PACE + this.turnStep * VALUE_STEPS + step(value - LOWEST_VALUE, VALUE_STEPS);
    extra[F.EXTRAS + 2] =
      known === 0 ? NO_INPUT : MY_LEAD + known * LEAD_STEPS + step(value - this.knownValue + 4, LEAD_STEPS);
    extra[F.EXTRAS + 3] = MY_SHOWN + step(shown, F.SMALL_STEPS) * F.VALUE_STEPS + (this.myBestTwo | 0);
    extra[F.EXTRAS + 4] = taken === NO_CARD ? NO_INPUT : MY_TAKE + scatPoints(taken);
  }

  override classOf(card: Card): number {
    return super.classOf(card) * SUITS + suitOf(card);
  }

  override feeds(discardClass: number): boolean {
    return super.feeds(discardClass >> 2);
  }

  override showDiscard(extra: Int32Array, discardClass: number): void {
    const smallClass = discardClass >> 2;
    const suit = discardClass % SUITS;
    const band = ((smallClass / F.THREATS) | 0) % F.POINT_BANDS;
    super.showDiscard(extra, smallClass);
    extra[F.EXTRAS + 5] = DISCARD_SUIT + this.state[suit] * F.POINT_BANDS + band;
    extra[F.EXTRAS + 6] = DISCARD_RICHNESS + this.richness[suit] * F.POINT_BANDS + band;
  }

  private showTurns(sum: Accumulator, turns: readonly Turn[]): void {
    let lastTaken = NO_CARD;
    for (let index = 0; index < turns.length; index++) {
      const { mine, move, top } = turns[index];
      if (move !== TAKE) continue;
      if (mine) this.myTakes[suitOf(top)]++;
      else lastTaken = top;
    }
    for (let index = turns.length - 1, age = 0; index >= 0 && age < MOST_TURNS; index -= 2) {
      const { move, top, discarded } = turns[index];
      if (move === KNOCK) continue;
      const kind = 2 * step(age++, RECENT) + +(move === TAKE);
      sum.add(THEIR_DISCARD + turnCard(kind, discarded, lastTaken));
      sum.add(THEIR_TOP + turnCard(kind, top, lastTaken));
    }
  }
}

function turnCard(kind: number, card: Card, lastTaken: Card): number {
  const relation = lastTaken === NO_CARD ? 0 : suitOf(card) === suitOf(lastTaken) ? 1 : 2;
  return (kind * RELATIONS + relation) * F.POINT_STEPS + scatPoints(card);
}
