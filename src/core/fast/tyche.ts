// Neves and Araujo's Tyche-i generator. It gives the very numbers that seedrandom's `tychei` gives for a whole
// seed, and a test holds it to that. seedrandom cannot start a generator again, and making two for each game
// took a third of a game of Scoundrel.

const TWO_TO_32 = 2 ** 32;
/** The halves of the state that do not come from the seed. */
const FIRST_C = 0x9e3779b9 | 0;
const FIRST_D = 0x517cc1b7;
/** Steps that spread a seed over the whole state. */
const WARM_UP_STEPS = 20;

function rotateRight(word: number, bits: number): number {
  return (word >>> bits) | (word << (32 - bits));
}

export class Tyche {
  private a = 0;
  private b = 0;
  private c = FIRST_C;
  private d = FIRST_D;

  /** Starts the stream of a whole number below 2^53. */
  seed(seed: number): void {
    this.a = (seed / TWO_TO_32) | 0;
    this.b = seed | 0;
    this.c = FIRST_C;
    this.d = FIRST_D;
    this.advance(WARM_UP_STEPS);
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    return this.advance(1);
  }

  private advance(steps: number): number {
    let { a, b, c, d } = this;
    let left = steps;
    do {
      b = rotateRight(b, 7) ^ c;
      c = (c - d) | 0;
      d = rotateRight(d, 8) ^ a;
      a = (a - b) | 0;
      b = rotateRight(b, 12) ^ c;
      c = (c - d) | 0;
      // The paper rotates `d` here. seedrandom takes the low half from `c`, and a seed keeps its deals.
      d = ((d << 16) | (c >>> 16)) ^ a;
      a = (a - b) | 0;
    } while (--left > 0);
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    return a;
  }
}
