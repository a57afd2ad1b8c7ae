// What Golf gives the evaluator.
import { type Card, HIDDEN } from "../../../core/cards.js";
import { NOBODY } from "../../../core/events.js";
import type { EvaluatorPart } from "../../../core/kit/evaluator.js";
import { closesRound, type Showdown } from "../../duel/ai/endings.js";
import { duelEvaluator } from "../../duel/ai/evaluator.js";
import { turnForTwo } from "../../duel/ai/table-inputs.js";
import { lastPutBy } from "../../duel/rules/history.js";
import { placeOfSeat } from "../../duel/rules/view.js";
import type { GolfGame } from "../rules/game.js";
import { addKnockPenalty } from "../rules/showdown.js";
import { FIRST_NEAR_SLOT, type GolfRules } from "../rules/switches.js";
import { type GolfPosition, isHidden, openedBefore } from "../rules/view.js";
import { golfDescriber } from "./explain.js";
import { GolfOdds } from "./odds.js";
import { loadGolfQFunction } from "./q-function.js";

function showdownOf(position: GolfPosition, rules: GolfRules, odds: GolfOdds): Showdown | undefined {
  const { seat, opponents, others, turns, phase, lastTurn } = position;
  if (position.round < rules.rounds || (phase === "flip" && !position.dropped)) return undefined;
  const playsFaceUp = odds.scorer.slots === 6;
  const hasChosen = (layout: readonly Card[], index: number): boolean =>
    layout.some(
      (card, slot) =>
        card === HIDDEN && (slot >= FIRST_NEAR_SLOT || lastPutBy(turns, opponents[index], slot) >= 0),
    );
  const endsAnyway = closesRound(position) || position.turn + 1 === rules.turnLimit;
  const knocker = lastTurn ? placeOfSeat(position, position.knocker) : NOBODY;
  const totals = [seat, ...opponents].map((player) => position.totals[player]);
  const points = [...totals];
  // Counted as if the stock had a card, since with none `count` supposes that the discards may come again.
  odds.count(position, 1);
  return {
    unseen: odds,
    isEven: position.refilled.length === 0 && (playsFaceUp || !others.some(hasChosen)),
    mayReturnDiscard: rules.returnDiscard,
    endsRound: (layout, dropped) =>
      endsAnyway ||
      (playsFaceUp &&
        !rules.lastTurn &&
        layout.filter(isHidden).length === +(dropped && rules.flipOnDrop === true)),
    shareOf(layouts, knocks) {
      for (let player = 0; player < layouts.length; player++)
        points[player] = odds.scorer.score(layouts[player]);
      addKnockPenalty(points, knocks ? 0 : knocker, rules);
      let sharers = 1;
      for (let player = 1; player < layouts.length; player++) {
        const lead = totals[player] + points[player] - totals[0] - points[0];
        if (lead < 0) return 0;
        sharers += +(lead === 0);
      }
      return 1 / sharers;
    },
  };
}

/** Calibrated apart: the last round, the two before it and the rest, each early and late in the round. */
function stageOf(position: GolfPosition, rules: GolfRules): number {
  const roundsAfter = rules.rounds - position.round;
  return (
    2 * (roundsAfter === 0 ? 2 : +(roundsAfter <= 2)) + +(position.lastTurn || turnForTwo(position) >= 6)
  );
}

export function golfEvaluator(game: GolfGame): EvaluatorPart<GolfGame, GolfPosition> {
  return duelEvaluator<GolfGame, GolfPosition>(`${game.name}-3`, (setup) => {
    const odds = new GolfOdds(game.slots, setup.rules);
    return {
      qFunction: loadGolfQFunction(setup),
      showdown: (position) => showdownOf(position, setup.rules, odds),
      describe: golfDescriber(setup),
      stages: 6,
      stage: (position) => stageOf(position, setup.rules),
      openingPlace: (position) =>
        position.phase === "flip" && !position.dropped ? openedBefore(position.others) : undefined,
    };
  });
}
