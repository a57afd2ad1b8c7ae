// Choosing among valued options: the nearer one is to the best, the likelier it is taken.

/** The place of the highest of the first `count` values. Of equals, the first. */
export function bestOf(values: Float64Array, count: number): number {
  let best = 0;
  for (let index = 1; index < count; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** Turns the `values` of `count` options into the chances of taking them. One that gives up `reach` has none. */
export function nearBestChances(values: Float64Array, count: number, reach: number): Float64Array {
  const best = bestOf(values, count);
  const most = values[best];
  let total = 0;
  for (let index = 0; index < count; index++) {
    // Like a softmax with the worst options pruned, but it falls to zero smoothly and needs no exponential.
    const nearness = reach > 0 ? Math.max(0, 1 - (most - values[index]) / reach) : +(index === best);
    values[index] = nearness * nearness;
    total += values[index];
  }
  for (let index = 0; index < count; index++) values[index] /= total;
  return values;
}

/** The option on whose chance `luck` falls. That is from 0 up to 1. */
export function pickNearBest(values: Float64Array, count: number, reach: number, luck: number): number {
  const chances = nearBestChances(values, count, reach);
  let left = luck;
  for (let index = 0; index < count; index++) {
    left -= chances[index];
    if (left < 0) return index;
  }
  return bestOf(chances, count);
}
