import type { EvaluatorPart } from "../../../core/kit/evaluator.js";
import { duelEvaluator } from "../../duel/ai/evaluator.js";
import { turnForTwo } from "../../duel/ai/table-inputs.js";
import type { GolfGame } from "../rules/game.js";
import type { GolfRules } from "../rules/switches.js";
import type { GolfPosition } from "../rules/view.js";
import { GolfEndings } from "./endings.js";
import { golfDescriber } from "./explain.js";
import { loadGolfQFunction, openersBefore } from "./q-function.js";

/** Calibrated apart: the last round, the two before it and the rest, each early and late in the round. */
function stageOf(position: GolfPosition, rules: GolfRules): number {
  const roundsAfter = rules.rounds - position.round;
  return (
    2 * (roundsAfter === 0 ? 2 : +(roundsAfter <= 2)) + +(position.lastTurn || turnForTwo(position) >= 6)
  );
}

export function golfEvaluator(game: GolfGame): EvaluatorPart<GolfGame, GolfPosition> {
  return duelEvaluator<GolfGame, GolfPosition>(`${game.name}-3`, (setup) => {
    const endings = new GolfEndings(game.slots, setup.rules, setup.effort);
    return {
      qFunction: loadGolfQFunction(setup),
      exact: (position, legal) => endings.chances(position, legal),
      describe: golfDescriber(setup),
      stages: 6,
      stage: (position) => stageOf(position, setup.rules),
      openingPlace: (position) =>
        position.phase === "flip" && !position.dropped ? openersBefore(position) : undefined,
    };
  });
}
