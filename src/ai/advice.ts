// An evaluator's answer as advice: the moves ranked, each with an interval, and a line on why the best is best.
import type { AnyGame } from "../core/game.js";
import type { Evaluator, MoveChance } from "../core/kit/evaluator.js";
import { wilson } from "../stats/wilson.js";

/** A network's estimate is trusted as far as this many playouts would be. docs/advise.md has the measurement. */
const ESTIMATE_WORTH = 40;
/** Near a certainty that interval is too narrow, so each end is moved out by this. */
const ESTIMATE_MARGIN = 0.01;
const DECIMALS = 12;

export interface AdvisedMove {
  readonly move: string;
  /** Of winning the whole game. A draw counts half. */
  readonly winChance: number;
  readonly winChanceLow: number;
  readonly winChanceHigh: number;
  /** Whether the chance was worked out over every possibility. Only then has its interval no width. */
  readonly exact: boolean;
}

export interface Advice {
  readonly best: string;
  /** Best first. */
  readonly moves: readonly AdvisedMove[];
  readonly reason: string;
}

export function intervalOf({ chance, exact, samples }: MoveChance): { low: number; high: number } {
  if (exact) return { low: chance, high: chance };
  if (samples !== undefined) return wilson(chance * samples, samples);
  const { low, high } = wilson(chance * ESTIMATE_WORTH, ESTIMATE_WORTH);
  return { low: Math.max(0, low - ESTIMATE_MARGIN), high: Math.min(1, high + ESTIMATE_MARGIN) };
}

function withInterval(game: AnyGame, given: MoveChance): AdvisedMove {
  const { move, chance, exact } = given;
  const { low, high } = intervalOf(given);
  return { move: game.formatMove(move), winChance: chance, winChanceLow: low, winChanceHigh: high, exact };
}

function reasonFor(
  game: AnyGame,
  evaluator: Evaluator,
  position: unknown,
  ranked: readonly MoveChance[],
): string {
  const [best, ...others] = ranked;
  const name = ({ move }: MoveChance): string => game.formatMove(move);
  if (others.length === 0) return `${name(best)} is the only legal move.`;
  // Moves that tie with the best are often the same play in another order, so the next is the first that differs.
  const next = others.find(({ chance }) => chance < best.chance);
  if (next === undefined) {
    if (!ranked.every(({ exact }) => exact)) return "No move was found to do better than another.";
    return best.chance === 0 ? "No move can win." : "Every move has the same chance.";
  }
  const explained = evaluator.explain?.(position, best.move, next.move);
  if (explained) return explained;
  const gap = `${Number((100 * (best.chance - next.chance)).toPrecision(2))} more games in 100 than ${name(next)}`;
  if (best.samples === undefined) return `${name(best)} wins ${gap}.`;
  const isClose = intervalOf(best).low <= next.chance;
  const deals = `${best.samples.toLocaleString("en-US")} deals of the hidden cards`;
  return `${name(best)} won ${gap}, over ${deals}${isClose ? ", which is too close to call" : ""}.`;
}

/** `chances` replaces the evaluator's own, as when they were refined by rollouts. */
export function adviceOn(
  game: AnyGame,
  evaluator: Evaluator,
  position: unknown,
  chances: readonly MoveChance[] = evaluator.evaluate(position),
): Advice {
  // Sums in another order differ in their last digits, which would break ties and print 1/2 as 0.49999999999999994.
  const ranked = chances
    .map((each) => ({ ...each, chance: Number(each.chance.toFixed(DECIMALS)) }))
    .sort((a, b) => b.chance - a.chance);
  const moves = ranked.map((chance) => withInterval(game, chance));
  return { best: moves[0].move, moves, reason: reasonFor(game, evaluator, position, ranked) };
}
