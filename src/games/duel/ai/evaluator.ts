// The evaluator of Golf and Scat: the expert's values as chances of the match, and exact chances where a move ends it.
import type { Move } from "../../../core/game.js";
import type { Evaluator, MoveChance } from "../../../core/kit/evaluator.js";
import type { DuelPosition } from "../rules/position.js";
import { MOST_MOVES, type NetworkQFunction } from "./q-function.js";

export interface Description {
  /** What a move does, to follow its name in a sentence. */
  readonly text: string;
  /** The figure in `text`, if other moves have one like it. Higher is better. */
  readonly count?: number;
}

export interface DuelAnalysis<Position extends DuelPosition> {
  readonly qFunction: Pick<NetworkQFunction<Position, Position["habits"]>, "rate" | "chanceOf">;
  legal(position: Position): readonly Move[];
  /** For each move, its chance over every possibility, or NaN if that cannot be worked out. */
  exact(position: Position, legal: readonly Move[]): number[];
  describe(position: Position, move: Move): Description;
  formatMove(move: Move): string;
  stage(position: Position): number;
}

/** Counts are told to a tenth of a point. */
const SMALLEST_GAP = 0.1;

/** Without it, a reason whose figures favour the worse move would read as a mistake. */
function caveat({ lastTurn }: DuelPosition, better: Description, worse: Description): string {
  if (better.count === undefined || worse.count === undefined) return "";
  if (worse.count - better.count < SMALLEST_GAP) return "";
  return lastTurn
    ? " The first is worse on average, but likelier to give the result that the match needs."
    : " The first counts worse now, but the expert expects more of the turns after it.";
}

export function duelEvaluator<Position extends DuelPosition>(
  analysis: DuelAnalysis<Position>,
): Evaluator<Position> {
  const { qFunction } = analysis;
  const values = new Float64Array(MOST_MOVES);
  const estimate = (position: Position): MoveChance[] => {
    const legal = analysis.legal(position);
    qFunction.rate(position, legal, position, values, position);
    return legal.map((move, index) => ({
      move,
      chance: qFunction.chanceOf(values[index], position),
      exact: false,
    }));
  };
  return {
    estimate,
    evaluate(position) {
      const exact = analysis.exact(position, analysis.legal(position));
      return estimate(position).map((entry, index) =>
        Number.isNaN(exact[index]) ? entry : { move: entry.move, chance: exact[index], exact: true },
      );
    },
    explain(position, better, worse) {
      const [first, second] = [better, worse].map((move) => analysis.describe(position, move));
      const reason = `${analysis.formatMove(better)} ${first.text}, while ${analysis.formatMove(worse)} ${second.text}.`;
      return reason + caveat(position, first, second);
    },
    stage: analysis.stage,
  };
}

/** The best of some exact chances, of which an unknown one is NaN. A certain win needs no other. */
export function bestExact(chances: readonly number[]): number {
  return chances.includes(1) ? 1 : Math.max(...chances);
}
