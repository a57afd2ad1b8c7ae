import { defineStrategy, dialParams, playAtSkill, scat, scatJudges } from "cardlab/bot";

/** At even steps of skill. They are set so that the win rate against `greedy` climbs about evenly. */
const REACH = [10, 3.2, 2, 1.3, 0.92, 0.7, 0.55, 0.44, 0.34, 0.22, 0];

export default /* @__PURE__ */ defineStrategy(scat, {
  name: "dial",
  about: "The expert at a chosen skill: the lower, the more it forgets and settles for a near-best move.",
  params: dialParams("scat-1"),
  prepare: (_, setup) => ({ judges: scatJudges(setup), reach: REACH }),
  create: playAtSkill,
});
