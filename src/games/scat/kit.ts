import { defineKit } from "../../core/kit/kit.js";
import { scat } from "./rules/game.js";

export const scatKit = defineKit({
  game: scat,
  evaluator: async () => (await import("./ai/evaluator.js")).scatEvaluator,
  moveKinds: async () => (await import("./ai/move-kinds.js")).scatMoveKinds,
  learner: async () => (await import("./ai/learners.js")).SCAT_LEARNERS,
});
