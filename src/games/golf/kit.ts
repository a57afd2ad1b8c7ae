import { defineKit, type Kit } from "../../core/kit/kit.js";
import { beliefOf } from "../duel/rules/memory.js";
import { type GolfGame, golf4, golf6 } from "./rules/game.js";

function golfKit(game: GolfGame, players?: Kit["players"]): Kit {
  return defineKit({
    game,
    players: { ...players, ladder: ["greedy", "memory", "expert"] },
    beliefOf,
    evaluator: async () => (await import("./ai/evaluator.js")).golfEvaluator(game),
    skill: async () => (await import("../duel/ai/skill.js")).duelSkill,
    moveKinds: async () => (await import("./ai/move-kinds.js")).golfMoveKinds,
    guide: async () =>
      game.slots === 4
        ? (await import("./guide/four.js")).golf4Guide
        : (await import("./guide/six.js")).golf6Guide,
    logs: async () => (await import("./logs.js")).golfLogs(game),
    scene: async () => (await import("./scene/scene.js")).golfScene(game.slots),
    embed: async () => (await import("./embed/embed.js")).golfEmbed(game),
    learner: async () => (await import("./ai/learners.js")).golfLearners(game),
  });
}

// In six-card Golf few cards need remembering, so `memory` plays nearly as well as any level could.
export const golf4Kit = golfKit(golf4, { person: "memory" });
export const golf6Kit = golfKit(golf6);
