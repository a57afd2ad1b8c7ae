// The depth-first search, by whole rooms, behind the solver and the honest bots' endgames. It is given the order
// of the cards, and asks whether they can be finished at all, or with what score at best.
import type { Move } from "../../../core/game.js";
import { Flight } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { fullHealthOf, MOST_CARDS, type ScoundrelRules, scoundrelDeck } from "../rules/switches.js";
import type { ScoundrelView } from "../rules/view.js";
import { Heuristic, HOPELESS, worthOf } from "./heuristic.js";
import { LastRoom } from "./last-room.js";
import { FLIGHT, movesOf } from "./line.js";
import { healthOf, heroOf, type Status, statusOf } from "./status.js";
import { TranspositionTable } from "./transposition-table.js";
import { MOST_WAYS, RoomWays } from "./ways.js";

/** Eighteen rooms explored, and a flight before each. */
export const MOST_ROOMS = 36;

/** How many short tries come before the whole search, the rooms in the first, and how many more each has. */
const RESTARTS = 40;
const FIRST_TRY = 48;
const TRY_GROWTH = 5;

export class DepthFirstSearch {
  /** The room, then the deck. The caller lays them out. A carried card takes the last place of its old room. */
  readonly cards = new Uint8Array(MOST_CARDS + (MOST_ROOMS / 2) * ROOM_SIZE);
  /** Of the last success. */
  score = 0;
  /** Rooms searched since `reset`, and whether the budget for them ran out. */
  nodes = 0;
  spent = false;

  /** The line through each room of the last success. */
  private readonly route = new Int32Array(MOST_ROOMS);
  private rooms = 0;
  private budget = 0;
  /** The score that a line must reach, and the health that this takes. */
  private target = 1;
  private targetHealth = 1;
  private readonly fullHealth: number;
  /** Only where the score may be more than the health. */
  private readonly bonusRoom?: LastRoom;
  private shakes = false;
  private noise = 0;
  private readonly failures: TranspositionTable;
  private readonly heuristic: Heuristic;
  private readonly ways: RoomWays[];
  private readonly priorities = new Int32Array(MOST_ROOMS * MOST_WAYS);
  private readonly flight: Flight;

  constructor(rules: ScoundrelRules) {
    this.failures = new TranspositionTable(this.cards, scoundrelDeck(rules));
    this.flight = new Flight(rules);
    this.fullHealth = fullHealthOf(rules);
    if (rules.potionBonus) this.bonusRoom = new LastRoom(rules);
    this.heuristic = new Heuristic(rules);
    this.ways = Array.from({ length: MOST_ROOMS }, () => new RoomWays(rules));
  }

  /** Forgets every earlier search, and aims at a bare win. */
  reset(budget: number): void {
    this.failures.clear();
    this.budget = budget;
    this.nodes = 0;
    this.spent = false;
    this.target = this.targetHealth = 1;
  }

  /**
   * After a success: repeats `search` for ever higher scores, and leaves the best line. It is proved the best unless
   * the budget is `spent`. What failed for a lower target fails for a higher one, so the table is kept until the end.
   */
  maximize(search: () => boolean): void {
    do {
      this.target = this.score + 1;
      this.targetHealth = Math.min(this.target, this.fullHealth);
    } while ((this.score < this.fullHealth || this.bonusRoom !== undefined) && search());
    this.failures.clear();
    this.target = this.targetHealth = 1;
  }

  /**
   * As `fromView`, but sooner, and perhaps by another line. A few deals take most of the time, in refuting one bad
   * early choice, so it first makes short tries with the priorities shaken.
   */
  withRestarts(view: ScoundrelView): boolean {
    const { budget } = this;
    this.noise = 1;
    let won = false;
    for (let restart = 0; restart <= RESTARTS; restart++) {
      const isLast = restart === RESTARTS;
      this.shakes = restart > 0 && !isLast;
      this.budget = isLast ? budget : Math.min(budget, this.nodes + FIRST_TRY + TRY_GROWTH * restart);
      this.spent = false;
      won = this.fromView(view);
      if (!this.spent) break;
    }
    this.shakes = false;
    this.budget = budget;
    return won;
  }

  /** Searches the first `count` of `cards`, from the start of a room. */
  fromNewRoom(status: Status, count: number, mayFlee: boolean): boolean {
    this.load(count);
    this.heuristic.update();
    if (this.heuristic.priority(status, this.targetHealth) === HOPELESS) return false;
    return this.enter(0, 0, count, status, mayFlee);
  }

  /** Searches from a room that may have been begun. The caller lays out its cards too. */
  fromView(view: ScoundrelView): boolean {
    const count = view.room.length + view.deckSize;
    this.load(count);
    if (!this.countNode()) return false;
    this.ways[0].listFrom(view, view.room, view.toPlay);
    if (view.toPlay === view.room.length) return this.finish(0, 0, count, statusOf(view), view.potionSpent);
    return this.choose(0, 0, view.room.length, count, statusOf(view), view.mayFlee);
  }

  /** The moves of the last success. */
  moves(): Move[] {
    const moves: Move[] = [];
    for (let room = 0; room < this.rooms; room++) movesOf(this.route[room], moves);
    return moves;
  }

  private load(count: number): void {
    this.heuristic.left.clear();
    for (let place = 0; place < count; place++) this.heuristic.left.add(this.cards[place]);
    this.failures.noteCards(0, 0, count);
  }

  private countNode(): boolean {
    if (this.nodes >= this.budget) this.spent = true;
    else this.nodes++;
    return !this.spent;
  }

  private enter(depth: number, top: number, bottom: number, status: Status, mayFlee: boolean): boolean {
    if (this.failures.has(top, bottom, mayFlee, status) || !this.countNode()) return false;
    const size = Math.min(ROOM_SIZE, bottom - top);
    this.ways[depth].list(status, this.cards, top, size);
    if (
      size < ROOM_SIZE
        ? this.finish(depth, top, size, status, false)
        : this.choose(depth, top, size, bottom, status, mayFlee)
    )
      return true;
    if (!this.spent) this.failures.add(top, bottom, mayFlee, status);
    return false;
  }

  /** Takes the best way through the last room. */
  private finish(depth: number, top: number, size: number, status: Status, potionSpent: boolean): boolean {
    const ways = this.ways[depth];
    const best = ways.healthiest();
    const health = ways.count === 0 ? 0 : healthOf(ways.statuses[best]);
    const bonus =
      health === this.fullHealth
        ? this.bonusRoom?.best(heroOf(status, potionSpent), Array.from(this.cards.subarray(top, top + size)))
        : undefined;
    if ((bonus?.score ?? health) < this.target) return false;
    this.route[depth] = bonus?.line ?? ways.lineOf(best);
    this.rooms = depth + 1;
    this.score = bonus?.score ?? health;
    return true;
  }

  /** Tries the listed ways and the flight, the most promising first. */
  private choose(
    depth: number,
    top: number,
    size: number,
    bottom: number,
    status: Status,
    mayFlee: boolean,
  ): boolean {
    const { cards, heuristic, priorities } = this;
    const ways = this.ways[depth];
    const first = depth * MOST_WAYS;
    const flight = first + ways.count;
    // Fleeing the only room would bring it straight back.
    priorities[flight] = mayFlee && bottom - top > ROOM_SIZE ? this.priorityOfFlight(top, status) : HOPELESS;
    for (let place = top; place < top + size; place++) heuristic.left.remove(cards[place]);
    this.rankWays(ways, first);

    if (this.shakes) this.shake(first, flight);

    let won = false;
    while (!won && !this.spent) {
      let best = first;
      for (let other = first + 1; other <= flight; other++)
        if (priorities[other] > priorities[best]) best = other;
      if (priorities[best] === HOPELESS) break;
      priorities[best] = HOPELESS;
      won =
        best === flight
          ? this.flee(depth, top, bottom, status)
          : this.explore(depth, top + size - 1, bottom, best - first);
    }
    for (let place = top; place < top + size; place++) heuristic.left.add(cards[place]);
    return won;
  }

  private priorityOfFlight(top: number, status: Status): number {
    this.heuristic.update();
    let priority = this.heuristic.priority(status, this.targetHealth);
    if (priority === HOPELESS) return HOPELESS;
    for (let place = top; place < top + ROOM_SIZE; place++) priority += worthOf(this.cards[place]);
    return priority;
  }

  /** Fills `priorities` from `first` on. The room's cards must be out of the heuristic's. */
  private rankWays({ count, carried, statuses }: RoomWays, first: number): void {
    const { heuristic, priorities, targetHealth } = this;
    for (let way = 0; way < count; ) {
      const card = carried[way];
      heuristic.left.add(card);
      heuristic.update();
      heuristic.left.remove(card);
      for (; way < count && carried[way] === card; way++) {
        const priority = heuristic.priority(statuses[way], targetHealth);
        priorities[first + way] = priority === HOPELESS ? HOPELESS : priority + worthOf(card);
      }
    }
  }

  /** Adds up to 255 to each priority, from a linear congruential generator. */
  private shake(first: number, last: number): void {
    for (let place = first; place <= last; place++) {
      this.noise = (Math.imul(this.noise, 0x2c9277b5) + 0x3c6ef35f) | 0;
      if (this.priorities[place] !== HOPELESS) this.priorities[place] += (this.noise >>> 16) & 255;
    }
  }

  private flee(depth: number, top: number, bottom: number, status: Status): boolean {
    const { cards, heuristic } = this;
    for (let place = 0; place < ROOM_SIZE; place++) {
      cards[bottom + place] = cards[top + this.flight.placeOf(place)];
      heuristic.left.add(cards[top + place]);
    }
    this.failures.noteCards(top, bottom, bottom + ROOM_SIZE);
    const won = this.enter(depth + 1, top + ROOM_SIZE, bottom + ROOM_SIZE, status, false);
    if (won) this.route[depth] = FLIGHT;
    for (let place = top; place < top + ROOM_SIZE; place++) heuristic.left.remove(cards[place]);
    return won;
  }

  private explore(depth: number, last: number, bottom: number, way: number): boolean {
    const { cards, heuristic } = this;
    const ways = this.ways[depth];
    const displaced = cards[last];
    const carried = ways.carried[way];
    cards[last] = carried;
    heuristic.left.add(carried);
    const won = this.enter(depth + 1, last, bottom, ways.statuses[way], this.flight.isAllowed);
    if (won) this.route[depth] = ways.lineOf(way);
    heuristic.left.remove(carried);
    cards[last] = displaced;
    return won;
  }
}
