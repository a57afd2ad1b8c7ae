import { defineStrategy, dialParams, playAtSkill, type Strategy, scat, scatDial } from "cardlab/bot";
import expert from "./expert.js";

function dial(): Strategy {
  return defineStrategy(scat, {
    name: "dial",
    about:
      "The expert at a chosen skill: the lower, the more often it forgets and settles for a near-best move.",
    version: 2,
    params: dialParams(String(expert.params.weights.default)),
    prepare: (_, setup) => scatDial(setup),
    create: playAtSkill,
  });
}

export default /* @__PURE__ */ dial();
