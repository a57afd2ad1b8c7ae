import { defineStrategy, dialParams, playAtSkill, scat, scatJudges } from "cardlab/bot";

/** At even steps of skill. They are set so that the win rate against `greedy` climbs about evenly. */
const REACH = [1.8, 1.15, 0.85, 0.68, 0.57, 0.49, 0.42, 0.36, 0.29, 0.2, 0];

export default /* @__PURE__ */ defineStrategy(scat, {
  name: "dial",
  about: "The expert at a chosen skill: the lower, the more it forgets and settles for a near-best move.",
  params: dialParams("scat-1"),
  prepare: (_, setup) => ({ judges: scatJudges(setup), reach: REACH }),
  create: playAtSkill,
});
