import fc from "fast-check";
import { expect, test } from "vitest";
import { blankEvent } from "../../../src/core/events.js";
import { formatCards, parseCards } from "../../../src/core/notation.js";
import type { PositionFields } from "../../../src/core/position.js";
import { Random } from "../../../src/core/random.js";
import { scoundrel } from "../../../src/games/scoundrel/rules/game.js";
import type { ScoundrelRules } from "../../../src/games/scoundrel/rules/switches.js";
import type { ScoundrelPosition } from "../../../src/games/scoundrel/rules/view.js";
import { anyRules, DEFAULT_RULES, randomPlay, shuffledDeck } from "./support.js";

const ANY_GAME = fc
  .tuple(anyRules(), fc.nat(), fc.oneof(fc.constant(52), fc.integer({ min: 1, max: 20 })))
  .map(([rules, seed, size]) => ({ rules, seed, deal: shuffledDeck(rules, seed).slice(0, size) }));

function sampled(rules: ScoundrelRules, position: ScoundrelPosition, seed: number) {
  const state = scoundrel.create(rules);
  state.events.enabled = true;
  scoundrel.positions(rules).sample(position, new Random(seed), state);
  return state;
}

function read(fields: PositionFields, changes: Partial<ScoundrelRules> = {}) {
  return scoundrel.positions({ ...DEFAULT_RULES, ...changes }).read(fields);
}

test("a sampled state gives its position back, and so does the notation", () => {
  fc.assert(
    fc.property(ANY_GAME, ({ rules, seed, deal }) => {
      const positions = scoundrel.positions(rules);
      for (const { position, state } of randomPlay(rules, deal, seed)) {
        const sample = sampled(rules, position, seed);
        const tracker = positions.track();
        for (let index = 0; index < sample.events.count; index++)
          tracker.observe(sample.events.read(index, 0, blankEvent()));
        expect(positions.copy(tracker.position(sample.view()))).toEqual(position);
        expect(positions.read(positions.write(position))).toEqual(position);
        expect(sample.legalList()).toEqual(state.legalList());
        expect(new Set(sample.allCards()).size).toBe(deal.length);
      }
    }),
    { numRuns: 60 },
  );
});

test("once every card is seen, a sample plays on to the real game's score", () => {
  let compared = 0;
  fc.assert(
    fc.property(anyRules("drawn", "reversed"), fc.nat(), (rules, seed) => {
      let sample: ReturnType<typeof sampled> | undefined;
      let real: typeof sample;
      for (const { position, state, move } of randomPlay(
        rules,
        shuffledDeck(rules, seed).slice(0, 9),
        seed,
      )) {
        if (position.deckSize === position.fled.length) sample ??= sampled(rules, position, seed);
        sample?.play(move);
        real = state;
      }
      if (sample === undefined) return;
      expect([sample.over, sample.score()]).toEqual([true, real?.score()]);
      compared++;
    }),
  );
  expect(compared).toBeGreaterThan(10);
});

test.each([
  ["the unseen cards", { unseen: "2C+3C+4C", fled: "5D+6D+7D+8D" }, {}, 6],
  ["a short deal's cards", { unseen: "2C+3C+4C+5C", deckSize: 2 }, {}, 12],
  ["each shuffled room", { unseen: "", fled: "2C+3C+5D+6D+7D+8D" }, { fleeOrder: "shuffled" }, 48],
] as const)("every order of %s is as likely as any other", (_, deck, changes, orders) => {
  const rules = { ...DEFAULT_RULES, ...changes };
  const positions = scoundrel.positions(rules);
  const position = positions.read({ room: "2H+3H+4H+5H", health: 9, ...deck });
  const state = scoundrel.create(rules);
  const random = new Random(1);
  const counts = new Map<string, number>();
  for (let sample = 0; sample < 400 * orders; sample++) {
    positions.sample(position, random, state);
    const order = formatCards(state.deck.remaining());
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(orders);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 400)).toBeLessThan(80);
});

test("two deals that look alike give the same samples", () => {
  fc.assert(
    fc.property(ANY_GAME, ({ rules, seed, deal }) => {
      const other = [...deal.slice(0, 8), ...deal.slice(8).reverse()];
      const [first, second] = [deal, other].map((cards) =>
        [...randomPlay(rules, cards, seed)]
          .slice(0, 3)
          .map(({ position }) => sampled(rules, position, seed).allCards()),
      );
      expect(first).toEqual(second);
    }),
  );
});

test("the order in which unseen cards are listed changes no sample", () => {
  const position = read({ room: "2H+3H+4H+5H", health: 9, gone: "" });
  const turned = { ...position, unseen: [...position.unseen].reverse() };
  expect(sampled(DEFAULT_RULES, turned, 1).allCards()).toEqual(
    sampled(DEFAULT_RULES, position, 1).allCards(),
  );
});

test("fields that are left out follow from the rest", () => {
  expect(read({ room: "6S+KS+AS+2H", health: "15", weapon: "4", lastKill: "9", unseen: "AC+9D" })).toEqual({
    room: parseCards("6S KS AS 2H"),
    health: 15,
    weapon: 4,
    weaponReach: 8,
    potionSpent: false,
    toPlay: 3,
    mayFlee: true,
    deckSize: 2,
    unseen: parseCards("9D AC"),
    fled: [],
  });
  expect(read({ room: ["6S", "KS"], health: 1, gone: ["2C"] })).toMatchObject({ toPlay: 1, deckSize: 41 });
  expect(read({ room: ["6S", "KS"], health: 1, unseen: [] })).toMatchObject({ toPlay: 2, mayFlee: false });
  const worn = { room: "6S+KS", health: 1, weapon: 4, lastKill: 9, gone: "" };
  expect(read(worn, { wear: "loose" }).weaponReach).toBe(9);
});

test.each([
  [{ health: 19 }, {}],
  [{ weapon: 6 }, {}],
  [{ mayFlee: false }, {}],
  [{ potionSpent: true }, {}],
  [{ room: "5H+2D+AC" }, {}],
  [{ fled: "2C+3C+4C+5C" }, {}],
  [{}, { weapon: 6 }],
  [{}, { health: 12, maxHealth: 20 }],
])("with %j under %j it is no first room, so it must say what is left of the deck", (change, rules) => {
  const fields = { room: "5H+2D+AC+KS", health: 20, ...change };
  expect(() => read(fields, rules)).toThrow(/not a first room.*`gone`.*`unseen`.*`deckSize`/);
  expect(read({ ...fields, gone: "" }, rules).unseen.length).toBeGreaterThan(30);
});

test("a first room needs nothing more, and under flee=later it alone cannot be fled", () => {
  const first = { room: "5H+2D+AC+KS", health: 20 };
  const later = { flee: "later" } as const;
  expect(read(first)).toMatchObject({ deckSize: 40, mayFlee: true });
  expect(read({ ...first, weapon: 6 }, { weapon: 6 }).deckSize).toBe(40);
  expect(read(first, later).mayFlee).toBe(false);
  expect(read({ ...first, gone: "2H+3H+4H" }, later).mayFlee).toBe(true);
  expect(read({ ...first, deckSize: 37 }, later).mayFlee).toBe(true);
  expect(() => read({ ...first, mayFlee: true }, later)).toThrow(/the first room cannot be fled/);
});

test("with only deckSize, the weapon held and its last kill are not among the cards that may be left", () => {
  const { unseen } = read({ room: "5H+2D+AC+KS", health: 19, weapon: 6, lastKill: 9, deckSize: 20 });
  expect(unseen).toHaveLength(38);
  expect(formatCards(unseen).match(/6D|9[CS]/g)).toHaveLength(1);
});

test.each([
  [{ health: 21 }, /health must be a whole number from 1 to 20/],
  [{ health: null }, /needs `health`/],
  [{ fled: "6S" }, /6S appears twice/],
  [{ unseen: "KH" }, /KH is not in the Scoundrel deck/],
  [{ unseen: "ZZ" }, /unseen: "ZZ" is not a card/],
  [{ unseen: "2C", gone: "3C" }, /not both/],
  [{ room: "6S+KS+AS", mayFlee: true }, /only a whole room/],
  [{ room: "6S" }, /refilled/],
  [{ toPlay: 2 }, /toPlay cannot be 2/],
  [{ lastKill: 9 }, /no weapon/],
  [{ mayFlee: "maybe" }, /true or false/],
  [{ helth: 3 }, /no field "helth"/],
])("%j is refused", (change, message) => {
  expect(() => read({ room: "6S+KS+AS+2H", health: 15, ...change })).toThrow(message);
});
