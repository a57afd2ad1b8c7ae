// Scoundrel's two value networks, as `train` sees them.

import type { Learner, Trainee } from "../../../core/kit/learner.js";
import { deriveSeed, type Random } from "../../../core/random.js";
import { scoundrel } from "../rules/game.js";
import type { ScoundrelRules } from "../rules/rules.js";
import { WEIGHT_COUNT } from "./network/inputs.js";
import { trainingKernel } from "./network/kernel.js";
import { FORGETFUL_NETWORK, quantize, RECALLING_NETWORK } from "./network/network.js";
import {
  FIRST_LAYER,
  FIRST_UNITS,
  OUTPUT_BIAS,
  OUTPUT_LAYER,
  SECOND_BIAS,
  SECOND_UNITS,
} from "./network/shape.js";
import { TdTrainer } from "./td-trainer.js";

const HIGHEST_RATE = 0.025;
const RATE_FOR_A_MILLION = 0.014;

/** A longer run can afford smaller steps, which leave less noise in the weights. */
function firstRate(games: number): number {
  return Math.min(HIGHEST_RATE, RATE_FOR_A_MILLION * Math.sqrt(Math.sqrt(1_000_000 / games)));
}

/** How far from 0 an untrained weight may lie. Biases start at 0. */
function spreadAt(place: number): number {
  if (place < SECOND_BIAS) return 0.2;
  if (place >= OUTPUT_LAYER && place < OUTPUT_BIAS) return 0.3;
  return place >= FIRST_LAYER ? 0.03 : 0;
}

function initialize(_rules: ScoundrelRules, random: Random): Float32Array {
  return Float32Array.from(
    { length: WEIGHT_COUNT },
    (_, place) => spreadAt(place) * (2 * random.fraction() - 1),
  );
}

/**
 * A lesson works on its own copy of the weights, since threads that wrote to the same rows would stall each
 * other. Whole changes from several threads would overshoot, so each learns faster and adds only its share.
 */
function createTrainee(
  rules: ScoundrelRules,
  shared: Float32Array,
  threads: number,
  forgets: boolean,
): Trainee {
  const kernel = trainingKernel(WEIGHT_COUNT);
  const trainer = new TdTrainer(rules, kernel, forgets);
  const { weights } = kernel;
  const before = new Float32Array(WEIGHT_COUNT);
  return ({ seed, from, to, total }) => {
    before.set(shared);
    weights.set(before);
    const rate = firstRate(total) * Math.min(1, threads * (1 - from / total));
    let wins = 0;
    for (let game = from; game < to; game++) wins += +trainer.study(deriveSeed(seed, game), rate);
    for (let place = 0; place < WEIGHT_COUNT; place++)
      shared[place] += (weights[place] - before[place]) / threads;
    return { games: to - from, wins, draws: 0 };
  };
}

function learnerFor(bot: string, network: string, measure: string): Learner<typeof scoundrel> {
  return {
    game: scoundrel,
    network,
    bot,
    measure,
    defaultGames: 1_000_000,
    lessonGames: 500,
    initialize,
    create: (rules, parameters, threads = 1) =>
      createTrainee(rules, parameters, threads, network === FORGETFUL_NETWORK),
    export: (_rules, parameters) => ({
      data: quantize(parameters),
      details: { layers: [FIRST_UNITS, SECOND_UNITS] },
    }),
  };
}

/** The first is the default. */
export const SCOUNDREL_LEARNERS: readonly Learner[] = [
  learnerFor("expectimax", RECALLING_NETWORK, "Win rate in self-play"),
  learnerFor("casual", FORGETFUL_NETWORK, "Win rate at skill 1"),
];
