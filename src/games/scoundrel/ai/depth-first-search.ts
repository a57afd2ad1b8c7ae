// The depth-first search, by whole rooms, behind the solver and the honest bots' endgames. It is given the order
// of the cards, and asks whether they can be finished at all, or with what score at best.
import { larger } from "../../../core/fast/branchless.js";
import type { Move } from "../../../core/game.js";
import { Flight } from "../rules/flight.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { fullHealthOf, MOST_CARDS, type ScoundrelRules, scoundrelDeck } from "../rules/switches.js";
import type { ScoundrelView } from "../rules/view.js";
import { CardSet } from "./card-set.js";
import { EveryOrder, finalScore } from "./every-order.js";
import { Heuristic, HOPELESS, worthOf } from "./heuristic.js";
import { healthOf, heroOf, type Status, statusOf } from "./status.js";
import { TranspositionTable } from "./transposition-table.js";
import { MOST_WAYS, RoomWays } from "./ways.js";

/** The deck, and a fled room for each of the eighteen that are explored. */
export const MOST_PLACES = MOST_CARDS + 18 * ROOM_SIZE;

/** How many short tries come before the whole search, the rooms in the first, and how many more each has. */
const RESTARTS = 40;
const FIRST_TRY = 48;
const TRY_GROWTH = 5;

/** A choice to try is its priority, with its place among the ways in these low bits. */
const CHOICE_BITS = 8;
const CHOICE_MASK = (1 << CHOICE_BITS) - 1;
const TRIED = HOPELESS << CHOICE_BITS;

/** One room of the line that is being searched. */
class Ply {
  readonly ways: RoomWays;
  /** The cards still to play: at first with the room's, and then without them. */
  readonly left = new CardSet();
  /** The flight comes after the ways. */
  readonly choices = new Int32Array(MOST_WAYS);
  taken = 0;

  constructor(rules: ScoundrelRules) {
    this.ways = new RoomWays(rules);
  }
}

export class DepthFirstSearch {
  /** The room, then the deck. The caller lays them out. A carried card takes the last place of its old room. */
  readonly cards = new Uint8Array(MOST_PLACES);
  /** Of the last success. */
  score = 0;
  /** Rooms searched since `allow`, and whether the budget for them ran out. */
  nodes = 0;
  spent = false;

  /** Each is made when a search first gets that far. */
  private readonly plies: Ply[];
  /** The last success's last room: its depth, and its moves if that earns a bonus. */
  private lastDepth = 0;
  private bonusMoves: Move[] | undefined = undefined;
  private budget = Number.POSITIVE_INFINITY;
  /** The score that a line must reach, and the health that this takes. */
  private target = 1;
  private targetHealth = 1;
  private readonly fullHealth: number;
  /** Only where the score may be more than the health. */
  private readonly bonusRoom?: EveryOrder;
  /** The state of the generator that shakes priorities, or 0 for none. */
  private noise = 0;
  private readonly failures: TranspositionTable;
  private readonly heuristic: Heuristic;
  private readonly flight: Flight;

  constructor(private readonly rules: ScoundrelRules) {
    this.failures = new TranspositionTable(this.cards, scoundrelDeck(rules));
    this.flight = new Flight(rules);
    this.fullHealth = fullHealthOf(rules);
    if (rules.potionBonus) this.bonusRoom = new EveryOrder(rules);
    this.heuristic = new Heuristic(rules.wear === "strict");
    this.plies = [new Ply(rules)];
  }

  /** Forgets every earlier search. Until then searches share what failed, which serves those with most cards in common. */
  reset(budget?: number): void {
    this.failures.clear();
    this.allow(budget);
  }

  allow(budget = Number.POSITIVE_INFINITY): void {
    this.budget = budget;
    this.nodes = 0;
    this.spent = false;
  }

  /**
   * After a success: repeats `search` for ever higher scores. The last is proved the best unless the budget is `spent`.
   * What failed for a lower target fails for a higher one, so the table is kept until the end.
   */
  maximize(search: () => boolean): void {
    do {
      this.target = this.score + 1;
      this.targetHealth = Math.min(this.target, this.fullHealth);
    } while ((this.score < this.fullHealth || this.bonusRoom !== undefined) && search());
    this.failures.clear();
    this.target = this.targetHealth = 1;
  }

  /** After a success from `view`: the moves that `maximize` finds. */
  bestMoves(view: ScoundrelView): Move[] {
    let moves = this.moves();
    this.maximize(() => {
      const won = this.fromView(view);
      if (won) moves = this.moves();
      return won;
    });
    return moves;
  }

  /**
   * As `fromView`, but sooner, and perhaps by another line. A few deals take most of the time, in refuting one bad
   * early choice, so it first makes short tries with the priorities shaken.
   */
  withRestarts(view: ScoundrelView): boolean {
    const { budget } = this;
    let won = false;
    for (let restart = 0; restart <= RESTARTS; restart++) {
      const isLast = restart === RESTARTS;
      this.noise = isLast ? 0 : restart;
      this.budget = isLast ? budget : Math.min(budget, this.nodes + FIRST_TRY + TRY_GROWTH * restart);
      this.spent = false;
      won = this.fromView(view);
      if (!this.spent) break;
    }
    this.noise = 0;
    this.budget = budget;
    return won;
  }

  /** Searches the first `count` of `cards`, from the start of a room. */
  fromNewRoom(status: Status, count: number, mayFlee: boolean): boolean {
    this.heuristic.face(this.load(count));
    if (this.heuristic.priority(status, this.targetHealth) === HOPELESS) return false;
    return this.enter(0, 0, count, status, mayFlee);
  }

  /** Searches from a room that may have been begun. The caller lays out its cards too. */
  fromView(view: ScoundrelView): boolean {
    const count = view.room.length + view.deckSize;
    this.load(count);
    if (!this.countNode()) return false;
    this.plies[0].ways.listFrom(view, view.room, view.toPlay);
    if (view.toPlay === view.room.length) return this.finish(0, 0, count, statusOf(view), view.potionSpent);
    return this.choose(0, 0, view.room.length, count, statusOf(view), view.mayFlee);
  }

  /** Straight after a success: adds its moves to `moves`. */
  moves(moves: Move[] = []): Move[] {
    for (let depth = 0; depth <= this.lastDepth; depth++) {
      const { ways, taken } = this.plies[depth];
      if (depth === this.lastDepth && this.bonusMoves !== undefined) moves.push(...this.bonusMoves);
      else ways.movesOf(taken, moves);
    }
    return moves;
  }

  private load(count: number): CardSet {
    const { left } = this.plies[0];
    left.clear();
    for (let place = 0; place < count; place++) left.add(this.cards[place]);
    this.failures.noteCards(0, 0, count);
    return left;
  }

  private countNode(): boolean {
    if (this.nodes >= this.budget) this.spent = true;
    else this.nodes++;
    return !this.spent;
  }

  private enter(depth: number, top: number, bottom: number, status: Status, mayFlee: boolean): boolean {
    const { failures } = this;
    const hash = failures.hashOf(top, bottom, mayFlee);
    if (failures.has(hash, top, bottom, mayFlee, status) || !this.countNode()) return false;
    const size = Math.min(ROOM_SIZE, bottom - top);
    this.plies[depth].ways.list(status, this.cards, top, size);
    const won =
      size < ROOM_SIZE
        ? this.finish(depth, top, size, status, false)
        : this.choose(depth, top, size, bottom, status, mayFlee);
    if (!won && !this.spent) failures.add(hash, top, bottom, mayFlee, status);
    return won;
  }

  /** Takes the best way through the last room. */
  private finish(depth: number, top: number, size: number, status: Status, potionSpent: boolean): boolean {
    const ply = this.plies[depth];
    const { ways } = ply;
    ply.taken = ways.healthiest();
    const health = ways.count === 0 ? 0 : healthOf(ways.statuses[ply.taken]);
    const room =
      health === this.fullHealth && this.bonusRoom ? [...this.cards.subarray(top, top + size)] : undefined;
    const bonus =
      room && this.bonusRoom?.follow({ ...heroOf(status, potionSpent), room, toPlay: size }, finalScore);
    if ((bonus?.points ?? health) < this.target) return false;
    this.lastDepth = depth;
    this.bonusMoves = bonus?.moves;
    this.score = bonus?.points ?? health;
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
    const ply = this.plies[depth];
    const { ways, choices } = ply;
    // Fleeing the only room would bring it straight back.
    const count = ways.count + +(mayFlee && bottom - top > ROOM_SIZE);
    if (count === 0) return false;
    if (depth + 1 === this.plies.length) this.plies.push(new Ply(this.rules));
    if (count > ways.count)
      choices[ways.count] = (this.priorityOfFlight(ply, top, status) << CHOICE_BITS) | ways.count;
    for (let place = top; place < top + size; place++) ply.left.remove(this.cards[place]);
    this.rankWays(ply);
    if (this.noise !== 0) this.shake(choices, count);

    while (!this.spent) {
      let best = TRIED;
      for (let place = 0; place < count; place++) best = larger(best, choices[place]);
      if (best >> CHOICE_BITS <= HOPELESS / 2) return false;
      ply.taken = best & CHOICE_MASK;
      choices[ply.taken] = TRIED;
      const won =
        ply.taken === ways.count
          ? this.flee(depth, top, bottom, status)
          : this.explore(depth, top + size - 1, bottom);
      if (won) return true;
    }
    return false;
  }

  private priorityOfFlight({ left }: Ply, top: number, status: Status): number {
    this.heuristic.face(left);
    let priority = this.heuristic.priority(status, this.targetHealth);
    for (let place = top; place < top + ROOM_SIZE; place++) priority += worthOf(this.cards[place]);
    return priority;
  }

  private rankWays({ ways, left, choices }: Ply): void {
    const { heuristic, targetHealth } = this;
    const { count, carried, statuses } = ways;
    for (let way = 0; way < count; way++) {
      const card = carried[way];
      left.add(card);
      heuristic.face(left);
      left.remove(card);
      choices[way] = ((heuristic.priority(statuses[way], targetHealth) + worthOf(card)) << CHOICE_BITS) | way;
    }
  }

  /** Adds up to 255 to each priority, from a linear congruential generator. */
  private shake(choices: Int32Array, count: number): void {
    for (let place = 0; place < count; place++) {
      this.noise = (Math.imul(this.noise, 0x2c9277b5) + 0x3c6ef35f) | 0;
      choices[place] += (this.noise >>> 24) << CHOICE_BITS;
    }
  }

  private flee(depth: number, top: number, bottom: number, status: Status): boolean {
    const { cards } = this;
    const { left } = this.plies[depth + 1];
    left.copyFrom(this.plies[depth].left);
    for (let place = 0; place < ROOM_SIZE; place++) {
      cards[bottom + place] = cards[top + this.flight.placeOf(place)];
      left.add(cards[top + place]);
    }
    this.failures.noteCards(top, bottom, bottom + ROOM_SIZE);
    return this.enter(depth + 1, top + ROOM_SIZE, bottom + ROOM_SIZE, status, false);
  }

  private explore(depth: number, last: number, bottom: number): boolean {
    const { cards } = this;
    const { ways, taken, left } = this.plies[depth];
    const next = this.plies[depth + 1];
    const displaced = cards[last];
    cards[last] = ways.carried[taken];
    next.left.copyFrom(left);
    next.left.add(cards[last]);
    const won = this.enter(depth + 1, last, bottom, ways.statuses[taken], this.flight.isAllowed);
    cards[last] = displaced;
    return won;
  }
}
