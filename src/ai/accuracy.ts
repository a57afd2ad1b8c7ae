// A network's best move is the highest of several noisy values, so its lead over the others is partly noise. This
// shrinks the gaps to what playouts find, and gives chances and gaps their intervals.
import type { Move } from "../core/game.js";
import type { Evaluator, MoveChance } from "../core/kit/evaluator.js";
import type { Accuracy } from "../core/weights.js";
import { wilson, Z_95 } from "../stats/wilson.js";
import { logit } from "./math.js";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** For an evaluator that nobody has measured, such as a user's own: its gaps stand, and its intervals are wide. */
const UNMEASURED: Accuracy = { real: 1, games: 30, gapError: 1 };

/** A chance errs far more in a few positions than in the rest, so its interval allows for this many times the variance. */
const LONG_TAILS = 1.5;
/** Training's playouts are few and of plain players' moves alone, so they can miss most of a gap's error. */
const LEAST_GAP_ERROR = 0.42;
/** Chances are taken to lie at least this far from 0 and 1. */
const MARGIN = 1e-9;
/** In log-odds. Two moves that are rated this close may still be different plays. */
const SLIGHT_GAP = 0.05;
/**
 * The gap, in log-odds, that is halfway from slight to wide. It is not fitted: plain players make few gross mistakes, so
 * playouts cannot tell one width from another, and a wide one would lift a hopeless move.
 */
const KNEE = 1;

function logOddsOf(chance: number): number {
  return logit(Math.max(MARGIN, Math.min(1 - MARGIN, chance)));
}

/** The part of the gap between two chances that is in doubt: all of a slight one, and little of a wide one. */
export function doubtfulGap(top: number, chance: number): number {
  const width = (logOddsOf(top) - logOddsOf(chance)) / KNEE;
  return (top - chance) / (1 + width * width);
}

/** The true chance of a move that is rated `chance`, beside a better one that is rated `top`. It rises with `chance`. */
export function shrunk(real: number, top: number, chance: number): number {
  return chance >= top || chance <= 0 ? chance : chance + (1 - real) * doubtfulGap(top, chance);
}

/** `raw`, with its gaps shrunk. The best move, its chance, the order and every exact chance stay as they are. */
export function withAccuracy<Position>(
  raw: Evaluator<Position>,
  accuracy: Accuracy | undefined,
): Evaluator<Position> {
  if (accuracy === undefined) return raw;
  const corrected = (chances: MoveChance[]): MoveChance[] => {
    const top = chances.reduce((most, { chance, exact }) => (exact ? most : Math.max(most, chance)), 0);
    return chances.map((entry) =>
      entry.exact ? entry : { ...entry, chance: shrunk(accuracy.real, top, entry.chance) },
    );
  };
  // A game's other parts may use more of its evaluator than the contract has.
  return Object.assign(Object.create(raw) as Evaluator<Position>, {
    evaluate: (position: Position, played?: Move) => corrected(raw.evaluate(position, played)),
    estimate: (position: Position) => corrected(raw.estimate(position)),
    completions: raw.completions?.bind(raw),
    accuracy: { ...accuracy, gapError: Math.max(LEAST_GAP_ERROR, accuracy.gapError) },
  });
}

export function intervalOf({ chance, exact, samples }: MoveChance, accuracy = UNMEASURED): Interval {
  if (exact) return { low: chance, high: chance };
  const games = samples ?? accuracy.games / LONG_TAILS;
  return wilson(chance * games, games);
}

/** What the error of a gap grows with: how open the game is, and the gap itself. */
export function gapScale(best: number, other: number): number {
  const open = (best * (1 - best) + other * (1 - other)) / 2;
  return Math.sqrt(open * (SLIGHT_GAP * open + best - other));
}

/** Of how much more often `best` wins than `other`. Two estimates share most of their error, so it is narrow. */
export function gapIntervalOf(best: MoveChance, other: MoveChance, accuracy = UNMEASURED): Interval {
  const gap = best.chance - other.chance;
  // Estimates that tie are one play in two orders.
  if (best === other || (gap === 0 && other.samples === undefined)) return { low: 0, high: 0 };
  if (best.exact || other.exact) {
    const [first, second] = [best, other].map((entry) => intervalOf(entry, accuracy));
    return { low: first.low - second.high, high: first.high - second.low };
  }
  const reach = Z_95 * (other.gapError ?? accuracy.gapError * gapScale(best.chance, other.chance));
  return { low: Math.max(-1, gap - reach), high: Math.min(1, gap + reach) };
}
