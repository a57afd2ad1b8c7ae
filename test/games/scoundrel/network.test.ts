import fc from "fast-check";
import { expect, test } from "vitest";
import { simdKernel } from "../../../src/ai/network/kernel.js";
import { FIRST_FREE_SLOT, ZERO_SLOT } from "../../../src/ai/network/memory.js";
import { layoutOf } from "../../../src/ai/network/shape.js";
import { NO_CARD } from "../../../src/core/cards.js";
import { Random } from "../../../src/core/random.js";
import { Belief } from "../../../src/games/scoundrel/ai/belief.js";
import { SCOUNDREL_LEARNERS } from "../../../src/games/scoundrel/ai/learners.js";
import {
  loadNetwork,
  type Network,
  SCOUNDREL_NETWORK as shape,
} from "../../../src/games/scoundrel/ai/network/network.js";
import { statusOf } from "../../../src/games/scoundrel/ai/status.js";
import { scoundrel } from "../../../src/games/scoundrel/rules/game.js";
import { FLEE } from "../../../src/games/scoundrel/rules/moves.js";
import { unseenInDeck } from "../../../src/games/scoundrel/rules/view.js";
import { anyRules, DEFAULT_RULES, randomPlay, shipped, shuffledDeck } from "./support.js";

/** Random weights, so that a wrong input shows. */
function randomNetwork(fullHealth: number): Network {
  const random = new Random(1);
  const weights = Int16Array.from({ length: layoutOf(shape).count }, () => random.below(201) - 100);
  return { kernel: simdKernel(shape, weights), fullHealth };
}

test("inputs are in range, and a sum updated by differences equals one made afresh, under random switches", () => {
  const network = randomNetwork(99);
  const random = new Random(3);
  fc.assert(
    fc.property(anyRules("drawn", "reversed"), fc.nat(), (rules, seed) => {
      const [before, followed, afresh] = [0, 1, 2].map(
        (slot) => new Belief(network, rules, FIRST_FREE_SLOT + slot),
      );
      const rooms = [
        ...randomPlay({ ...rules, health: 99, maxHealth: 99 }, shuffledDeck(rules, seed), seed),
      ].filter(({ position }) => position.room.length === 4 && unseenInDeck(position) > 0);
      for (const [index, { position }] of rooms.slice(1).entries()) {
        const last = rooms[index];
        const fled = last.move === FLEE ? Uint8Array.from(last.position.room) : undefined;
        const status = statusOf({ ...position, health: Math.min(position.health, rules.health) });
        const room = Uint8Array.from(position.room);
        // It has recalled the room before, so its own sum is updated too.
        before.recall(last.position, random);
        followed.follow(before, fled, room, fled ? 0 : 1, fled ? 4 : 3);
        afresh.clear();
        afresh.recall(position, random);
        for (const [carried, flight] of [[room[0]], [NO_CARD, room]] as const) {
          const logOdds = flight ? followed.afterFlight(status, flight) : followed.afterRoom(status, carried);
          const count = afresh.listAll(status, carried, flight);
          const inputs = [...network.kernel.inputs.subarray(0, count)];
          expect(inputs.filter((input) => input < 0 || input >= shape.inputs)).toEqual([]);
          expect(network.kernel.evaluate(ZERO_SLOT, count)).toBe(logOdds);
        }
      }
    }),
    { numRuns: 40 },
  );
});

test("training starts out as the stored weights, and more health than it knew is worth more", () => {
  const [learner] = SCOUNDREL_LEARNERS;
  const rules = { ...DEFAULT_RULES, health: 30 };
  const old = shipped("scoundrel-expectimax-1");
  const { data } = learner.export(rules, learner.import(rules, old));
  const started = { header: { ...old.header, rules, network: learner.network }, data };
  const position = scoundrel.positions(rules).read({ room: "KS+AS+QC+9C", health: 20, gone: "TD+9D+TH" });
  const [first, second] = [old, started].map((weights) => {
    const belief = new Belief(loadNetwork(weights), rules, FIRST_FREE_SLOT);
    belief.recall(position, new Random());
    return [5, 20, 24, 30].map((health) => belief.afterRoom(health, position.room[0]));
  });
  expect(second.slice(0, 2)).toEqual(first.slice(0, 2));
  expect(second[2]).toBeGreaterThan(second[1]);
  expect(second[3]).toBeGreaterThan(second[2]);
});

test("weights of another network are refused", () => {
  expect(() => loadNetwork(shipped("scat-1"))).toThrow(/needs scoundrel-3/);
});
