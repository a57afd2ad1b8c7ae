import {
  defineStrategy,
  expertParams,
  integer,
  playBest,
  remember,
  type Strategy,
  scat,
  scatJudges,
} from "cardlab/bot";

function expert(): Strategy {
  return defineStrategy(scat, {
    name: "expert",
    about: "Counts every card seen, reads the opponent, and plays for the match by a learned value.",
    params: {
      ...expertParams("scat-3"),
      depth: integer({
        min: 0,
        max: 1,
        default: 1,
        about: "1 weighs every card that a draw may bring; 0 estimates that, and is faster",
      }),
    },
    prepare: (_, setup) => scatJudges(setup),
    create: (params, context) => playBest(context.prepared(params.depth), remember(context, params)),
  });
}

export default /* @__PURE__ */ expert();
