// Comparisons of small whole numbers, done by arithmetic. V8 compiles `Math.max` and `?:` to branches, and a
// branch on a shuffled card is guessed wrong so often that it costs more than the rest of the move.

/** `amount`, or 0 if it is negative. */
export function atLeastZero(amount: number): number {
  return amount & ~(amount >> 31);
}

export function larger(a: number, b: number): number {
  return a ^ ((a ^ b) & ((a - b) >> 31));
}

export function smaller(a: number, b: number): number {
  return b ^ ((a ^ b) & ((a - b) >> 31));
}

/** 1 if `a` is less than `b`, and otherwise 0. */
export function oneIfLess(a: number, b: number): number {
  return (a - b) >>> 31;
}
