import { defineKit } from "../../core/kit/kit.js";
import { scoundrel } from "./rules/game.js";

export const scoundrelKit = defineKit({
  game: scoundrel,
  players: { person: "casual", ladder: ["greedy", "casual", "expectimax:depth=0"] },
  evaluator: async () => (await import("./ai/evaluator.js")).scoundrelEvaluator,
  skill: async () => (await import("./ai/skill.js")).scoundrelSkill,
  solver: async () => (await import("./ai/solver.js")).scoundrelSolver,
  moveKinds: async () => (await import("./ai/move-kinds.js")).scoundrelMoveKinds,
  logs: async () => (await import("./logs.js")).scoundrelLogs,
  guide: async () => (await import("./guide/guide.js")).scoundrelGuide,
  scene: async () => (await import("./scene/scene.js")).scoundrelScene,
  embed: async () => (await import("./embed/embed.js")).scoundrelEmbed,
  learner: async () => (await import("./ai/learners.js")).SCOUNDREL_LEARNERS,
});
