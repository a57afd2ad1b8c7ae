import {
  defineStrategy,
  expertParams,
  type GolfGame,
  golf4,
  golf6,
  golfJudges,
  playBest,
  remember,
  type Strategy,
} from "cardlab/bot";

function expert(game: GolfGame): Strategy {
  return defineStrategy(game, {
    name: "expert",
    about: "Counts every card seen, reads the opponent, and plays for the match by a learned value.",
    params: expertParams(`${game.name}-2`),
    prepare: (_, setup) => golfJudges(setup),
    create: (limits, context) => playBest(context.prepared(), remember(context, limits)),
  });
}

export const expertGolf4 = /* @__PURE__ */ expert(golf4);
export const expertGolf6 = /* @__PURE__ */ expert(golf6);
