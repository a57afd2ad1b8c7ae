// One of `train`'s threads.
import { Piscina } from "piscina";
import type { Trainee } from "../../core/kit/learner.js";
import { findLearner } from "./learners.js";

export interface TrainingThreadData {
  readonly game: string;
  readonly bot: string;
  readonly rules: object;
  /** In memory that all the threads share. */
  readonly parameters: Float32Array;
  readonly threads: number;
}

const { game, bot, rules, parameters, threads }: TrainingThreadData = Piscina.workerData;
const trainee: Trainee = findLearner(game, bot).create(rules, parameters, threads);

export default trainee;
