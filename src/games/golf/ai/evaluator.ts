import { calibrated } from "../../../ai/calibration.js";
import { HIDDEN } from "../../../core/cards.js";
import type { Move } from "../../../core/game.js";
import type { EvaluatorPart } from "../../../core/kit/evaluator.js";
import { duelEvaluator } from "../../duel/ai/evaluator.js";
import { DROP, flip, KNOCK, put, STOCK, TAKE } from "../../duel/rules/moves.js";
import type { GolfGame } from "../rules/game.js";
import type { GolfRules } from "../rules/switches.js";
import type { GolfPosition } from "../rules/view.js";
import { GolfEndings } from "./endings.js";
import { golfDescriber } from "./explain.js";
import { loadGolfQFunction } from "./q-function.js";

function legalMoves(
  { phase, mine, took, mayKnock, stockSize, discards }: GolfPosition,
  rules: GolfRules,
): Move[] {
  if (phase === "flip") return mine.flatMap((card, slot) => (card === HIDDEN ? [flip(slot)] : []));
  const moves =
    phase === "place"
      ? mine.map((_, slot) => put(slot))
      : stockSize > 0 || discards.length > 1
        ? [STOCK, TAKE]
        : [TAKE];
  if (phase === "place" && (!took || rules.returnDiscard)) moves.push(DROP);
  if (mayKnock) moves.push(KNOCK);
  return moves;
}

/** Calibrated apart: the last round, the two before it and the rest, each early and late in the round. */
function stageOf({ round, turn, lastTurn }: GolfPosition, rules: GolfRules): number {
  const roundsAfter = rules.rounds - round;
  return 2 * (roundsAfter === 0 ? 2 : +(roundsAfter <= 2)) + +(lastTurn || turn >= 6);
}

export function golfEvaluator(game: GolfGame): EvaluatorPart<GolfGame, GolfPosition> {
  return {
    weights: `${game.name}-2`,
    bot: "expert",
    create(setup) {
      const { rules } = setup;
      const endings = new GolfEndings(game.slots, rules);
      const raw = duelEvaluator<GolfPosition>({
        qFunction: loadGolfQFunction(setup),
        legal: (position) => legalMoves(position, rules),
        exact: (position, legal) => endings.chances(position, legal),
        describe: golfDescriber(setup),
        formatMove: game.formatMove,
        stage: (position) => stageOf(position, rules),
      });
      return calibrated(raw, setup.weights);
    },
  };
}
