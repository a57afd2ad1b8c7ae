// The weak levels, watched as a player would watch them.
import { type Bot, golf4, golf6, scat } from "cardlab/bot";
import { expect, test } from "vitest";
import { countBlunders } from "../../scripts/blunders.js";
import { Referee } from "../../src/core/referee.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { botsOf, moveAfter, setupOf } from "../support/duels.js";

const setupFor = (game, rules = {}) => setupOf(game, rules, `${game.name}-3`);

/** The mean length of a round, with the dial in the first seat against `greedy`. */
function turnsInRound(setup, params, matches) {
  const referee = new Referee(setup.game, setup.rules);
  const dials = botsOf(setup, "dial", params);
  const rivals = Array.from({ length: referee.seats - 1 }, () => botsOf(setup, "greedy"));
  const totals = { turns: 0, rounds: 0 };
  for (let seed = 0; seed < matches; seed++) {
    referee.start([dials(seed), ...rivals.map((make) => make(seed))] as Bot[], seed);
    referee.playOut();
    totals.turns += referee.state.turns;
    totals.rounds += referee.state.rounds;
  }
  return totals.turns / totals.rounds;
}

test.each([0, 0.4, 0.8])("at skill %d, holding an ace and a two, it never takes a queen", (skill) => {
  const setup = setupFor(golf4);
  const dials = botsOf(setup, "dial", { skill });
  for (let seed = 0; seed < 200; seed++)
    expect(moveAfter(setup, dials(seed), "7C 8C AC 2H 4D 5D 6D 7D QD", "")).not.toBe("take");
});

test.each([
  ["golf4", "rounds=3"],
  ["golf6", "rounds=3"],
  ["golf4", "rounds=3,players=5"],
  ["scat", "lives=2"],
])("in %s with %s a watcher sees random's blunders, and none of the dial's own", async (name, rules) => {
  const game = await resolveGame(name, rules);
  expect((await countBlunders(game, "random", "greedy", 20)).own).toBeGreaterThan(20);
  for (const skill of [0, 0.6])
    expect((await countBlunders(game, `dial:skill=${skill}`, "greedy", 20)).own).toBe(0);
});

test.each([golf4, golf6, scat])(
  "in $name a hasty dial's rounds are a turn shorter than a patient one's, weak or strong",
  (game) => {
    for (const skill of [0.4, 1]) {
      const [patient, hasty] = [-1, 1].map((style) => turnsInRound(setupFor(game), { skill, style }, 10));
      expect(patient - hasty).toBeGreaterThan(1);
    }
  },
);
