import type { Random } from "../../core/random.js";

/** The shares of decisions that go to the second-best move and to any move, so that their values are learned too. */
const SECOND_BEST = 0.03;
const ANY_MOVE = 0.01;

/** The place of the highest of the first `count` values, apart from that at `except`. Of equals, the first. */
function highestOf(values: ArrayLike<number>, count: number, except = -1): number {
  let best = except === 0 && count > 1 ? 1 : 0;
  for (let place = best + 1; place < count; place++)
    if (place !== except && values[place] > values[best]) best = place;
  return best;
}

/** The place of the move to play in training: nearly always that of the highest of the first `count` values. */
export function explore(values: ArrayLike<number>, count: number, random: Random): number {
  const luck = random.fraction();
  if (luck < ANY_MOVE) return random.below(count);
  const best = highestOf(values, count);
  return luck < ANY_MOVE + SECOND_BEST ? highestOf(values, count, best) : best;
}
