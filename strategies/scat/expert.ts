import { defineStrategy, memoryParams, playBest, remember, scat, scatJudges, weightsFile } from "cardlab/bot";

export default /* @__PURE__ */ defineStrategy(scat, {
  name: "expert",
  about: "Counts every card seen, reads the opponent, and plays for the match by a learned value.",
  params: {
    ...memoryParams(),
    weights: weightsFile({ default: "scat-1", about: "shipped weights, or a file from `train`" }),
  },
  prepare: (_, setup) => scatJudges(setup),
  create: (limits, context) => playBest(context.prepared(), remember(context, limits)),
});
