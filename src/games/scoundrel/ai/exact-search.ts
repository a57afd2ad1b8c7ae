// The exact chance of winning an ending, for a player who cannot see the deck: every draw, and the best reply to it.
import { type Card, NO_CARD } from "../../../core/cards.js";
import { ROOM_SIZE } from "../rules/moves.js";
import type { ScoundrelRules } from "../rules/switches.js";
import { type ScoundrelPosition, unseenInDeck } from "../rules/view.js";
import { DepthFirstSearch, MOST_ROOMS } from "./depth-first-search.js";
import type { Status } from "./status.js";
import { RoomWays } from "./ways.js";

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
  private readonly plies: Ply[];
  /** The deck from the top. The first packet is the unseen cards. */
  private deck: Packet[] = [];
  private deckSize = 0;
  private budget = 0;
  private rooms = 0;

  constructor(private readonly rules: ScoundrelRules) {
    this.search = new DepthFirstSearch(rules);
    this.plies = Array.from({ length: MOST_ROOMS }, () => new Ply(rules));
  }

  /** Whether the budget ran out, which makes every answer since `start` worthless. */
  get spent(): boolean {
    return this.rooms + this.search.nodes > this.budget || this.search.spent;
  }

  /** `budget` is the most rooms to search, over all the questions about this position. */
  start(position: ScoundrelPosition, budget: number): void {
    const { fled } = position;
    const size = this.rules.fleeOrder === "shuffled" ? ROOM_SIZE : 1;
    this.deck = [packetOf(position.unseen, unseenInDeck(position))];
    for (let end = fled.length % size || size; end <= fled.length; end += size)
      this.deck.push(packetOf(fled.slice(Math.max(0, end - size), end)));
    this.deckSize = position.deckSize;
    this.budget = budget;
    this.rooms = 0;
    this.search.reset(budget);
  }

  afterRoom(status: Status, carried: Card, depth = 0): number {
    if (carried === NO_CARD) return 1;
    this.plies[depth].room[0] = carried;
    return this.overDraws(depth, 1, status, this.rules.flee === "once");
  }

  afterFlight(status: Status, room: ArrayLike<Card>, depth = 0): number {
    const { deck } = this;
    const cards = Array.from(room);
    if (this.rules.fleeOrder === "reversed") cards.reverse();
    const packets = deck.length;
    if (this.rules.fleeOrder === "shuffled") deck.push(packetOf(cards));
    else for (const card of cards) deck.push(packetOf([card]));
    this.deckSize += ROOM_SIZE;
    const chance = this.overDraws(depth, 0, status, false);
    this.deckSize -= ROOM_SIZE;
    deck.length = packets;
    return chance;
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
    if (explored === 1 || !ply.mayFlee || this.deckSize === 0) return explored;
    return this.overOrders(depth, this.rules.fleeOrder === "shuffled" ? ply.unseenEnd : 1, explored);
  }

  private explore(depth: number, size: number): number {
    const { room, ways, status } = this.plies[depth];
    if (this.layKnownDeck(room, size)) return +this.search.fromNewRoom(status, size + this.deckSize, false);
    this.rooms++;
    ways.list(status, room, 0, size);
    let best = 0;
    for (let way = 0; way < ways.count && best < 1; way++)
      best = Math.max(best, this.afterRoom(ways.statuses[way], ways.carried[way], depth + 1));
    return best;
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
    if (this.deck[0].left > 1 || (this.rules.fleeOrder === "shuffled" && this.deckSize > 0)) return false;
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
