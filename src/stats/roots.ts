/** Enough halvings to exhaust a double on the ranges in use. */
const HALVINGS = 64;

/** The point between `from`, where `holds` is true, and `to`, where it is false. Neither end is tried. */
export function lastHolding(holds: (point: number) => boolean, from: number, to: number): number {
  let [good, bad] = [from, to];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (good + bad) / 2;
    if (middle === good || middle === bad) break;
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
