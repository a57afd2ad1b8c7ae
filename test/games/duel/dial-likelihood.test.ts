import { golf4, scat } from "cardlab/bot";
import { expect, test } from "vitest";
import { Referee } from "../../../src/core/referee.js";
import { DialLikelihood } from "../../../src/games/duel/ai/dial-likelihood.js";
import { botsOf, setupOf, strategyOf } from "../../strategies/duel-support.js";

const SKILLS = [0.05, 0.25, 0.7];

test.each([golf4, scat])("$name: the reader's chances are those of the dial's own play", (game) => {
  const setup = setupOf(game, game === scat ? { lives: 1 } : { rounds: 1 });
  const dial = strategyOf(game, "dial").prepare({}, setup);
  const [bots, greedy] = [botsOf(setup, "dial", { skill: SKILLS[1] }), botsOf(setup, "greedy")];
  const referee = new Referee(game, setup.rules);
  const logChances = SKILLS.map(() => 0);
  // How often the likeliest move was made, beside how often it should have been, and that count's variance.
  const likeliest = { made: 0, expected: 0, variance: 0 };
  for (let seed = 0; seed < 60; seed++) {
    const bot = bots(seed);
    const reader = new DialLikelihood(dial, setup, SKILLS);
    const observe = (event) => {
      bot.observe(event);
      reader.observe(event);
    };
    const choose = (view, legal) => {
      const move = bot.choose(view, legal);
      const chances = reader.read(view, legal, move);
      for (const [skill, row] of chances.entries()) {
        expect(row.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
        logChances[skill] += Math.log(row[legal.indexOf(move)]);
      }
      const most = Math.max(...chances[1]);
      likeliest.made += +(legal[chances[1].indexOf(most)] === move);
      likeliest.expected += most;
      likeliest.variance += most * (1 - most);
      return move;
    };
    referee.start([{ memory: bot.memory, observe, choose }, greedy(0)], seed);
    referee.playOut();
  }
  expect(Math.abs(likeliest.made - likeliest.expected)).toBeLessThan(3 * Math.sqrt(likeliest.variance));
  expect(logChances[1]).toBeGreaterThan(Math.max(logChances[0], logChances[2]));
});
