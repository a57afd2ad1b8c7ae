// A local search for hidden cards with which a game goes as it was seen to.
import type { Random } from "../random.js";

export interface Climb {
  /** How far the game now goes as it should: a count of steps, and a fraction for how near the next one is. */
  rate(): number;
  /** Makes a small change at random, and returns what undoes it. */
  change(): () => void;
}

/** Changes that are tried for one further step before the search gives up. */
const PATIENCE = 5000;
/** Nearness is only a guess, so it is sometimes ignored. */
const CHANCE_TO_WANDER = 0.1;

/** A move that is not legal tends to become so as the others run out, as when a hand loses its last card of a suit. */
export function nearness(legalMoves: number): number {
  return 1 / (2 + legalMoves);
}

/** Returns whether the game was brought as far as `goal`. If not, it is left as far as it came. */
export function climb({ rate, change }: Climb, goal: number, random: Random): boolean {
  let height = rate();
  for (let stalled = 0; height < goal && stalled < PATIENCE; stalled++) {
    const undo = change();
    const tried = rate();
    const steps = Math.floor(tried) - Math.floor(height);
    if (steps > 0) stalled = 0;
    if (tried >= height || (steps === 0 && random.chance(CHANCE_TO_WANDER))) height = tried;
    else undo();
  }
  return height >= goal;
}
