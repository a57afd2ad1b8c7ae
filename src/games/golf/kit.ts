import { defineKit, type Kit } from "../../core/kit/kit.js";
import { type GolfGame, golf4, golf6 } from "./rules/game.js";
import { golfScene } from "./scene/scene.js";

function golfKit(game: GolfGame): Kit {
  return defineKit({
    game,
    evaluator: async () => (await import("./ai/evaluator.js")).golfEvaluator(game),
    moveKinds: async () => (await import("./ai/move-kinds.js")).golfMoveKinds,
    scene: golfScene(game.slots),
    learner: async () => (await import("./ai/learners.js")).golfLearners(game),
  });
}

export const golf4Kit = golfKit(golf4);
export const golf6Kit = golfKit(golf6);
