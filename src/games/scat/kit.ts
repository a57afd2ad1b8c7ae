import { defineKit } from "../../core/kit/kit.js";
import { scat } from "./rules/game.js";

export const scatKit = defineKit({
  game: scat,
  evaluator: async () => (await import("./ai/evaluator.js")).scatEvaluator,
  learner: async () => (await import("./ai/learners.js")).SCAT_LEARNERS,
});
