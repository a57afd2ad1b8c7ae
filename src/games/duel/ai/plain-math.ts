// Engines may round Math.exp and Math.log differently. These use + - * / alone, so that a bot makes the same
// moves in Node and in every browser.

const HALVINGS = 10;
const SERIES_TERMS = 12;

/** e to the power `x`, to about nine digits for `x` from -40 to 40. */
export function plainExp(x: number): number {
  const small = x / (1 << HALVINGS);
  let power = 1 + small * (1 + (small / 2) * (1 + (small / 3) * (1 + (small / 4) * (1 + small / 5))));
  for (let halving = 0; halving < HALVINGS; halving++) power *= power;
  return power;
}

/** The natural logarithm of a number that is at least 1. */
export function plainLog(x: number): number {
  let doublings = 0;
  let rest = x;
  for (; rest >= 2; rest /= 2) doublings++;
  const ratio = (rest - 1) / (rest + 1);
  let series = 0;
  for (let term = SERIES_TERMS - 1; term >= 0; term--) series = series * ratio * ratio + 2 / (2 * term + 1);
  return doublings * Math.LN2 + series * ratio;
}
