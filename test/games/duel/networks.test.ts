import { scat } from "cardlab/bot";
import { expect, test } from "vitest";
import { Referee } from "../../../src/core/referee.js";
import { golfLearners } from "../../../src/games/golf/ai/learners.js";
import { SCAT_LEARNERS } from "../../../src/games/scat/ai/learners.js";
import { botsOf, DUELS, setupOf } from "../../strategies/duel-support.js";

function movesOf(setup, seed) {
  const referee = new Referee(setup.game, setup.rules);
  const moves = [];
  referee.start([botsOf(setup, "expert")(seed), botsOf(setup, "memory")(seed)], seed);
  while (!referee.state.over) {
    moves.push(referee.ask());
    referee.play(moves.at(-1));
  }
  return moves;
}

test.each(DUELS)(
  "$name: a wide network that starts from a small one's weights plays as that one does",
  (game) => {
    const small = setupOf(game);
    const [learner] = game === scat ? SCAT_LEARNERS : golfLearners(game);
    const { data } = learner.export(small.rules, learner.import(small.rules, small.weights));
    const wide = {
      ...small,
      weights: { header: { ...small.weights.header, network: `${game.name}-2` }, data },
    };
    for (const seed of [1, 2]) expect(movesOf(wide, seed)).toEqual(movesOf(small, seed));
  },
);
