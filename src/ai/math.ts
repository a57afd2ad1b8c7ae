// Engines may round Math.exp and Math.log differently. These use + - * / alone, so that a bot makes the same
// moves, and training the same weights, in Node and in every browser.

const HALVINGS = 10;
const SERIES_TERMS = 12;
/** Beyond these log-odds a chance is 0 or 1 to every digit that matters. */
const MOST_LOG_ODDS = 40;

/** e to the power `x`, to the last digit for `x` within 1/256 of 0. */
export function expNearZero(x: number): number {
  return 1 + x * (1 + (x / 2) * (1 + (x / 3) * (1 + (x / 4) * (1 + x / 5))));
}

/** e to the power `x`, to about nine digits for `x` from -40 to 40. */
export function exp(x: number): number {
  let power = expNearZero(x / (1 << HALVINGS));
  for (let halving = 0; halving < HALVINGS; halving++) power *= power;
  return power;
}

/** The natural logarithm of a positive, finite number. */
export function log(x: number): number {
  if (x < 1) return -log(1 / x);
  let doublings = 0;
  let rest = x;
  for (; rest >= 2; rest /= 2) doublings++;
  const ratio = (rest - 1) / (rest + 1);
  let series = 0;
  for (let term = SERIES_TERMS - 1; term >= 0; term--) series = series * ratio * ratio + 2 / (2 * term + 1);
  return doublings * Math.LN2 + series * ratio;
}

/** From log-odds to a chance. */
export function logistic(logOdds: number): number {
  return 1 / (1 + exp(-Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, logOdds))));
}

/** From a chance, which is neither 0 nor 1, to log-odds. */
export function logit(chance: number): number {
  return log(chance / (1 - chance));
}
