// Scoundrel's value networks, as `train` sees them.
import { trainingKernel } from "../../../ai/network/kernel.js";
import { learnerWeights } from "../../../ai/network/weights.js";
import type { Learner, Trainer } from "../../../core/kit/learner.js";
import { deriveSeed } from "../../../core/random.js";
import type { scoundrel } from "../rules/game.js";
import type { ScoundrelRules } from "../rules/rules.js";
import { FORGETFUL_NETWORK, RECALLING_NETWORK, shapeOf } from "./network/network.js";
import { TdTrainer } from "./td-trainer.js";

const SPREADS = { first: 0.03, second: 0.2, output: 0.3 };
const HIGHEST_RATE = 0.025;
const RATE_FOR_A_MILLION = 0.014;

/** A longer run can afford smaller steps, which leave less noise in the weights. */
function firstRate(games: number): number {
  return Math.min(HIGHEST_RATE, RATE_FOR_A_MILLION * Math.sqrt(Math.sqrt(1_000_000 / games)));
}

function createTrainer(rules: ScoundrelRules, network: string): Trainer {
  const kernel = trainingKernel(shapeOf(network));
  const trainer = new TdTrainer(rules, kernel, network === FORGETFUL_NETWORK);
  return {
    parameters: kernel.weights,
    teach({ seed, from, to, total, pace }) {
      const rate = firstRate(total) * pace;
      let wins = 0;
      for (let game = from; game < to; game++) wins += +trainer.study(deriveSeed(seed, game), rate);
      return { games: to - from, wins, draws: 0 };
    },
  };
}

function learnerFor(bot: string, network: string, measure: string): Learner<typeof scoundrel> {
  return {
    ...learnerWeights(shapeOf(network), SPREADS),
    bot,
    measure,
    defaultGames: 1_000_000,
    lessonGames: 1000,
    quickBot: bot === "casual" ? "casual:skill=1" : "expectimax:depth=0",
    ignores: ["potionBonus", "lossCounts", "overkill"],
    create: (rules) => createTrainer(rules, network),
  };
}

export const SCOUNDREL_LEARNERS: readonly Learner[] = [
  learnerFor("expectimax", RECALLING_NETWORK, "Win rate in self-play"),
  learnerFor("casual", FORGETFUL_NETWORK, "Win rate at skill 1"),
];
