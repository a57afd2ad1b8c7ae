// The exact chance of winning an ending, for a player who cannot see the deck: every draw, and the best reply to it.
// A game is worth 1 if it is won, and a hair more for each point of its score if the score is asked for.
import { ACE, type Card, NO_CARD } from "../../../core/cards.js";
import { Flight } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { fullHealthOf, type ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { type DepthFirstSearch, MOST_PLACES } from "./depth-first-search.js";
import { type Status, statusOf } from "./status.js";
import { FLED, type RoomEnd, RoomWays } from "./ways.js";

/** Chances nearer than this differ by rounding alone. */
export const TIE = 1e-12;
/** So small that no score makes up for any difference in chance. */
const POINT = 2 ** -32;

/** What judges a room's choices once few cards are unseen. */
export interface Ending {
  /** The chance of winning from `end`. It may give up, with 0, once that cannot be above `toBeat`. */
  chance(end: RoomEnd, toBeat?: number): number;
}

/** One room of the line being searched, and the running mean over its draws. */
class Ply {
  readonly room = new Uint8Array(ROOM_SIZE);
  readonly ways: RoomWays;
  status: Status = 0;
  mayFlee = false;
  /** The places before this one, but for a carried card's, were filled from the unseen cards. */
  unseenEnd = 0;
  total = 0;
  draws = 0;
  /** By how much the mean could still be above what it has to beat. */
  hope = 0;
  private later: Ply | undefined = undefined;

  constructor(private readonly rules: ScoundrelRules) {
    this.ways = new RoomWays(rules);
  }

  get next(): Ply {
    this.later ??= new Ply(this.rules);
    return this.later;
  }
}

export class ExactSearch implements Ending {
  /** How many known decks it has searched since `begin`. */
  searches = 0;
  private readonly flight: Flight;
  private readonly first: Ply;
  private readonly highestScore: number;
  private position?: ScoundrelPosition;

  /** The deck runs from `top` to `bottom`, in *packets* of unknown order: the unseen cards, a shuffled room, or one card. */
  private readonly deck = new Uint8Array(MOST_PLACES);
  private readonly packetEnds = new Uint8Array(MOST_PLACES);
  private top = 0;
  private bottom = 0;
  /** How many of the unseen cards were dealt. In a short deal, the rest of their packet is skipped. */
  private hidden = 0;

  private budget = 0;
  private rooms = 0;
  /** What a point of score is worth now, and so the most that a game can be worth. */
  private point = 0;
  private most = 1;

  constructor(
    rules: ScoundrelRules,
    private readonly search: DepthFirstSearch,
  ) {
    this.flight = new Flight(rules);
    this.first = new Ply(rules);
    this.highestScore = fullHealthOf(rules) + (rules.potionBonus ? ACE : 0);
  }

  /** Whether the budget ran out, which makes every answer about this position worthless. */
  get spent(): boolean {
    return this.rooms + this.search.nodes > this.budget || this.search.spent;
  }

  /** It may search `budget` rooms in all. */
  begin(position: ScoundrelPosition, budget = Number.POSITIVE_INFINITY, point = 0): this {
    const { unseen, fled } = position;
    this.position = position;
    this.point = point;
    this.most = 1 + point * this.highestScore;
    this.hidden = unseenInDeck(position);
    this.top = this.bottom = 0;
    if (this.hidden > 0) {
      for (const card of unseen) this.putUnder(card, unseen.length);
    }
    const end = this.bottom + fled.length;
    // Part of the first fled room may have come back already, so rooms are counted from the bottom.
    for (const card of fled) this.putFledUnder(card, end - ((end - this.bottom - 1) & -ROOM_SIZE));
    this.budget = budget;
    this.rooms = this.searches = 0;
    this.search.reset(budget);
    return this;
  }

  chance(end: RoomEnd, toBeat = 0): number {
    const position = this.position as ScoundrelPosition;
    return end === FLED
      ? this.afterFlight(this.first, statusOf(position), position.room, toBeat)
      : this.afterRoom(this.first, end.status, end.carried, toBeat);
  }

  /**
   * For `ends` that share this `chance`, above 0, and that leave a card to play: the mean score of the games won from
   * each. Undefined if that takes more than `budget` rooms.
   */
  scores(
    position: ScoundrelPosition,
    ends: readonly RoomEnd[],
    chance: number,
    budget: number,
  ): number[] | undefined {
    this.begin(position, budget, POINT);
    // The rounding takes out what floating point added.
    const scores = ends.map(
      (end) => Math.round((1000 * (this.chance(end) - chance)) / (POINT * chance)) / 1000,
    );
    return this.spent ? undefined : scores;
  }

  private afterRoom(ply: Ply, status: Status, carried: Card, toBeat: number): number {
    if (carried === NO_CARD) return 1;
    ply.room[0] = carried;
    return this.overDraws(ply, 1, status, this.flight.isAllowed, toBeat);
  }

  private afterFlight(ply: Ply, status: Status, room: ArrayLike<Card>, toBeat: number): number {
    const end = this.bottom + ROOM_SIZE;
    for (let turn = 0; turn < ROOM_SIZE; turn++) this.putFledUnder(room[this.flight.placeOf(turn)], end);
    const chance = this.overDraws(ply, 0, status, false, toBeat);
    this.bottom -= ROOM_SIZE;
    return chance;
  }

  private putFledUnder(card: Card, roomEnd: number): void {
    this.putUnder(card, this.flight.shuffles ? roomEnd : this.bottom + 1);
  }

  private putUnder(card: Card, packetEnd: number): void {
    this.deck[this.bottom] = card;
    this.packetEnds[this.bottom++] = packetEnd;
  }

  private overDraws(ply: Ply, carried: number, status: Status, mayFlee: boolean, toBeat: number): number {
    ply.status = status;
    ply.mayFlee = mayFlee;
    ply.unseenEnd = Math.min(ROOM_SIZE, carried + Math.max(0, this.hidden - this.top));
    ply.total = ply.draws = 0;
    ply.hope = this.most - toBeat + TIE / 2;
    this.draw(ply, carried, this.top, 1, 1);
    return ply.hope < 0 ? 0 : ply.total / ply.draws;
  }

  /**
   * Fills the room from `place` on with each set of cards once. The next is the `nth` from its packet, and lies at
   * `from` or below. All sets are equally likely, and `share` is the chance of the cards so far.
   */
  private draw(ply: Ply, place: number, from: number, nth: number, share: number): void {
    const { deck, top } = this;
    if (place === ROOM_SIZE || top === this.bottom) {
      const worth = this.spent ? 0 : this.bestReply(ply, place);
      ply.total += worth;
      ply.draws++;
      ply.hope -= share * (this.most - worth);
      return;
    }
    const end = this.packetEnds[top];
    const narrower = (share * nth) / (end - top);
    const next = top + 1 === this.hidden ? end : top + 1;
    this.top = next;
    for (let index = from; index < end && ply.hope >= 0; index++) {
      swap(deck, top, index);
      ply.room[place] = deck[top];
      if (next === end) this.draw(ply, place + 1, end, 1, narrower);
      else this.draw(ply, place + 1, index + 1, nth + 1, narrower);
      swap(deck, top, index);
    }
    this.top = top;
  }

  private bestReply(ply: Ply, size: number): number {
    const explored = this.isDeckKnown ? this.solve(ply, size) : this.explore(ply, size);
    // Fleeing the only room would bring it straight back.
    if (explored === this.most || !ply.mayFlee || this.top === this.bottom) return explored;
    return this.overOrders(ply, this.flight.shuffles ? ply.unseenEnd : 1, explored);
  }

  private get isDeckKnown(): boolean {
    return this.top === this.bottom || (!this.flight.shuffles && this.packetEnds[this.top] === this.top + 1);
  }

  private explore({ room, ways, status, next }: Ply, size: number): number {
    this.rooms++;
    ways.list(status, room, 0, size);
    let best = 0;
    for (let way = 0; way < ways.count && best < this.most; way++)
      best = Math.max(best, this.afterRoom(next, ways.statuses[way], ways.carried[way], best));
    return best;
  }

  private solve({ room, status }: Ply, size: number): number {
    const { search, deck, point } = this;
    const { cards } = search;
    const count = size + this.bottom - this.top;
    for (let place = 0; place < size; place++) cards[place] = room[place];
    for (let place = size; place < count; place++) cards[place] = deck[this.top + place - size];
    this.searches++;
    if (!search.fromNewRoom(status, count, false)) return 0;
    if (point > 0) search.maximize(() => search.fromNewRoom(status, count, false));
    return 1 + point * search.score;
  }

  /** The order in which a room was drawn matters only to a flight, and the player sees it before choosing. */
  private overOrders(ply: Ply, place: number, explored: number): number {
    const { room, status, unseenEnd } = ply;
    if (place >= unseenEnd - 1) return Math.max(explored, this.afterFlight(ply.next, status, room, explored));
    let total = 0;
    for (let other = place; other < unseenEnd; other++) {
      swap(room, place, other);
      total += this.overOrders(ply, place + 1, explored);
      swap(room, place, other);
    }
    return total / (unseenEnd - place);
  }
}

function swap(cards: Uint8Array, one: number, other: number): void {
  const card = cards[one];
  cards[one] = cards[other];
  cards[other] = card;
}
