import type { EvaluatorPart } from "../../../core/kit/evaluator.js";
import { duelEvaluator } from "../../duel/ai/evaluator.js";
import { turnForTwo } from "../../duel/ai/table-inputs.js";
import type { scat } from "../rules/game.js";
import type { ScatPosition } from "../rules/view.js";
import { exactChances } from "./endings.js";
import { scatDescriber } from "./explain.js";
import { loadScatQFunction } from "./q-function.js";

export const scatEvaluator: EvaluatorPart<typeof scat, ScatPosition> = {
  ...duelEvaluator<typeof scat, ScatPosition>("scat-3", (setup) => ({
    qFunction: loadScatQFunction(setup),
    exact: (position, legal) => exactChances(position, legal, setup.rules),
    describe: scatDescriber(setup.rules),
    // Calibrated apart: early in the round, late in it, and after a knock.
    stages: 3,
    stage: (position) => (position.lastTurn ? 2 : +(turnForTwo(position) >= 4)),
  })),
  luckBot: "greedy",
};
