import { defineStrategy, expertParams, playBest, remember, scat, scatJudges } from "cardlab/bot";

export default /* @__PURE__ */ defineStrategy(scat, {
  name: "expert",
  about: "Counts every card seen, reads the opponent, and plays for the match by a learned value.",
  params: expertParams("scat-2"),
  prepare: (_, setup) => scatJudges(setup),
  create: (limits, context) => playBest(context.prepared(), remember(context, limits)),
});
