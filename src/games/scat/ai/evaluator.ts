import { calibrated } from "../../../ai/calibration.js";
import type { Move } from "../../../core/game.js";
import type { EvaluatorPart } from "../../../core/kit/evaluator.js";
import { duelEvaluator } from "../../duel/ai/evaluator.js";
import { KNOCK, STAND, STOCK, TAKE } from "../../duel/rules/moves.js";
import { scat } from "../rules/game.js";
import type { ScatPosition } from "../rules/view.js";
import { exactChances } from "./endings.js";
import { scatDescriber } from "./explain.js";
import { loadScatQFunction } from "./q-function.js";

function legalMoves({ hand, mustDiscard, took, drawn, stockSize, lastTurn }: ScatPosition): Move[] {
  if (mustDiscard) return hand.filter((card) => !(took && card === drawn));
  const withoutDrawing = lastTurn ? STAND : KNOCK;
  return stockSize > 0 ? [STOCK, TAKE, withoutDrawing] : [TAKE, withoutDrawing];
}

export const scatEvaluator: EvaluatorPart<typeof scat, ScatPosition> = {
  weights: "scat-2",
  luckBot: "greedy",
  bot: "expert",
  create(setup) {
    const { rules } = setup;
    const raw = duelEvaluator<ScatPosition>({
      qFunction: loadScatQFunction(setup),
      legal: legalMoves,
      exact: (position, legal) => exactChances(position, legal, rules),
      describe: scatDescriber(rules),
      formatMove: scat.formatMove,
      // Calibrated apart: early in the round, late in it, and after a knock.
      stage: ({ turn, lastTurn }) => (lastTurn ? 2 : +(turn >= 4)),
    });
    return calibrated(raw, setup.weights);
  },
};
