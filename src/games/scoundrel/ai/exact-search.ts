// The exact chance of winning an ending, for a player who cannot see the deck: every draw, and the best reply to it.
// A game is worth 1 if it is won, and a hair more for each point of its score if the score is asked for.
import { ACE, type Card, NO_CARD } from "../../../core/cards.js";
import { Flight, fledRooms } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { fullHealthOf, type ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { DepthFirstSearch, MOST_ROOMS } from "./depth-first-search.js";
import { type Status, statusOf } from "./status.js";
import { FLED, type RoomEnd, RoomWays } from "./ways.js";

/** Chances nearer than this differ by rounding alone. */
export const TIE = 1e-12;
/** So small that no score makes up for any difference in chance. */
const POINT = 2 ** -32;

/** Part of the deck, in an unknown order: the unseen cards, a shuffled room, or one card whose place is known. */
interface Packet {
  readonly cards: readonly Card[];
  /** Which of `cards` have been drawn. */
  readonly drawn: boolean[];
  /** How many are still in the deck. In a short deal, that is fewer than are not drawn. */
  left: number;
}

function packetOf(cards: readonly Card[], left = cards.length): Packet {
  return { cards, drawn: cards.map(() => false), left };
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

  constructor(rules: ScoundrelRules) {
    this.ways = new RoomWays(rules);
  }
}

export class ExactSearch {
  private readonly search: DepthFirstSearch;
  private readonly flight: Flight;
  private readonly plies: Ply[];
  /** The deck from the top. The first packet is the unseen cards. */
  private deck: Packet[] = [];
  private deckSize = 0;
  private budget = 0;
  private rooms = 0;
  /** What a point of score is worth now, and so the most that a game can be worth. */
  private point = 0;
  private most = 1;
  private readonly highestScore: number;

  constructor(rules: ScoundrelRules) {
    this.flight = new Flight(rules);
    this.highestScore = fullHealthOf(rules) + (rules.potionBonus ? ACE : 0);
    this.search = new DepthFirstSearch(rules);
    this.plies = Array.from({ length: MOST_ROOMS }, () => new Ply(rules));
  }

  /** Whether the budget ran out, which makes every answer about this position worthless. */
  private get spent(): boolean {
    return this.rooms + this.search.nodes > this.budget || this.search.spent;
  }

  /** The chance from each of `ends`, where `FLED` is a flight. Undefined if that takes more than `budget` rooms. */
  chances(position: ScoundrelPosition, ends: readonly RoomEnd[], budget: number): number[] | undefined {
    return this.worths(position, ends, budget, 0);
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
    // The rounding takes out what floating point added.
    return this.worths(position, ends, budget, POINT)?.map(
      (worth) => Math.round((1000 * (worth - chance)) / (POINT * chance)) / 1000,
    );
  }

  private worths(
    position: ScoundrelPosition,
    ends: readonly RoomEnd[],
    budget: number,
    point: number,
  ): number[] | undefined {
    this.point = point;
    this.most = 1 + point * this.highestScore;
    this.deck = [packetOf(position.unseen, unseenInDeck(position))];
    for (const room of fledRooms(position.fled)) this.putUnder(room);
    this.deckSize = position.deckSize;
    this.budget = budget;
    this.rooms = 0;
    this.search.reset(budget);
    const worths = ends.map((end) =>
      end === FLED
        ? this.afterFlight(statusOf(position), position.room, 0)
        : this.afterRoom(end.status, end.carried, 0),
    );
    return this.spent ? undefined : worths;
  }

  private afterRoom(status: Status, carried: Card, depth: number): number {
    if (carried === NO_CARD) return 1;
    this.plies[depth].room[0] = carried;
    return this.overDraws(depth, 1, status, this.flight.isAllowed);
  }

  private afterFlight(status: Status, room: ArrayLike<Card>, depth: number): number {
    const { deck } = this;
    const packets = deck.length;
    this.putUnder(this.flight.order(room));
    this.deckSize += ROOM_SIZE;
    const chance = this.overDraws(depth, 0, status, false);
    this.deckSize -= ROOM_SIZE;
    deck.length = packets;
    return chance;
  }

  private putUnder(room: readonly Card[]): void {
    if (this.flight.shuffles) this.deck.push(packetOf(room));
    else for (const card of room) this.deck.push(packetOf([card]));
  }

  private overDraws(depth: number, carried: number, status: Status, mayFlee: boolean): number {
    const ply = this.plies[depth];
    ply.status = status;
    ply.mayFlee = mayFlee;
    ply.unseenEnd = Math.min(ROOM_SIZE, carried + this.deck[0].left);
    ply.total = ply.draws = 0;
    this.draw(depth, carried, 0, 0);
    return ply.total / ply.draws;
  }

  /** Fills the room from `place` on with each set of cards once. All sets are equally likely. */
  private draw(depth: number, place: number, packet: number, from: number): void {
    const ply = this.plies[depth];
    if (place === ROOM_SIZE || this.deckSize === 0) {
      ply.total += this.spent ? 0 : this.bestReply(depth, place);
      ply.draws++;
      return;
    }
    const source = this.deck[packet];
    if (source.left === 0) {
      this.draw(depth, place, packet + 1, 0);
      return;
    }
    source.left--;
    this.deckSize--;
    for (let index = from; index < source.cards.length; index++) {
      if (source.drawn[index]) continue;
      source.drawn[index] = true;
      ply.room[place] = source.cards[index];
      this.draw(depth, place + 1, packet, index + 1);
      source.drawn[index] = false;
    }
    source.left++;
    this.deckSize++;
  }

  private bestReply(depth: number, size: number): number {
    const ply = this.plies[depth];
    const explored = this.explore(depth, size);
    // Fleeing the only room would bring it straight back.
    if (explored === this.most || !ply.mayFlee || this.deckSize === 0) return explored;
    return this.overOrders(depth, this.flight.shuffles ? ply.unseenEnd : 1, explored);
  }

  private explore(depth: number, size: number): number {
    const { room, ways, status } = this.plies[depth];
    if (this.layKnownDeck(room, size)) return this.worthOfKnown(status, size + this.deckSize);
    this.rooms++;
    ways.list(status, room, 0, size);
    let best = 0;
    for (let way = 0; way < ways.count && best < this.most; way++)
      best = Math.max(best, this.afterRoom(ways.statuses[way], ways.carried[way], depth + 1));
    return best;
  }

  private worthOfKnown(status: Status, count: number): number {
    const { search, point } = this;
    if (!search.fromNewRoom(status, count, false)) return 0;
    if (point > 0) search.maximize(() => search.fromNewRoom(status, count, false));
    return 1 + point * search.score;
  }

  /** The order in which a room was drawn matters only to a flight, and the player sees it before choosing. */
  private overOrders(depth: number, place: number, explored: number): number {
    const { room, status, unseenEnd } = this.plies[depth];
    if (place >= unseenEnd - 1) return Math.max(explored, this.afterFlight(status, room, depth + 1));
    let total = 0;
    for (let other = place; other < unseenEnd; other++) {
      [room[place], room[other]] = [room[other], room[place]];
      total += this.overOrders(depth, place + 1, explored);
      [room[place], room[other]] = [room[other], room[place]];
    }
    return total / (unseenEnd - place);
  }

  /** Lays out the room and the deck for the depth-first search, if nothing more is left to chance. */
  private layKnownDeck(room: Uint8Array, size: number): boolean {
    const { cards } = this.search;
    if (this.deck[0].left > 1 || (this.flight.shuffles && this.deckSize > 0)) return false;
    cards.set(room);
    let count = size;
    for (const packet of this.deck) {
      if (packet.left === 0) continue;
      for (let index = 0; index < packet.cards.length; index++)
        if (!packet.drawn[index]) cards[count++] = packet.cards[index];
    }
    return count === size + this.deckSize;
  }
}
