// Scat's value network, as `train` sees it.
import { rulesOf } from "../../../core/game.js";
import type { Learner } from "../../../core/kit/learner.js";
import { duelLearner } from "../../duel/ai/student.js";
import { scat } from "../rules/game.js";
import { SCAT_NETWORK } from "./features.js";
import { ScatQFunction } from "./q-function.js";

/** The share of mixes that are given three lives. */
const THREE_LIVES = 0.25;

export const SCAT_LEARNERS: readonly Learner[] = [
  duelLearner({
    game: scat,
    shape: SCAT_NETWORK,
    range: {
      lives: { min: 1, max: 6 },
      trips: [30, 30.5, "none"],
      knockTie: ["knocker", "draw"],
      starter: ["alternate", "loser", "winner"],
      turnLimit: { min: 60, max: 200 },
    },
    common: (random) => (random.chance(THREE_LIVES) ? { lives: 3 } : {}),
    greedyVariants: ["knockAt=19,takeAt=2", "knockAt=23,takeAt=5", "knockAt=28,takeAt=3"],
    qFunction: (rules, kernel) => new ScatQFunction(rules, kernel),
    costOf: ({ lives, players }) => (lives * players * players) / (4 * rulesOf(scat).lives),
  }),
];
