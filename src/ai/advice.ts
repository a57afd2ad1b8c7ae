// An evaluator's answer as advice: the moves ranked, each with its intervals, and a line on why the best is best.
import type { AnyGame } from "../core/game.js";
import type { Evaluator, MoveChance } from "../core/kit/evaluator.js";
import { type Estimate, type Flat, flat } from "../stats/estimate.js";
import { gapIntervalOf, type Interval, intervalOf } from "./accuracy.js";
import { ranked } from "./review/pricing.js";

/** The share of a position's completions that lies beyond each end of an interval. */
const TAIL = 0.025;

export interface AdvisedMove {
  readonly move: string;
  /** Of winning the whole game. Players who tie share the win. */
  readonly winChance: Estimate;
  /** How much less often it wins than the best move. */
  readonly gap: Estimate;
  /** Whether the chance was worked out over every possibility. Only then has its interval no width. */
  readonly exact: boolean;
}

export interface Advice {
  readonly best: string;
  /** Best first. */
  readonly moves: readonly AdvisedMove[];
  readonly reason: string;
}

/** `interval` of `value`, widened by how far the value ranges over what a position leaves out. */
function overCompletions(value: number, interval: Interval, values: readonly number[]): Interval {
  if (values.length === 0) return interval;
  const sorted = [...values].sort((a, b) => a - b);
  const beyond = Math.floor(TAIL * sorted.length);
  const [least, most] = [sorted[beyond], sorted[sorted.length - 1 - beyond]];
  return {
    low: interval.low - Math.max(0, value - least),
    high: Math.min(1, interval.high + Math.max(0, most - value)),
  };
}

function advisedMove(
  game: AnyGame,
  { accuracy }: Evaluator,
  [best, entry]: readonly [MoveChance, MoveChance],
  completions: readonly (readonly MoveChance[])[],
): AdvisedMove {
  const inEach = ({ move }: MoveChance): number[] =>
    completions.map((chances) => chances.find((one) => one.move === move)?.chance ?? 0);
  const [chances, bests] = [inEach(entry), inEach(best)];
  const gap = best.chance - entry.chance;
  const gaps = chances.map((chance, place) => bests[place] - chance);
  const { low, high } = overCompletions(entry.chance, intervalOf(entry, accuracy), chances);
  const exact = entry.exact && low === high;
  const gapInterval = overCompletions(gap, gapIntervalOf(best, entry, accuracy), gaps);
  return {
    move: game.formatMove(entry.move),
    winChance: { unit: "rate", value: entry.chance, low: Math.max(0, low), high, exact },
    gap: {
      unit: "points",
      value: gap,
      low: Math.max(-1, gapInterval.low),
      high: gapInterval.high,
      exact: gapInterval.low === gapInterval.high,
    },
    exact,
  };
}

function reasonFor(
  evaluator: Evaluator,
  position: unknown,
  chances: readonly MoveChance[],
  moves: readonly AdvisedMove[],
): string {
  const [best] = chances;
  if (moves.length === 1) return `${moves[0].move} is the only legal move.`;
  // Moves that tie with the best are often the same play in another order, so the next is the first that differs.
  const place = chances.findIndex(({ chance, score }) => chance < best.chance || score !== best.score);
  if (place < 0) {
    if (!moves.every(({ exact }) => exact)) return "No move was found to do better than another.";
    return best.chance === 0 ? "No move can win." : "Every move has the same chance.";
  }
  const explained = evaluator.explain?.(position, best.move, chances[place].move);
  if (explained) return explained;
  const { move, gap } = moves[place];
  if (gap.value === 0) return `${moves[0].move} wins as often as ${move}, with a better score.`;
  const lead = `${Number((100 * gap.value).toPrecision(2))} more games in 100 than ${move}`;
  const doubt = gap.low < 0 ? ", which is too close to call" : "";
  if (best.samples === undefined) return `${moves[0].move} wins ${lead}${doubt}.`;
  const deals = `${best.samples.toLocaleString("en-US")} deals of the hidden cards`;
  return `${moves[0].move} won ${lead}, over ${deals}${doubt}.`;
}

/** `given` replaces the evaluator's own chances, as when they were refined by rollouts. */
export function weighMoves(
  game: AnyGame,
  evaluator: Evaluator,
  position: unknown,
  given: readonly MoveChance[] = evaluator.evaluate(position),
): Advice {
  const chances = ranked(given);
  const completions = (evaluator.completions?.(position) ?? []).map((each) =>
    ranked(evaluator.estimate(each)),
  );
  const moves = chances.map((entry) => advisedMove(game, evaluator, [chances[0], entry], completions));
  return { best: moves[0].move, moves, reason: reasonFor(evaluator, position, chances, moves) };
}

/** The same as the table's pages and an exported module get it. */
export function adviceOn(...question: Parameters<typeof weighMoves>): Flat<Advice> {
  return flat(weighMoves(...question));
}
