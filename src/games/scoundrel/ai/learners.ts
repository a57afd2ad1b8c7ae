// Scoundrel's value networks, as `train` sees them.
import { trainingKernel } from "../../../ai/network/kernel.js";
import type { NetworkShape } from "../../../ai/network/shape.js";
import { learnerWeights } from "../../../ai/network/weights.js";
import type { Learner, Trainer } from "../../../core/kit/learner.js";
import { deriveSeed } from "../../../core/random.js";
import type { scoundrel } from "../rules/game.js";
import { fullHealthOf, type ScoundrelRules } from "../rules/switches.js";
import { FORGETFUL_NETWORKS, RECALLING_NETWORKS } from "./network/network.js";
import { warmStart } from "./network/warm-start.js";
import { TdTrainer } from "./td-trainer.js";

const SPREADS = { first: 0.03, second: 0.2, output: 0.3 };
const HIGHEST_RATE = 0.025;
const RATE_FOR_A_MILLION = 0.014;
const CHOICES_RATE = 0.03;

/** A longer run can afford smaller steps, which leave less noise in the weights. */
function firstRate(games: number): number {
  return Math.min(HIGHEST_RATE, RATE_FOR_A_MILLION * Math.sqrt(Math.sqrt(1_000_000 / games)));
}

function createTrainer(rules: ScoundrelRules, shape: NetworkShape): Trainer {
  const kernel = trainingKernel(shape);
  const forgets = FORGETFUL_NETWORKS.includes(shape);
  const trainer = new TdTrainer(rules, shape, kernel, forgets);
  return {
    parameters: kernel.weights,
    teach({ seed, from, to, total, pace }) {
      // Where choices are compared, the noisier steps along the game fade sooner.
      const rates = { game: firstRate(total) * (forgets ? pace : pace * pace), choices: CHOICES_RATE * pace };
      let wins = 0;
      for (let game = from; game < to; game++) wins += +trainer.study(deriveSeed(seed, game), rates);
      return { games: to - from, wins, draws: 0 };
    },
  };
}

function learnersFor(
  shapes: readonly NetworkShape[],
  about: Pick<Learner, "bot" | "quickBot" | "measure" | "lessonGames">,
): Learner<typeof scoundrel>[] {
  return shapes.map((shape, place) => ({
    ...learnerWeights(shape, SPREADS),
    ...about,
    defaultGames: 1_000_000,
    ignores: ["potionBonus", "lossCounts", "overkill"],
    costOf: (rules) => (rules.fleeOrder === "shuffled" ? 5 : 1),
    import: (rules, weights) => warmStart(shapes.slice(place), weights, fullHealthOf(rules)),
    create: (rules) => createTrainer(rules, shape),
  }));
}

export const SCOUNDREL_LEARNERS: readonly Learner[] = [
  ...learnersFor(RECALLING_NETWORKS, {
    bot: "expectimax",
    quickBot: "expectimax:depth=0",
    measure: "Win rate in self-play",
    lessonGames: 250,
  }),
  ...learnersFor(FORGETFUL_NETWORKS, {
    bot: "casual",
    quickBot: "casual:skill=1",
    measure: "Win rate at skill 1",
    lessonGames: 500,
  }),
];
