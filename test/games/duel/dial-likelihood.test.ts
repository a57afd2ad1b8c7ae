import { golf4, scat } from "cardlab/bot";
import { expect, test } from "vitest";
import { Cursor } from "../../../src/core/cursor.js";
import { duelSkill } from "../../../src/games/duel/ai/skill.js";
import { botsOf, setupOf, strategyOf } from "../../support/duels.js";

const SKILLS = [0.05, 0.25, 0.7];

test.each([golf4, scat])("$name: the reader's chances are those of the dial's own play", (game) => {
  const setup = setupOf(game, game === scat ? { lives: 1 } : { rounds: 1 });
  const read = duelSkill.reader([{ strategy: strategyOf(game, "dial"), params: {}, setup }], SKILLS);
  const [bots, greedy] = [botsOf(setup, "dial", { skill: SKILLS[1] }), botsOf(setup, "greedy")];
  const cursor = new Cursor(game, setup.rules);
  const logChances = SKILLS.map(() => 0);
  // How often the likeliest move was made, beside how often it should have been, and that count's variance.
  const likeliest = { made: 0, expected: 0, variance: 0 };
  for (let seed = 0; seed < 60; seed++) {
    cursor.start({ seed }, [bots(seed), greedy(0)]);
    while (!cursor.finished) cursor.play(cursor.ask());
    for (const { chances, taken } of read({ game, seed, moves: cursor.moves, seat: 0 })) {
      for (const [skill, row] of chances.entries()) {
        expect(row.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
        logChances[skill] += Math.log(row[taken]);
      }
      const most = Math.max(...chances[1]);
      likeliest.made += +(chances[1].indexOf(most) === taken);
      likeliest.expected += most;
      likeliest.variance += most * (1 - most);
    }
  }
  expect(Math.abs(likeliest.made - likeliest.expected)).toBeLessThan(3 * Math.sqrt(likeliest.variance));
  expect(logChances[1]).toBeGreaterThan(Math.max(logChances[0], logChances[2]));
});
