// Scat's value networks, as `train` sees them.
import { rulesOf } from "../../../core/game.js";
import type { Learner } from "../../../core/kit/learner.js";
import { duelLearner, league } from "../../duel/ai/td-trainer.js";
import { scat } from "../rules/game.js";
import { SCAT_NETWORKS } from "./networks.js";
import { ScatQFunction } from "./q-function.js";

const GREEDY_VARIANTS = [18, 20, 22, 24, 25, 28].map(
  (knockAt, index) => `knockAt=${knockAt},takeAt=${2 + (index % 4)}`,
);

export const SCAT_LEARNERS: readonly Learner[] = SCAT_NETWORKS.map((network) =>
  duelLearner({
    game: scat,
    shape: network.shape,
    small: SCAT_NETWORKS[1].shape,
    qFunction: (rules, kernel) => new ScatQFunction(rules, network, kernel),
    costOf: ({ lives }) => lives / rulesOf(scat).lives,
    opponents: league(GREEDY_VARIANTS, "scat-1"),
  }),
);
