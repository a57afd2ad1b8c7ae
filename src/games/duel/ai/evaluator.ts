// The evaluator of Golf and Scat: the expert's values as chances of the match, and exact chances where a move ends it.
import type { Move } from "../../../core/game.js";
import type { Evaluator, MoveChance } from "../../../core/kit/evaluator.js";
import type { DuelPosition } from "../rules/position.js";
import { MOST_MOVES, type NetworkQFunction } from "./q-function.js";

export interface DuelAnalysis<Position extends DuelPosition> {
  readonly qFunction: Pick<NetworkQFunction<Position, Position["habits"]>, "rate" | "chanceOf">;
  legal(position: Position): readonly Move[];
  /** For each move, its chance over every possibility, or NaN if that cannot be worked out. */
  exact(position: Position, legal: readonly Move[]): number[];
  /** What a move does, to follow its name in a sentence. */
  describe(position: Position, move: Move): string;
  formatMove(move: Move): string;
  stage(position: Position): number;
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
  const clause = (position: Position, move: Move): string =>
    `${analysis.formatMove(move)} ${analysis.describe(position, move)}`;
  return {
    estimate,
    evaluate(position) {
      const exact = analysis.exact(position, analysis.legal(position));
      return estimate(position).map((entry, index) =>
        Number.isNaN(exact[index]) ? entry : { move: entry.move, chance: exact[index], exact: true },
      );
    },
    explain: (position, better, worse) => `${clause(position, better)}, while ${clause(position, worse)}.`,
    stage: analysis.stage,
  };
}

/** The best of some exact chances, of which an unknown one is NaN. A certain win needs no other. */
export function bestExact(chances: readonly number[]): number {
  return chances.includes(1) ? 1 : Math.max(...chances);
}
