import { defineKit } from "../../core/kit/kit.js";
import { beliefOf } from "../duel/rules/memory.js";
import { scat } from "./rules/game.js";

export const scatKit = defineKit({
  game: scat,
  players: { ladder: ["greedy", "memory", "expert"] },
  beliefOf,
  evaluator: async () => (await import("./ai/evaluator.js")).scatEvaluator,
  skill: async () => (await import("../duel/ai/skill.js")).duelSkill,
  moveKinds: async () => (await import("./ai/move-kinds.js")).scatMoveKinds,
  logs: async () => (await import("./logs.js")).scatLogs,
  guide: async () => (await import("./guide/guide.js")).scatGuide,
  scene: async () => (await import("./scene/scene.js")).scatScene,
  embed: async () => (await import("./embed/embed.js")).scatEmbed,
  learner: async () => (await import("./ai/learners.js")).SCAT_LEARNERS,
});
