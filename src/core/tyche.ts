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
    for (let step = 0; step < WARM_UP_STEPS; step++) this.next();
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const halfB = rotateRight(this.b, 7) ^ this.c;
    const halfC = (this.c - this.d) | 0;
    const halfD = rotateRight(this.d, 8) ^ this.a;
    const halfA = (this.a - halfB) | 0;
    const b = rotateRight(halfB, 12) ^ halfC;
    const c = (halfC - halfD) | 0;
    const a = (halfA - b) | 0;
    // The paper rotates `halfD` here. seedrandom takes the low half from `c`, and a seed keeps its deals.
    this.d = ((halfD << 16) | (c >>> 16)) ^ halfA;
    this.c = c;
    this.b = b;
    this.a = a;
    return a;
  }
}
