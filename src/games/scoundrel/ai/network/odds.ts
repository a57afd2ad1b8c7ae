// From log-odds to chances. `Math.exp` may round differently from one engine to the next, and one different last
// digit could change a move, so the table is made by multiplication alone.
import { FRACTION_BITS } from "./shape.js";

/** The network counts log-odds in 1,024ths. */
export const LOG_ODDS_UNIT = 1 << FRACTION_BITS;
const STEP_BITS = 2;
/** e to the power of 1/256. */
const STEP_FACTOR = 1.0039138893383475;
/** Beyond this, `decay` is about one in ten million and falls no further. */
export const MOST_DISTANCE = 16 * LOG_ODDS_UNIT;
const STEPS = MOST_DISTANCE >> STEP_BITS;

const DECAY = new Float64Array(STEPS + 1).fill(1);
for (let step = 1; step <= STEPS; step++) DECAY[step] = DECAY[step - 1] / STEP_FACTOR;

/** e to the power of minus `distance`, which is in 1,024ths and not negative. */
export function decay(distance: number): number {
  return DECAY[Math.min(STEPS, distance >> STEP_BITS)];
}

export function chanceOf(logOdds: number): number {
  const unlikely = decay(Math.abs(logOdds));
  return (logOdds < 0 ? unlikely : 1) / (1 + unlikely);
}
