import {
  defineStrategy,
  dialParams,
  type GolfGame,
  golf4,
  golf6,
  golfJudges,
  playAtSkill,
  type Strategy,
} from "cardlab/bot";

/** At even steps of skill. They are set so that the win rate against `greedy` climbs about evenly. */
const REACH = {
  4: [2.5, 1, 0.7, 0.57, 0.49, 0.43, 0.38, 0.33, 0.27, 0.18, 0],
  6: [1.8, 1.1, 0.9, 0.76, 0.66, 0.57, 0.48, 0.4, 0.31, 0.19, 0],
};

function dial(game: GolfGame): Strategy {
  return defineStrategy(game, {
    name: "dial",
    about: "The expert at a chosen skill: the lower, the more it forgets and settles for a near-best move.",
    params: dialParams(`${game.name}-1`),
    prepare: (_, setup) => ({ judges: golfJudges(setup), reach: REACH[game.slots] }),
    create: playAtSkill,
  });
}

export const dialGolf4 = /* @__PURE__ */ dial(golf4);
export const dialGolf6 = /* @__PURE__ */ dial(golf6);
