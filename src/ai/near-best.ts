// Choosing among valued options: the nearer one is to the best, the likelier it is taken.

/** The place of the highest of the first `count` values. Of equals, the first. */
export function bestOf(values: Float64Array, count: number): number {
  let best = 0;
  for (let index = 1; index < count; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** Turns the values of `count` options into the chances of taking them. One that gives up `reach` has none. */
export function nearBestChances(
  values: Float64Array,
  count: number,
  reach: number,
  chances: Float64Array,
): void {
  const best = bestOf(values, count);
  let total = 0;
  for (let index = 0; index < count; index++) {
    // Like a softmax with the worst options pruned, but it falls to zero smoothly and needs no exponential.
    const nearness = reach > 0 ? Math.max(0, 1 - (values[best] - values[index]) / reach) : +(index === best);
    chances[index] = nearness * nearness;
    total += chances[index];
  }
  for (let index = 0; index < count; index++) chances[index] /= total;
}

/** The place, by the first `count` chances, on which `luck` falls. That is from 0 up to 1. */
export function pickByChance(chances: Float64Array, count: number, luck: number): number {
  let left = luck;
  for (let index = 0; index < count; index++) {
    left -= chances[index];
    if (left < 0) return index;
  }
  return bestOf(chances, count);
}
