import { createRequire } from "node:module";
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { standardDeck } from "../../src/core/cards.js";
import { rulesOf } from "../../src/core/game.js";
import { formatCards } from "../../src/core/notation.js";
import { Pile } from "../../src/core/pile.js";
import { deriveSeed, Random, seedFromText } from "../../src/core/random.js";
import { GAMES } from "../../src/games/index.js";

const { jStat } = createRequire(import.meta.url)("jstat");
const ROOT = seedFromText("cardlab", "deal");
const pile = new Pile(52);

function dealOf(seed: number, deck = standardDeck()): number[] {
  pile.shuffle(deck, seed);
  return pile.deal();
}

/** Fails if equally likely cells are too uneven, or too even, to be chance. */
function expectEven(counts: Int32Array, freedom = counts.length - 1, scale = 1) {
  const expected = counts.reduce((total, count) => total + count) / counts.length;
  const statistic = counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
  const chance = jStat.chisquare.cdf(statistic * scale, freedom);
  expect(chance).toBeGreaterThan(0.0001);
  expect(chance).toBeLessThan(0.9999);
}

describe("a seed keeps its deals", () => {
  test("seeds", () => {
    expect([ROOT, deriveSeed(ROOT, 0), deriveSeed(ROOT, 4e9)]).toEqual([
      966857815470174, 5584364563445717, 7803188881292583,
    ]);
  });

  test.each([
    ["scoundrel", "7C 6D 3S 2S 7D 3C 7S JS TS 2H 2D 8S", "9C 8C 6H TD 4D 9S"],
    ["golf4", "TS 3D AS 3H 4C 4S 9S 2S 4H QC 5H JH", "8C TC XX 3S 2H 7C"],
    ["golf6", "TS 3D AS 3H 4C 4S 9S 2S 7C 4H QC 5H", "8C TC XX 3S 2H JH"],
    ["scat", "3D TD AD 2D 4C 4H 3H 6S 2S JS 5H JC", "KS 8S TS 9S AH 9H"],
  ])("%s", (name, first, last) => {
    const game = GAMES.find((each) => each.name === name);
    const state = game.create(rulesOf(game));
    state.start(deriveSeed(ROOT, 0));
    expect(formatCards(state.allCards())).toMatch(new RegExp(`^${first} .* ${last}$`));
  });
});

test.each([0, 1, 2 ** 32, 2 ** 53 - 1])("stream %d is seedrandom's tychei", (seed) => {
  const [ours, theirs] = [new Random(seed), seedrandom.tychei(seed as never)];
  for (let draw = 0; draw < 20; draw++) expect(ours.fraction()).toBe(theirs());
});

test("derived seeds use 53 bits, and a long run repeats none", () => {
  // 32-bit seeds would repeat about ten times among these.
  const seeds = Array.from({ length: 300_000 }, (_, index) => deriveSeed(ROOT, index));
  expect(new Set(seeds).size).toBe(seeds.length);
  expect(seeds.every((seed) => Number.isSafeInteger(seed) && seed >= 0)).toBe(true);
  expect(seeds.filter((seed) => seed >= 2 ** 52).length / seeds.length).toBeCloseTo(0.5, 2);
});

test("similar texts and other purposes give other seeds", () => {
  const seeds = ["1", "11", "111", "01", "1 "].flatMap((text) =>
    ["deal", "bot"].map((use) => seedFromText(text, use)),
  );
  expect(new Set(seeds).size).toBe(10);
});

describe("deals are uniform", () => {
  test("every card is as likely in every place", () => {
    const counts = new Int32Array(52 * 52);
    for (let game = 0; game < 10_000; game++) {
      for (const [place, card] of dealOf(deriveSeed(ROOT, game)).entries()) counts[place * 52 + card]++;
    }
    // A deal fills each row and column once, which makes the statistic 52/51 of a chi-square.
    expectEven(counts, 51 * 51, 51 / 52);
  });

  test.each([
    ["a pile", (seed) => dealOf(seed, [0, 1, 2, 3, 4])],
    [
      "Random.shuffle",
      (seed) => {
        const cards = [0, 1, 2, 3, 4];
        new Random(seed).shuffle(cards);
        return cards;
      },
    ],
  ])("%s gives every order of five cards as often", (_, shuffled) => {
    const counts = new Map<string, number>();
    for (let game = 0; game < 12_000; game++) {
      const order = shuffled(deriveSeed(ROOT, game)).join();
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(120);
    expectEven(Int32Array.from(counts.values()));
  });
});

test.each([
  ["neighbouring games", (n) => [deriveSeed(ROOT, 2 * n), deriveSeed(ROOT, 2 * n + 1)]],
  [
    "neighbouring seeds",
    (n) => [2 * n, 2 * n + 1].map((seed) => deriveSeed(seedFromText(String(seed), "deal"), 0)),
  ],
  ["neighbouring integers", (n) => [2 * n, 2 * n + 1]],
  ["neighbouring rounds", (n) => [1, 2].map((round) => deriveSeed(deriveSeed(ROOT, n), round))],
  ["a deal and its bot", (n) => [deriveSeed(ROOT, n), deriveSeed(seedFromText("cardlab", "bot"), n)]],
])("the cards of %s are independent", (_, seedsOf) => {
  const deck = standardDeck();
  const counts = [0, 1, 2].map(() => new Int32Array(52 * 52));
  for (let n = 0; n < 20_000; n++) {
    const [first, second] = seedsOf(n).map((seed) => {
      pile.shuffle(deck, seed);
      return counts.map(() => pile.draw());
    });
    for (const [place, table] of counts.entries()) table[first[place] * 52 + second[place]]++;
  }
  for (const table of counts) expectEven(table);
});

describe("a pile", () => {
  test("gives the same cards drawn one by one as shuffled whole", () => {
    const whole = dealOf(5);
    pile.shuffle(standardDeck(), 5);
    expect(whole.map(() => pile.draw())).toEqual(whole);
  });

  test.each([
    ["is drawn from", () => pile.draw()],
    [
      "is rearranged",
      () => {
        pile.settle();
        pile.cards.reverse();
      },
    ],
    ["is stacked", () => pile.stack([1, 2, 3])],
    ["shuffles other cards by the same seed", () => pile.shuffle([1, 2, 3], 5)],
    ["becomes a copy", () => pile.copyFrom(new Pile(52))],
  ])("deals the same again after it %s", (_, use) => {
    const expected = dealOf(5);
    pile.shuffleDeck(standardDeck(), 5);
    pile.draw();
    use();
    pile.shuffleDeck(standardDeck(), 5);
    expect(pile.remaining()).toEqual(expected);
  });
});
