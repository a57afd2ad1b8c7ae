import { defineKit } from "../../core/kit/kit.js";
import { scoundrel } from "./rules/game.js";

export const scoundrelKit = defineKit({
  game: scoundrel,
  evaluator: async () => (await import("./ai/evaluator.js")).scoundrelEvaluator,
  solver: async () => (await import("./ai/solver.js")).scoundrelSolver,
  moveKinds: async () => (await import("./ai/move-kinds.js")).scoundrelMoveKinds,
  learner: async () => (await import("./ai/learners.js")).SCOUNDREL_LEARNERS,
});
