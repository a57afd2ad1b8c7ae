// The chance node: which unseen cards may fill the next room. Every choice in a room is tried against the same
// draws, so that luck cancels when choices are compared.
import type { Random } from "../../../core/random.js";
import { ROOM_SIZE } from "../rules/moves.js";
import { MOST_CARDS } from "../rules/switches.js";
import type { CardSet } from "./card-set.js";

/** Equally likely draws, in a random order. Draw `n` starts at `cards[n * ROOM_SIZE]`. Only a flight needs its fourth card. */
export class Draws {
  readonly cards: Uint8Array;
  /** The same memory, a draw to an element. */
  private readonly whole: Int32Array;
  private readonly pool = new Uint8Array(MOST_CARDS);
  count = 0;
  /** Whether every three cards that could come are among them, once. */
  complete = false;

  constructor(private readonly samples: number) {
    this.whole = new Int32Array(samples);
    this.cards = new Uint8Array(this.whole.buffer);
  }

  /** There must be four `unseen` cards or more. */
  prepare(unseen: CardSet, random: Random): void {
    const size = unseen.list(this.pool);
    this.count = 0;
    this.complete = (size * (size - 1) * (size - 2)) / 6 <= this.samples;
    if (this.complete) this.enumerate(size, random);
    else this.sample(size, random);
  }

  /** Deals out whole shuffles, so that each card comes up about equally often. */
  private sample(size: number, random: Random): void {
    const { pool } = this;
    for (let next = size; this.count < this.samples; next += ROOM_SIZE) {
      if (next + ROOM_SIZE > size) {
        random.shuffle(pool, 0, size);
        next = 0;
      }
      this.add(next, next + 1, next + 2, next + 3);
    }
  }

  private enumerate(size: number, random: Random): void {
    for (let a = 0; a < size; a++) {
      for (let b = a + 1; b < size; b++) {
        for (let c = b + 1; c < size; c++) {
          let fourth = a;
          while (fourth === a || fourth === b || fourth === c) fourth = random.below(size);
          this.add(a, b, c, fourth);
        }
      }
    }
    random.shuffle(this.whole, 0, this.count);
  }

  private add(...places: number[]): void {
    for (let place = 0; place < ROOM_SIZE; place++)
      this.cards[this.count * ROOM_SIZE + place] = this.pool[places[place]];
    this.count++;
  }
}
