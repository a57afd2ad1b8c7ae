// Lists the ways through a room. Nothing is revealed until a room is finished, so a search can treat a whole
// room as one choice.
import { smaller } from "../../../core/branchless.js";
import { ACE, type Card, NO_CARD } from "../../../core/cards.js";
import type { HeroStatus } from "../rules/hero.js";
import { cardPlayed, isWeapon, ROOM_SIZE, usesWeapon, withWeapon } from "../rules/moves.js";
import { fullHealthOf, type ScoundrelRules } from "../rules/switches.js";
import { type Line, moveAt, withMove } from "./line.js";
import {
  healthAfter,
  needOf,
  type PlayTable,
  pageKey,
  playTableFor,
  reachAfter,
  weaponAfter,
} from "./play-table.js";
import {
  healthOf,
  isAsGood,
  KIND_OF,
  makeStatus,
  reachOf,
  type Status,
  statusOf,
  weaponOf,
} from "./status.js";

/** Eight first moves, three cards to carry after each, six ways to play the other two, and the flight. */
export const MOST_WAYS = 8 * 3 * 6 + 1;

/** Where a way through a room leaves the player. */
export interface RoomEnd {
  readonly status: Status;
  /** `NO_CARD` after the last room. */
  readonly carried: Card;
}

/** Among the ends of a room, the flight from it. */
export const FLED: RoomEnd = { status: 0, carried: NO_CARD };

const A_WEAPON = 128;
const CARD_MASK = 63;
/** A card with its kind above it, so that cards sort by kind. 0 is no card. */
const SORTABLE = Int32Array.from(
  KIND_OF,
  (kind, card) => (kind << 8) | (isWeapon(card) ? A_WEAPON : 0) | card,
);

/** The ways that the hero survives, less those that another beats while carrying the same card. */
export class RoomWays {
  count = 0;
  readonly statuses = new Int32Array(MOST_WAYS);
  /** `NO_CARD` after the last room. */
  readonly carried = new Int8Array(MOST_WAYS);

  /** Each way's place in the play table. */
  private readonly plays = new Int32Array(MOST_WAYS);
  private readonly sorted = new Int32Array(ROOM_SIZE);
  private readonly table: PlayTable;
  private readonly shortfall: number;

  constructor(rules: ScoundrelRules) {
    this.table = playTableFor(rules);
    this.shortfall = this.table.ceiling - fullHealthOf(rules);
  }

  /** Lists the ways to finish a room that may have been begun. */
  listFrom(hero: HeroStatus, room: readonly Card[], toPlay: number): void {
    for (let place = 0; place < ROOM_SIZE; place++)
      this.sorted[place] = place < room.length ? SORTABLE[room[place]] : 0;
    this.search(statusOf(hero), +hero.potionSpent, toPlay < room.length);
  }

  /** Lists the ways through the new room that starts at `cards[from]` and has `size` cards. */
  list(status: Status, cards: Uint8Array, from: number, size: number): void {
    for (let place = 0; place < ROOM_SIZE; place++)
      this.sorted[place] = place < size ? SORTABLE[cards[from + place]] : 0;
    this.search(status, 0, size === ROOM_SIZE);
  }

  /** The way that leaves most health, or 0 if there is none. */
  healthiest(): number {
    const { statuses } = this;
    let best = 0;
    for (let way = 1; way < this.count; way++)
      if (healthOf(statuses[way]) > healthOf(statuses[best])) best = way;
    return best;
  }

  lineOf(way: number): Line {
    const order = this.table.orders[this.plays[way]];
    let line = 0;
    for (let index = 0; index < ROOM_SIZE - 1; index++) {
      const step = moveAt(order, index);
      if (step < 0) break;
      const card = this.cardToPlay(cardPlayed(step), this.carried[way]);
      line = withMove(line, index, usesWeapon(step) ? withWeapon(card) : card);
    }
    return line;
  }

  private cardToPlay(index: number, carried: Card): Card {
    let skip = index;
    for (const entry of this.sorted) {
      if (entry !== 0 && (entry & CARD_MASK) !== carried && skip-- === 0) return entry & CARD_MASK;
    }
    return NO_CARD;
  }

  private search(status: Status, potionSpent: number, carries: boolean): void {
    const { sorted } = this;
    sortFour(sorted);
    const a = sorted[0];
    const b = sorted[1];
    const c = sorted[2];
    const d = sorted[3];
    // The four pages are looked up before any is read, so that their misses of the processor's cache overlap.
    const withoutA = this.pageOf(b, c, d, status, potionSpent);
    this.count = 0;
    if (!carries) {
      this.read(withoutA, b | c | d, status, NO_CARD);
      return;
    }
    const withoutB = this.pageOf(a, c, d, status, potionSpent);
    const withoutC = this.pageOf(a, b, d, status, potionSpent);
    const withoutD = this.pageOf(a, b, c, status, potionSpent);
    const { plays } = this.table;
    if ((plays[withoutA] | plays[withoutB] | plays[withoutC] | plays[withoutD]) === 0) return;
    // Of twins, only one need be carried.
    if (a !== 0) this.read(withoutA, b | c | d, status, a & CARD_MASK);
    if ((a ^ b) >> 8 !== 0) this.read(withoutB, a | c | d, status, b & CARD_MASK);
    if ((b ^ c) >> 8 !== 0) this.read(withoutC, a | b | d, status, c & CARD_MASK);
    if ((c ^ d) >> 8 !== 0) this.read(withoutD, a | b | c, status, d & CARD_MASK);
  }

  /** The play table's page for three sorted cards. */
  private pageOf(a: number, b: number, c: number, status: Status, potionSpent: number): number {
    const { table } = this;
    const held = weaponOf(status);
    const reach = reachOf(status);
    const key = pageKey(a >> 8, b >> 8, c >> 8, held, reach, potionSpent);
    return table.pages[key] || table.write(key, cardsOf(a, b, c), held, reach, potionSpent === 1);
  }

  /** Adds the ways on a page. `flags` has the bits of its three cards. */
  private read(page: number, flags: number, status: Status, carried: Card): void {
    const { statuses } = this;
    const { plays } = this.table;
    const health = healthOf(status);
    const first = this.count;
    // A weapon among the cards replaces the one held, even if the two are equally strong.
    const longest = (flags & A_WEAPON) === 0 ? reachOf(status) : ACE;
    let count = first;
    for (let at = page; plays[at] !== 0; at++) {
      const play = plays[at];
      const left = healthAfter(play, health, this.shortfall);
      if (health < needOf(play) || left <= 0) continue;
      const after = makeStatus(left, weaponAfter(play), smaller(longest, reachAfter(play)));
      let way = first;
      while (way < count && !isAsGood(statuses[way], after)) way++;
      if (way < count) continue;
      // Better weapons come first, so it can beat only an equal weapon, which is the last listed.
      if (count > first && isAsGood(after, statuses[count - 1])) count--;
      statuses[count] = after;
      this.carried[count] = carried;
      this.plays[count++] = at;
    }
    this.count = count;
  }
}

function cardsOf(...entries: number[]): Card[] {
  return entries.filter((entry) => entry !== 0).map((entry) => entry & CARD_MASK);
}

function sortFour(items: Int32Array): void {
  order(items, 0, 1);
  order(items, 2, 3);
  order(items, 0, 2);
  order(items, 1, 3);
  order(items, 1, 2);
}

/** Without a branch, which random cards would mispredict half the time. */
function order(items: Int32Array, low: number, high: number): void {
  const gap = items[high] - items[low];
  const swap = gap & (gap >> 31);
  items[low] += swap;
  items[high] -= swap;
}
