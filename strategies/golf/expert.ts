import {
  defineStrategy,
  type GolfGame,
  golf4,
  golf6,
  golfJudges,
  memoryParams,
  playBest,
  remember,
  type Strategy,
  weightsFile,
} from "cardlab/bot";

function expert(game: GolfGame): Strategy {
  return defineStrategy(game, {
    name: "expert",
    about: "Counts every card seen, reads the opponent, and plays for the match by a learned value.",
    params: {
      ...memoryParams(),
      weights: weightsFile({ default: `${game.name}-1`, about: "shipped weights, or a file from `train`" }),
    },
    prepare: (_, setup) => golfJudges(setup),
    create: (limits, context) => playBest(context.prepared(), remember(context, limits)),
  });
}

export const expertGolf4 = /* @__PURE__ */ expert(golf4);
export const expertGolf6 = /* @__PURE__ */ expert(golf6);
