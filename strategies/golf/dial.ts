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
  4: [0.8, 0.5, 0.42, 0.38, 0.35, 0.32, 0.3, 0.27, 0.22, 0.15, 0],
  6: [1.3, 0.88, 0.76, 0.66, 0.58, 0.5, 0.43, 0.35, 0.26, 0.15, 0],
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
