// From whole-number log-odds to chances, by a table: a search asks millions of times a second.
import { expNearZero } from "../math.js";

/** These log-odds count in 1,024ths. */
export const LOG_ODDS_BITS = 10;
export const LOG_ODDS_UNIT = 1 << LOG_ODDS_BITS;
const STEP_BITS = 2;
/** Beyond this, `decay` is about one in ten million and falls no further. */
export const MOST_DISTANCE = 16 * LOG_ODDS_UNIT;
const STEPS = MOST_DISTANCE >> STEP_BITS;

function decayTable(): Float64Array {
  const factor = expNearZero((1 << STEP_BITS) / LOG_ODDS_UNIT);
  const table = new Float64Array(STEPS + 1).fill(1);
  for (let step = 1; step <= STEPS; step++) table[step] = table[step - 1] / factor;
  return table;
}

const DECAY = /* @__PURE__ */ decayTable();

/** e to the power of minus `distance`, which is in 1,024ths and not negative. */
export function decay(distance: number): number {
  return DECAY[Math.min(STEPS, distance >> STEP_BITS)];
}

export function chanceOf(logOdds: number): number {
  const unlikely = decay(Math.abs(logOdds));
  return (logOdds < 0 ? unlikely : 1) / (1 + unlikely);
}
