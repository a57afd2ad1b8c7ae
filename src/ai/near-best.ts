// How a strength dial chooses among valued moves: the nearer a move is to the best, the likelier it is played.
import type { Random } from "../core/random.js";

/** The place of the highest of the first `count` values. Of equals, the first. */
export function bestOf(values: Float64Array, count: number): number {
  let best = 0;
  for (let index = 1; index < count; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** The most value that a move may give up. `knots` has it at even steps of skill from 0 to 1. */
export function reachAt(knots: readonly number[], skill: number): number {
  const place = skill * (knots.length - 1);
  const below = Math.min(knots.length - 2, Math.floor(place));
  return knots[below] + (knots[below + 1] - knots[below]) * (place - below);
}

/** Turns the values of `count` moves into the chances of playing them. */
export function moveChances(values: Float64Array, count: number, reach: number, chances: Float64Array): void {
  const best = bestOf(values, count);
  let total = 0;
  for (let index = 0; index < count; index++) {
    // Like a softmax with the worst moves pruned, but it falls to zero smoothly and needs no exponential.
    const nearness = reach > 0 ? Math.max(0, 1 - (values[best] - values[index]) / reach) : +(index === best);
    chances[index] = nearness * nearness;
    total += chances[index];
  }
  for (let index = 0; index < count; index++) chances[index] /= total;
}

/** Draws a place by the first `count` chances. */
export function pickByChance(chances: Float64Array, count: number, random: Random): number {
  let luck = random.fraction();
  for (let index = 0; index < count; index++) {
    luck -= chances[index];
    if (luck < 0) return index;
  }
  return bestOf(chances, count);
}
