// Golf's value network, as `train` sees it.
import { rulesOf } from "../../../core/game.js";
import type { Learner } from "../../../core/kit/learner.js";
import type { RuleRange } from "../../../core/rule-range.js";
import { duelLearner } from "../../duel/ai/student.js";
import type { GolfGame } from "../rules/game.js";
import { GolfQFunction, golfNetwork } from "./q-function.js";

const SHARED_RANGE: RuleRange = {
  rounds: { min: 1, max: 18 },
  jokers: { min: 0, max: 4 },
  jokerValue: { min: -5, max: 0 },
  kingValue: { min: 0, max: 13 },
  courtValue: { min: 10, max: 20 },
  twoValue: { min: -2, max: 2 },
  pairBy: ["rank", "value"],
  jokerPair: ["zero", "keep"],
  starter: ["alternate", "loser", "winner"],
  turnLimit: { min: 60, max: 200 },
};

const RANGES: Record<number, RuleRange> = {
  4: {
    ...SHARED_RANGE,
    decks: [1, 2],
    triple: ["all", "pair"],
    fourValue: { min: -20, max: 0 },
    knockPenalty: { min: 0, max: 20 },
  },
  6: {
    ...SHARED_RANGE,
    decks: ["auto", 1, 2],
    lastTurn: [false, true],
    returnDiscard: [false, true],
    flipOnDrop: [false, true],
  },
};

const GREEDY_VARIANTS = {
  4: ["knockAt=2,takeAt=2", "knockAt=8,takeAt=4", "knockAt=12,takeAt=3"],
  6: ["takeAt=1", "takeAt=5", "takeAt=8"],
};

/** The shares of mixes that are given a short match, and one of `TWISTS`. Most of those are for two players. */
const SHORT_MATCH = 0.2;
const TWISTED = { 4: 0.45, 6: 0.5 };
const FOR_TWO = 0.7;
const TWISTS = {
  4: [5, 10, 10, 10, 20].map((knockPenalty) => ({ knockPenalty })),
  6: [{ lastTurn: true }, { flipOnDrop: true }],
};

export function golfLearners(game: GolfGame): Learner[] {
  const { slots } = game;
  return [
    duelLearner({
      game,
      shape: golfNetwork(slots),
      range: RANGES[slots],
      common: (random) => ({
        ...(random.chance(SHORT_MATCH) && { rounds: random.pick([1, 1, 2, 3]) }),
        ...(random.chance(TWISTED[slots]) && {
          ...random.pick<object>(TWISTS[slots]),
          ...(random.chance(FOR_TWO) && { players: 2 }),
        }),
      }),
      greedyVariants: GREEDY_VARIANTS[slots],
      qFunction: (rules, kernel) => new GolfQFunction(slots, rules, kernel),
      costOf: ({ rounds, players }) => (rounds * players) / (2 * rulesOf(game).rounds),
    }),
  ];
}
