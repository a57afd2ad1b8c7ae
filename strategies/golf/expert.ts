import {
  defineStrategy,
  expertParams,
  type GolfGame,
  golf4,
  golf6,
  golfJudges,
  integer,
  playBest,
  remember,
  type Strategy,
} from "cardlab/bot";

function expert(game: GolfGame): Strategy {
  return defineStrategy(game, {
    name: "expert",
    about: "Counts every card seen, reads the opponent, and plays for the match by a learned value.",
    params: {
      ...expertParams(`${game.name}-3`),
      depth: integer({
        min: 0,
        max: 1,
        default: 1,
        about: "1 weighs every card that a draw may bring; 0 estimates that, and is faster",
      }),
    },
    prepare: (_, setup) => golfJudges(setup),
    create: (params, context) => playBest(context.prepared(params.depth), remember(context, params)),
  });
}

export const expertGolf4 = /* @__PURE__ */ expert(golf4);
export const expertGolf6 = /* @__PURE__ */ expert(golf6);
