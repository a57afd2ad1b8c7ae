// Scat's value networks, as `train` sees them.
import type { Learner } from "../../../core/kit/learner.js";
import { duelLearner, opponentMix } from "../../duel/ai/td-trainer.js";
import { scat } from "../rules/game.js";
import { SCAT_NETWORK } from "./features.js";
import { ScatJudge } from "./judge.js";

const GREEDY_VARIANTS = [18, 20, 22, 24, 25, 28].map(
  (knockAt, index) => `knockAt=${knockAt},takeAt=${2 + (index % 4)}`,
);

export const SCAT_LEARNERS: readonly Learner[] = [
  duelLearner({
    game: scat,
    shape: SCAT_NETWORK,
    judge: (rules, kernel) => new ScatJudge(rules, kernel),
    opponents: opponentMix(GREEDY_VARIANTS),
  }),
];
