import { expect, test } from "vitest";
import { FIRST_FREE_SLOT } from "../../../src/ai/network/memory.js";
import { Random } from "../../../src/core/random.js";
import { Referee } from "../../../src/core/referee.js";
import { Belief } from "../../../src/games/scoundrel/ai/belief.js";
import { SCOUNDREL_LEARNERS } from "../../../src/games/scoundrel/ai/learners.js";
import { loadNetwork, RECALLING_NETWORKS } from "../../../src/games/scoundrel/ai/network/network.js";
import { statusOf } from "../../../src/games/scoundrel/ai/status.js";
import { scoundrel } from "../../../src/games/scoundrel/rules/game.js";
import { FLEE } from "../../../src/games/scoundrel/rules/rules.js";
import { ScoundrelTracker } from "../../../src/games/scoundrel/rules/tracker.js";
import { DEFAULT_RULES, shipped } from "./support.js";

test("a first layer updated by differences equals one summed afresh", () => {
  const network = loadNetwork(shipped("scoundrel-expectimax-1"), RECALLING_NETWORKS);
  const [before, followed, afresh] = [0, 1, 2].map(
    (slot) => new Belief(network, DEFAULT_RULES, FIRST_FREE_SLOT + slot),
  );
  const referee = new Referee(scoundrel, { ...DEFAULT_RULES, health: 99 });
  const random = new Random(3);
  for (let seed = 0; seed < 20; seed++) {
    const memory = new ScoundrelTracker(scoundrel.deck(DEFAULT_RULES), DEFAULT_RULES);
    referee.start({ memory }, undefined, seed);
    for (let room = 0; room < 4 && !referee.state.over; room++) {
      const fled = room % 2 === 0 ? Uint8Array.from(referee.state.view().room) : undefined;
      before.recall(memory.position(referee.state.view()), random);
      if (fled) referee.play(FLEE);
      else for (let move = 0; move < 3; move++) referee.play(referee.state.view().room[0]);
      const view = referee.state.view();
      followed.follow(before, fled, Uint8Array.from(view.room), fled ? 0 : 1, fled ? 4 : 3);
      afresh.recall(memory.position(view), random);
      const status = statusOf({ ...view, health: 12 });
      expect(followed.afterRoom(status, view.room[0])).toBe(afresh.afterRoom(status, view.room[0]));
    }
  }
});

test("weights of another network or size are refused, with the command that makes the right ones", () => {
  expect(() => loadNetwork(shipped("scoundrel-casual-1"), RECALLING_NETWORKS)).toThrow(
    /needs scoundrel-1.*cardlab train scoundrel/,
  );
  const cut = { ...shipped("scoundrel-expectimax-1"), data: new Uint8Array(10) };
  expect(() => loadNetwork(cut, RECALLING_NETWORKS)).toThrow(/do not fit/);
});

test.each(SCOUNDREL_LEARNERS)(
  "the shipped weights of $bot are from a whole run of the command that they name",
  ({ bot }) => {
    const { header, data } = shipped(`scoundrel-${bot}-1`);
    expect(DEFAULT_RULES).toMatchObject(header.rules);
    expect(header.command).toBe(
      `cardlab train scoundrel --bot ${bot} --games ${header.details.games} --seed cardlab --workers 1`,
    );
    expect(data.length).toBeLessThan(1_000_000);
  },
);
