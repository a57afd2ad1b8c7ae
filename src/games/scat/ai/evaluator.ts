// What Scat gives the evaluator.
import { type Card, HIDDEN } from "../../../core/cards.js";
import { closesRound, IMPOSSIBLE, type Showdown, UNKNOWN } from "../../duel/ai/endings.js";
import { duelEvaluator } from "../../duel/ai/evaluator.js";
import { turnForTwo } from "../../duel/ai/table-inputs.js";
import { placeOfSeat } from "../../duel/rules/view.js";
import type { scat } from "../rules/game.js";
import { FAILED_KNOCK_LOSSES, handValue, THIRTY_ONE } from "../rules/scoring.js";
import { showdownLosses, thirtyOneLosses } from "../rules/showdown.js";
import type { ScatRules } from "../rules/switches.js";
import type { ScatPosition } from "../rules/view.js";
import { scatDescriber } from "./explain.js";
import { ScatOdds } from "./odds.js";
import { loadScatQFunction } from "./q-function.js";

function showdownOf(position: ScatPosition, rules: ScatRules, odds: ScatOdds): Showdown | undefined {
  const { seat, opponents, others, totals } = position;
  const lives = [seat, ...opponents].map((player) => rules.lives - totals[player]);
  if (Math.min(...lives) > FAILED_KNOCK_LOSSES) return undefined;
  // With none of their cards known, an opponent may hold anything.
  const showsDown = closesRound(position) && others.every((hand) => hand.some((card) => card !== HIDDEN));
  const isOutright = (hand: readonly Card[]): boolean => handValue(hand, rules) === THIRTY_ONE;
  const knocker = placeOfSeat(position, position.knocker);
  const [worths, losses] = [lives.map(() => 0), lives.map(() => 0)];
  odds.count(position);
  return {
    unseen: odds,
    // An opponent chose their hidden cards.
    isEven: !others.some((hand) => hand.includes(HIDDEN)),
    endsRound: (hand) => showsDown || isOutright(hand),
    isOutright,
    shareOf(hands) {
      worths[0] = handValue(hands[0], rules);
      for (let player = 1; player < hands.length; player++) {
        worths[player] = worths[0] === THIRTY_ONE ? 0 : handValue(hands[player], rules);
        if (worths[player] === THIRTY_ONE) return IMPOSSIBLE;
      }
      if (worths[0] === THIRTY_ONE) thirtyOneLosses(worths, losses);
      else showdownLosses(worths, knocker, rules, losses);
      if (losses[0] >= lives[0]) return 0;
      return lives.every((left, player) => player === 0 || losses[player] >= left) ? 1 : UNKNOWN;
    },
  };
}

export const scatEvaluator = /* @__PURE__ */ duelEvaluator<typeof scat, ScatPosition>(
  "scat-3",
  (setup) => {
    const odds = new ScatOdds(setup.rules);
    return {
      qFunction: loadScatQFunction(setup),
      showdown: (position) => showdownOf(position, setup.rules, odds),
      describe: scatDescriber(setup.rules, setup.effort),
      // Calibrated apart: early in the round, late in it, and after a knock.
      stages: 3,
      stage: (position) => (position.lastTurn ? 2 : +(turnForTwo(position) >= 4)),
    };
  },
  "greedy",
);
