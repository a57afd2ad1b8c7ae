// Golf's value networks, as `train` sees them.
import { rulesOf } from "../../../core/game.js";
import type { Learner } from "../../../core/kit/learner.js";
import { duelLearner, league } from "../../duel/ai/td-trainer.js";
import type { GolfGame } from "../rules/game.js";
import { golfNetworks } from "./networks.js";
import { GolfQFunction } from "./q-function.js";

const GREEDY_VARIANTS = {
  4: [2, 6, 8, 10, 12, 15].map((knockAt, index) => `knockAt=${knockAt},takeAt=${2 + (index % 3)}`),
  6: [1, 2, 4, 5, 6, 8].map((takeAt) => `takeAt=${takeAt}`),
};

export function golfLearners(game: GolfGame): Learner[] {
  const networks = golfNetworks(game.slots);
  return networks.map((network) =>
    duelLearner({
      game,
      shape: network.shape,
      small: networks[1].shape,
      qFunction: (rules, kernel) => new GolfQFunction(game.slots, rules, network, kernel),
      costOf: ({ rounds }) => rounds / rulesOf(game).rounds,
      opponents: league(GREEDY_VARIANTS[game.slots], `${game.name}-1`),
    }),
  );
}
