import {
  defineStrategy,
  dialParams,
  type GolfGame,
  golf4,
  golf6,
  golfDial,
  playAtSkill,
  type Strategy,
} from "cardlab/bot";
import { expertGolf4, expertGolf6 } from "./expert.js";

function dial(game: GolfGame, expert: Strategy): Strategy {
  return defineStrategy(game, {
    name: "dial",
    about:
      "The expert at a chosen skill: the lower, the more often it forgets and settles for a near-best move.",
    version: 2,
    params: dialParams(String(expert.params.weights.default)),
    prepare: (_, setup) => golfDial(setup),
    create: playAtSkill,
  });
}

export const dialGolf4 = /* @__PURE__ */ dial(golf4, expertGolf4);
export const dialGolf6 = /* @__PURE__ */ dial(golf6, expertGolf6);
