// Turns a Scat position into the network's inputs: what a turn shares, the hand kept, and the discard. The next player is
// shown in full, and the others in outline.
import type { Accumulator } from "../../../ai/network/accumulator.js";
import { NO_INPUT } from "../../../ai/network/memory.js";
import { type Card, HIDDEN, NO_CARD, rankOf, SUITS, suitOf } from "../../../core/cards.js";
import type { Seat } from "../../../core/game.js";
import { step } from "../../duel/ai/network.js";
import { TableInputs, turnForTwo } from "../../duel/ai/table-inputs.js";
import type { KnownCards } from "../../duel/rules/belief.js";
import type { History, Turn } from "../../duel/rules/history.js";
import { KNOCK, STAND, TAKE } from "../../duel/rules/moves.js";
import { scatPoints, THIRTY_ONE } from "../rules/scoring.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatHabits, ScatView } from "../rules/view.js";
import * as F from "./features.js";
import { hasPair, MOST_POINTS, type ScatOdds } from "./odds.js";
import { ScatOpponentModel } from "./opponent-model.js";

const NO_SUIT = -1;
const UNTOUCHED = 2;
/** By a card's points. */
const POINT_BAND = [0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5];
/** The totals of their known cards from which a discard is each degree of threat. */
const THREAT_FROM = [18, 24, 28, THIRTY_ONE];
const PAIRS_THEIRS = F.THREATS - 1;
/** No cards total this, so it can stand for a known pair. */
const KNOWN_PAIR = 1;
const STEPS_PER_PROSPECT = 8;
const POINTS_PER_SUIT_STEP = 10;
const POINTS_PER_RICHNESS_STEP = 4.5;
const POINTS_PER_RIVAL_STEP = 3;
const LOWEST_KNOCK_SHOWN = 14;
const LOWEST_GOOD_VALUE = 11;
const MIDDLING_CARD = 6;
const MOST_TURNS = 8;

/** The cards that one opponent is known to hold. */
class KnownHand {
  /** By suit: how many, their points, and the points of the lowest. */
  readonly held = new Uint8Array(SUITS);
  readonly points = new Uint8Array(SUITS);
  readonly lowest = new Uint8Array(SUITS);
  size = 0;
  /** Their highest total in one suit. */
  best = 0;
  bestSuit = NO_SUIT;

  read(cards: readonly Card[]): void {
    const { held, points, lowest } = this;
    for (let suit = 0; suit < SUITS; suit++) {
      held[suit] = points[suit] = 0;
      lowest[suit] = MOST_POINTS;
    }
    this.size = this.best = 0;
    this.bestSuit = NO_SUIT;
    for (let place = 0; place < cards.length; place++) {
      const card = cards[place];
      if (card === HIDDEN) continue;
      const suit = suitOf(card);
      this.size++;
      held[suit]++;
      points[suit] += scatPoints(card);
      lowest[suit] = Math.min(lowest[suit], scatPoints(card));
    }
    for (let suit = 0; suit < SUITS; suit++) {
      if (points[suit] <= this.best) continue;
      this.best = points[suit];
      this.bestSuit = suit;
    }
  }
}

export class ScatEncoder {
  /** Bits by rank: those that the next player is known to hold, and to hold twice. */
  ranksHeld = 0;
  private ranksPaired = 0;
  private readonly tableInputs: TableInputs;
  private readonly opponent = new ScatOpponentModel();
  private readonly next = new KnownHand();
  private readonly rival = new KnownHand();
  /** By suit: the next player's interest in it, the points of their best two known cards in it, and its `SUIT` state. */
  private readonly interest = new Uint8Array(SUITS);
  private readonly bestTwo = new Uint8Array(SUITS);
  private readonly state = new Uint8Array(SUITS);
  private readonly richness = new Uint8Array(SUITS);
  private readonly myTakes = new Uint8Array(SUITS);
  /** By suit, how many of several opponents collect it, and the suit that the one before me collects. */
  private readonly collectors = new Uint8Array(SUITS);
  private suitBeforeMe = NO_SUIT;
  /** How many players are in beyond three. */
  private crowd = 0;
  private lap = 0;
  private readonly tripsCount: boolean;

  constructor(
    private readonly odds: ScatOdds,
    private readonly rules: ScatRules,
  ) {
    this.tripsCount = rules.trips !== "none";
    this.tableInputs = new TableInputs(F.TABLE_INPUTS, F.RULE_MARKS, rules);
  }

  showTable(
    sum: Accumulator,
    view: ScatView,
    { theirs, others }: KnownCards,
    { turns, habits }: History<ScatHabits>,
    stockSize: number,
  ): void {
    const { opponent } = this;
    const { opponents, totals } = view;
    let fewestLosses = view.theirTotal;
    for (let index = 1; index < opponents.length; index++)
      fewestLosses = Math.min(fewestLosses, totals[opponents[index]]);
    const turn = turnForTwo(view);
    this.lap = step(turn >> 1, F.LAP_STEPS);
    this.crowd = opponents.length - 2;
    sum.clear();
    this.tableInputs.show(sum, view);
    sum.add(F.TURN + step(turn, F.TURN_STEPS));
    sum.add(F.LIVES + this.lifeStep(view.myTotal) * F.LIFE_STEPS + this.lifeStep(fewestLosses));
    sum.add(F.STOCK_LEFT + step(stockSize / 2, F.HABIT_STEPS));
    const knock = step((habits.lowestKnock - LOWEST_KNOCK_SHOWN) / 2, F.HABIT_STEPS);
    sum.add(F.THEIR_LOWEST_KNOCK + (habits.lowestKnock === 0 ? F.HABIT_STEPS : knock));

    opponent.read(turns, opponents[0]);
    this.showKnown(sum, theirs);
    sum.add(F.THEIR_TAKES + this.takesStep());
    if (opponent.lastDiscard !== NO_CARD) sum.add(F.THEIR_DISCARD + this.discardStep(this.next));
    sum.add(F.THEIR_DISCARD_BEFORE + opponent.discardBefore);
    sum.add(F.THEIR_HIGHEST_DISCARD + opponent.highestDiscard);
    sum.add(F.THEIR_PASS + opponent.lastPassed);
    this.showTurns(sum, turns, opponents[0]);
    if (opponents.length === 1) return;
    this.collectors.fill(0);
    for (let index = 0; index < opponents.length; index++)
      this.showRival(sum, view, turns, others[index], opponents[index]);
  }

  /** Fills the first part of `extra`. `taken` is the card that this turn took, or `NO_CARD`. */
  showHand(
    extra: Int32Array,
    a: Card,
    b: Card,
    c: Card,
    value: number,
    prospects: number,
    taken: Card,
  ): void {
    const { next, crowd } = this;
    const ab = suitOf(a) === suitOf(b);
    const ac = suitOf(a) === suitOf(c);
    const bc = suitOf(b) === suitOf(c);
    const pair = this.tripsCount && hasPair(a, b, c);
    let shape = ab && ac ? F.FLUSH : ab || ac || bc ? F.TWO_SUITED : F.RAINBOW;
    if (pair && rankOf(a) === rankOf(b) && rankOf(b) === rankOf(c)) shape = F.TRIPS;
    const spare = scatPoints(shape !== F.TWO_SUITED ? Math.min(a, b, c) : ab ? c : ac ? b : a);
    const suit = suitOf(shape !== F.TWO_SUITED ? Math.max(a, b, c) : bc ? b : a);
    const whole = value | 0;
    const bestTwo = shape === F.FLUSH ? whole - spare : whole;
    // A card that makes 31 with the suit's best two passes this bar by one point.
    const outs = shape === F.TRIPS ? 0 : this.odds.above(suit, THIRTY_ONE - 1 - bestTwo);
    const shown = this.myTakes[suit] + +(taken !== NO_CARD && suitOf(taken) === suit);
    const good = step(whole - LOWEST_GOOD_VALUE, F.GOOD_VALUE_STEPS);
    extra[0] = F.MY_VALUE + shape * F.VALUE_STEPS + whole;
    extra[1] = F.MY_SPARE + (2 * shape + +pair) * F.POINT_STEPS + spare;
    extra[2] = F.MY_PROSPECTS + step(prospects * STEPS_PER_PROSPECT, F.VALUE_STEPS);
    extra[3] = F.MY_SUIT + this.interest[suit] * F.SMALL_STEPS + step(outs, F.SMALL_STEPS);
    extra[4] = F.MY_SUIT_STATE + this.state[suit] * F.RICHNESS_STEPS + this.richness[suit];
    extra[5] = F.MY_PACE + this.lap * F.GOOD_VALUE_STEPS + good;
    extra[6] =
      next.size === 0
        ? NO_INPUT
        : F.MY_LEAD + next.size * F.LEAD_STEPS + step(whole - next.best + 4, F.LEAD_STEPS);
    extra[7] = F.MY_SHOWN + step(shown, F.SMALL_STEPS) * F.VALUE_STEPS + bestTwo;
    extra[8] = taken === NO_CARD ? NO_INPUT : F.MY_TAKE + scatPoints(taken);
    extra[9] = crowd < 0 ? NO_INPUT : F.MY_VALUE_IN_CROWD + crowd * F.GOOD_VALUE_STEPS + good;
    extra[10] =
      crowd < 0
        ? NO_INPUT
        : F.MY_SUIT_IN_CROWD + 2 * step(this.collectors[suit], F.SMALL_STEPS) + +(suit === this.suitBeforeMe);
  }

  /** Discards of one class have the same inputs. */
  classOf(card: Card): number {
    return (POINT_BAND[scatPoints(card)] * F.THREATS + this.threatOf(card)) * SUITS + suitOf(card);
  }

  /** Whether the next player is known to collect this card's suit. */
  feeds(card: Card): boolean {
    return this.interest[suitOf(card)] > UNTOUCHED;
  }

  /** Fills the rest of `extra`. A `HIDDEN` discard shows nothing. */
  showDiscard(extra: Int32Array, card: Card): void {
    const at = F.HAND_EXTRAS;
    if (card === HIDDEN) {
      extra[at] = extra[at + 1] = extra[at + 2] = extra[at + 3] = NO_INPUT;
      return;
    }
    const suit = suitOf(card);
    const band = POINT_BAND[scatPoints(card)];
    extra[at] = F.DISCARD + this.interest[suit] * F.POINT_BANDS + band;
    extra[at + 1] = F.DISCARD_THREAT + this.threatOf(card);
    extra[at + 2] = F.DISCARD_SUIT + this.state[suit] * F.POINT_BANDS + band;
    extra[at + 3] = F.DISCARD_RICHNESS + this.richness[suit] * F.POINT_BANDS + band;
  }

  private threatOf(card: Card): number {
    const rank = 1 << rankOf(card);
    const total = this.ranksPaired & rank ? THIRTY_ONE - 1 : this.bestTwo[suitOf(card)] + scatPoints(card);
    let threat = 0;
    while (threat < THREAT_FROM.length && total >= THREAT_FROM[threat]) threat++;
    return threat === 0 && this.ranksHeld & rank ? PAIRS_THEIRS : threat;
  }

  private showKnown(sum: Accumulator, theirs: readonly Card[]): void {
    const { opponent, next, odds } = this;
    next.read(theirs);
    let suitsLetGo = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      const held = next.held[suit];
      suitsLetGo += +(opponent.timesLetGo[suit] > 0);
      this.bestTwo[suit] = next.points[suit] - (held === theirs.length ? next.lowest[suit] : 0);
      this.interest[suit] =
        UNTOUCHED + (held > 0 ? Math.min(2, held) : -Math.min(2, opponent.timesLetGo[suit]));
      this.state[suit] = Math.min(2, held) * F.POINT_BANDS + POINT_BAND[opponent.highestLetGo[suit]];
      this.richness[suit] = step(
        odds.above(suit, MIDDLING_CARD) / POINTS_PER_RICHNESS_STEP,
        F.RICHNESS_STEPS,
      );
      this.myTakes[suit] = 0;
      sum.add(F.SUIT + this.state[suit] * F.RICHNESS_STEPS + this.richness[suit]);
    }
    this.ranksHeld = this.ranksPaired = 0;
    for (let place = 0; place < theirs.length; place++) {
      if (theirs[place] === HIDDEN || !this.tripsCount) continue;
      this.ranksPaired |= this.ranksHeld & (1 << rankOf(theirs[place]));
      this.ranksHeld |= 1 << rankOf(theirs[place]);
    }
    sum.add(F.THEIR_KNOWN + next.size * F.VALUE_STEPS + (this.ranksPaired === 0 ? next.best : KNOWN_PAIR));
    sum.add(F.THEIR_SUITS_LET_GO + suitsLetGo);
    if (next.bestSuit === NO_SUIT) return;
    sum.add(F.THEIR_SUIT_DISCARD + opponent.highestLetGo[next.bestSuit]);
    sum.add(F.THEIR_SUIT_LEFT + step(odds.above(next.bestSuit, 0) / POINTS_PER_SUIT_STEP, F.HABIT_STEPS));
  }

  private showTurns(sum: Accumulator, turns: readonly Turn[], next: Seat): void {
    let lastTaken = NO_CARD;
    for (let index = 0; index < turns.length; index++) {
      const { mine, actor, move, top } = turns[index];
      if (move !== TAKE) continue;
      if (mine) this.myTakes[suitOf(top)]++;
      else if (actor === next) lastTaken = top;
    }
    for (let index = turns.length - 1, age = 0; index >= 0 && age < MOST_TURNS; index--) {
      const { actor, move, top, discarded } = turns[index];
      if (actor !== next || move === KNOCK || move === STAND) continue;
      const kind = 2 * step(age++, F.RECENT) + +(move === TAKE);
      sum.add(F.TURN_DISCARD + turnCard(kind, discarded, lastTaken));
      sum.add(F.TURN_TOP + turnCard(kind, top, lastTaken));
    }
  }

  private showRival(
    sum: Accumulator,
    view: ScatView,
    turns: readonly Turn[],
    cards: readonly Card[],
    seat: Seat,
  ): void {
    const { opponent, rival } = this;
    const knocked = +(seat === view.knocker);
    opponent.read(turns, seat);
    rival.read(cards);
    this.suitBeforeMe = rival.bestSuit;
    if (rival.bestSuit !== NO_SUIT) this.collectors[rival.bestSuit]++;
    const value = step(rival.best / POINTS_PER_RIVAL_STEP, F.RIVAL_VALUE_STEPS);
    sum.add(F.RIVAL_KNOWN + (knocked * F.SMALL_STEPS + rival.size) * F.RIVAL_VALUE_STEPS + value);
    sum.add(F.RIVAL_TAKES + knocked * F.SMALL_STEPS * F.SMALL_STEPS + this.takesStep());
    sum.add(F.RIVAL_LIVES + knocked * F.LIFE_STEPS + this.lifeStep(view.totals[seat]));
    if (opponent.lastDiscard !== NO_CARD) sum.add(F.RIVAL_DISCARD + this.discardStep(rival));
    if (opponent.stood) sum.add(F.RIVAL_STOOD);
  }

  private lifeStep(losses: number): number {
    return step(this.rules.lives - 1 - losses, F.LIFE_STEPS);
  }

  /** This and `discardStep` are of the opponent last read. */
  private takesStep(): number {
    const { takes, turnsSinceTake } = this.opponent;
    return step(takes, F.SMALL_STEPS) * F.SMALL_STEPS + step(turnsSinceTake, F.SMALL_STEPS);
  }

  private discardStep({ bestSuit }: KnownHand): number {
    const { lastDiscard, turnsSinceTake } = this.opponent;
    const manner = 2 * +(turnsSinceTake === 0) + +(suitOf(lastDiscard) === bestSuit);
    return manner * F.POINT_STEPS + scatPoints(lastDiscard);
  }
}

function turnCard(kind: number, card: Card, lastTaken: Card): number {
  const relation = lastTaken === NO_CARD ? 0 : suitOf(card) === suitOf(lastTaken) ? 1 : 2;
  return (kind * F.RELATIONS + relation) * F.POINT_STEPS + scatPoints(card);
}
