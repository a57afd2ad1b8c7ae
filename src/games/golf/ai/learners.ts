// Golf's value networks, as `train` sees them.
import type { Learner } from "../../../core/kit/learner.js";
import { duelLearner, opponentMix } from "../../duel/ai/td-trainer.js";
import type { GolfGame } from "../rules/game.js";
import { golfNetwork } from "./features.js";
import { GolfJudge } from "./judge.js";

const GREEDY_VARIANTS = {
  4: [2, 6, 8, 10, 12, 15].map((knockAt, index) => `knockAt=${knockAt},takeAt=${2 + (index % 3)}`),
  6: [1, 2, 4, 5, 6, 8].map((takeAt) => `takeAt=${takeAt}`),
};

export function golfLearners(game: GolfGame): Learner[] {
  return [
    duelLearner({
      game,
      shape: golfNetwork(game.slots),
      judge: (rules, kernel) => new GolfJudge(game.slots, rules, kernel),
      opponents: opponentMix(GREEDY_VARIANTS[game.slots]),
    }),
  ];
}
