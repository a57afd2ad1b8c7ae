// The rules of fleeing: when a room may be fled, and how it goes under the deck. The engine, the tracker and the
// searches all ask here.
import type { Card } from "../../../core/cards.js";
import type { Random } from "../../../core/random.js";
import { ROOM_SIZE } from "./moves.js";
import type { ScoundrelRules } from "./switches.js";

export class Flight {
  /** Whether a whole room may be fled, if the one before it was explored. */
  readonly isAllowed: boolean;
  readonly isAllowedAtFirst: boolean;
  /** Whether a fled room is shuffled once it is under the deck, so that nobody knows its order. */
  readonly shuffles: boolean;
  private readonly reverses: boolean;

  constructor({ flee, fleeOrder }: Pick<ScoundrelRules, "flee" | "fleeOrder">) {
    this.isAllowed = flee !== "never";
    this.isAllowedAtFirst = flee === "once";
    this.shuffles = this.isAllowed && fleeOrder === "shuffled";
    this.reverses = fleeOrder === "reversed";
  }

  /** The place in a fled room of the card that goes under the deck `turn`th, from 0. */
  placeOf(turn: number, size = ROOM_SIZE): number {
    return this.reverses ? size - 1 - turn : turn;
  }

  /** The room in the order in which it goes under the deck. Done twice, it gives the room back. */
  order(room: ArrayLike<Card>): Card[] {
    return Array.from(room, (_, turn) => room[this.placeOf(turn, room.length)]);
  }

  /** Gives the fled rooms in `cards[from]` to `cards[to - 1]` the shuffle that the rules call for, if any. */
  shuffle(cards: Uint8Array, from: number, to: number, random: Random): void {
    if (!this.shuffles) return;
    for (let end = to; end > from; end -= ROOM_SIZE)
      random.shuffle(cards, Math.max(from, end - ROOM_SIZE), end);
  }
}

/** Fled cards, top first, by the rooms that they went under in. Part of the first may have come back already. */
export function fledRooms(fled: readonly Card[]): Card[][] {
  const rooms: Card[][] = [];
  for (let end = fled.length; end > 0; end -= ROOM_SIZE)
    rooms.unshift(fled.slice(Math.max(0, end - ROOM_SIZE), end));
  return rooms;
}
