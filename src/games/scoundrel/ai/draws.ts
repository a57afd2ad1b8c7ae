// The chance node: which unseen cards may fill the next room. Every choice in a room is tried against the same
// draws, so that luck cancels when choices are compared.
import type { Random } from "../../../core/random.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { MOST_CARDS } from "../rules/switches.js";
import type { Belief } from "./belief.js";

/** Four cards have 24 orders. */
const MOST_ORDERS = 24;

export function mostDraws(samples: number): number {
  return Math.max(samples, MOST_ORDERS);
}

function combinations(cards: number, drawn: number): number {
  let count = 1;
  for (let taken = 0; taken < drawn; taken++) count = (count * (cards - taken)) / (taken + 1);
  return count;
}

/** Equally likely draws, in a random order. Draw `n` starts at `cards[n * ROOM_SIZE]`. */
export class Draws {
  readonly cards: Uint8Array;
  /** The same memory, a draw to an element. */
  private readonly whole: Int32Array;
  private readonly pool = new Uint8Array(MOST_CARDS);
  private poolSize = 0;
  count = 0;
  /** Whether these are all the draws that there are. */
  complete = false;

  constructor(readonly samples: number) {
    this.whole = new Int32Array(mostDraws(samples) + 1);
    this.cards = new Uint8Array(this.whole.buffer);
  }

  /** All the ways to draw `size` cards if there are at most `limit`, and otherwise that many samples. */
  prepare(belief: Belief, size: number, limit: number, random: Random): void {
    const unseen = belief.unseenCount;
    this.pool.set(belief.unseen);
    this.poolSize = unseen;
    this.count = 0;
    this.complete = unseen <= size || combinations(unseen, size) <= limit;
    if (!this.complete) {
      this.sample(limit, random);
      return;
    }
    random.shuffle(this.pool, 0, unseen);
    // The last unseen cards go to the exact search, where their order matters if their room is fled.
    this.enumerate(0, Math.min(size, unseen), 0, 0, unseen <= size);
    random.shuffle(this.whole, 0, this.count);
  }

  /** Exploring draws one card fewer than fleeing. It can use the same samples, and ignore the last card. */
  share(other: Draws): void {
    this.whole.set(other.whole);
    this.count = other.count;
    this.complete = other.complete;
  }

  /** Deals out whole shuffles, so that each card comes up about equally often. */
  private sample(limit: number, random: Random): void {
    const { pool, poolSize, cards } = this;
    let next = poolSize;
    for (; this.count < limit; this.count++) {
      if (next + ROOM_SIZE > poolSize) {
        random.shuffle(pool, 0, poolSize);
        next = 0;
      }
      for (let place = 0; place < ROOM_SIZE; place++) cards[this.count * ROOM_SIZE + place] = pool[next++];
    }
  }

  private enumerate(place: number, size: number, from: number, used: number, inEveryOrder: boolean): void {
    if (place === size) {
      this.whole[this.count + 1] = this.whole[this.count];
      this.count++;
      return;
    }
    for (let index = from; index < this.poolSize; index++) {
      if (inEveryOrder && (used >> index) & 1) continue;
      this.cards[this.count * ROOM_SIZE + place] = this.pool[index];
      this.enumerate(place + 1, size, inEveryOrder ? 0 : index + 1, used | (1 << index), inEveryOrder);
    }
  }
}
