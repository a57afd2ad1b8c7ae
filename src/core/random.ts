// Seeded random streams. Every stream is named by a 53-bit integer, since 32 bits would repeat deals in a
// long run. What this file computes is a stored format: a seed keeps its deals.
import tychei from "seedrandom/lib/tychei.js";
import { Tyche } from "./fast/tyche.js";

const TWO_TO_21 = 2 ** 21;
const TWO_TO_32 = 2 ** 32;
const TWO_TO_53 = 2 ** 53;
const PER_32_BITS = 2 ** -32;

/** The root of a family of streams. Families with different purposes say nothing about each other. */
export function seedFromText(text: string, purpose: string): number {
  return tychei(JSON.stringify([purpose, text])).double() * TWO_TO_53;
}

/** A bijection on 32 bits in which every input bit reaches every output bit (MurmurHash3's constants). */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The seed of a family's member. `index` is a whole number below 2^32. */
export function deriveSeed(parent: number, index: number): number {
  const parentHigh = (parent * PER_32_BITS) | 0;
  const first = scramble(((parent | 0) + Math.imul(index + 1, 0x9e3779b9)) | 0);
  const low = scramble(first ^ parentHigh);
  const high = scramble((low + (parent | 0)) ^ index) >>> 11;
  return high * TWO_TO_32 + (low >>> 0);
}

export class Random {
  #seed: number;
  /** Seeding waits for the first draw, since many bots never make one. */
  #seeded = false;
  readonly #generator = new Tyche();

  constructor(seed = 0) {
    this.#seed = seed;
  }

  /** Starts the stream that `seed` names. */
  reseed(seed: number): void {
    this.#seed = seed;
    this.#seeded = false;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    if (!this.#seeded) this.#open();
    return (this.#generator.next() >>> 0) * PER_32_BITS;
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles `items[from]` to `items[to - 1]` in place. */
  shuffle<Item>(items: { [index: number]: Item; length: number }, from = 0, to = items.length): void {
    for (let place = from; place < to - 1; place++) {
      const other = place + this.below(to - place);
      const item = items[other];
      items[other] = items[place];
      items[place] = item;
    }
  }

  /** A seed for another stream. */
  nextSeed(): number {
    return this.below(TWO_TO_21) * TWO_TO_32 + this.fraction() * TWO_TO_32;
  }

  #open(): void {
    this.#generator.seed(this.#seed);
    this.#seeded = true;
  }
}
