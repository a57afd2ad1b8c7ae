import type { Card } from "../../core/cards.js";
import { formatCards } from "../../core/notation.js";
import { sha256 } from "../hash.js";

const LINES_A_PIECE = 1000;

export interface Repeats {
  readonly distinct: number;
  /**
   * How much of an independent sample each deal is: Kish's effective sample size, over the count. It takes equal
   * deals to end alike, so an interval that uses it is never too narrow.
   */
  readonly weight: number;
}

/** A weight is a whole number of these, so that scaling counts by it leaves their ratios exact. */
const WEIGHT_STEPS = 1 << 24;

/** Listed deals, packed so that a million of them take little memory. */
export class DealList {
  /** Each deal takes `stride` bytes: its length, then its cards. */
  private bytes: Uint8Array;
  private readonly stride: number;
  private digest: string | undefined;
  private lastRepeats: (Repeats & { readonly of: number }) | undefined;
  count = 0;
  /** Whether the user listed them, so that they stand for a sample of deals. */
  isListed = false;
  /** What was read, in a sentence for the user, if the deals came from a file. */
  origin: string | undefined;

  constructor(deckSize: number) {
    this.stride = deckSize + 1;
    this.bytes = new Uint8Array(this.stride);
  }

  static of(deals: readonly (readonly Card[])[]): DealList {
    const list = new DealList(deals.reduce((longest, deal) => Math.max(longest, deal.length), 0));
    for (const deal of deals) list.add(deal);
    return list;
  }

  add(deal: readonly Card[]): void {
    const start = this.count++ * this.stride;
    if (start === this.bytes.length) {
      const larger = new Uint8Array(2 * start);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes[start] = deal.length;
    this.bytes.set(deal, start + 1);
    this.digest = undefined;
  }

  at(index: number): Card[] {
    const start = index * this.stride;
    return Array.from(this.bytes.subarray(start + 1, start + 1 + this.bytes[start]));
  }

  slice(from: number, to: number): Card[][] {
    return Array.from({ length: to - from }, (_, offset) => this.at(from + offset));
  }

  get hash(): string {
    this.digest ??= sha256(this.bytes.subarray(0, this.count * this.stride));
    return this.digest;
  }

  /** How far the first `count` deals repeat each other. */
  repeats(count = this.count): Repeats {
    if (this.lastRepeats?.of === count) return this.lastRepeats;
    const { bytes, stride } = this;
    const compare = (a: number, b: number): number => {
      let offset = 0;
      while (offset < stride - 1 && bytes[a * stride + offset] === bytes[b * stride + offset]) offset++;
      return bytes[a * stride + offset] - bytes[b * stride + offset];
    };
    const order = Uint32Array.from({ length: count }, (_, index) => index).sort(compare);
    let [distinct, squares, first] = [0, 0, 0];
    for (let next = 1; next <= count; next++) {
      if (next < count && compare(order[first], order[next]) === 0) continue;
      distinct++;
      squares += (next - first) * (next - first);
      first = next;
    }
    // With one deal, the question is about that deal, and each try is a sample.
    const weight = distinct <= 1 ? 1 : Math.ceil((count / squares) * WEIGHT_STEPS) / WEIGHT_STEPS;
    this.lastRepeats = { of: count, distinct, weight };
    return this.lastRepeats;
  }

  /** The whole `text`, in pieces that are small enough to hold. */
  *pieces(): Generator<string> {
    for (let from = 0; from < this.count; from += LINES_A_PIECE) yield this.text(from, from + LINES_A_PIECE);
  }

  /** One deal a line, in the form that `--deals` reads. */
  text(from = 0, to = this.count): string {
    return this.slice(from, Math.min(to, this.count))
      .map((deal) => `${formatCards(deal)}\n`)
      .join("");
  }
}
