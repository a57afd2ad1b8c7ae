import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCard, parseCard } from "../../../src/core/notation.js";
import type { PositionFields } from "../../../src/core/position.js";
import { scoundrel } from "../../../src/games/scoundrel/rules/game.js";
import type { HeroStatus } from "../../../src/games/scoundrel/rules/hero.js";
import { FLEE, isMonster, isPotion, strength, withWeapon } from "../../../src/games/scoundrel/rules/moves.js";
import type { ScoundrelRules } from "../../../src/games/scoundrel/rules/switches.js";
import type { ScoundrelPosition } from "../../../src/games/scoundrel/rules/view.js";
import { anyRules, built, DEFAULT_RULES, randomPlay, shipped, shuffledDeck } from "./support.js";

const { scoundrelEvaluator } = built("src/games/scoundrel/ai/evaluator");
const { Hero } = built("src/games/scoundrel/rules/hero");
const weights = shipped(scoundrelEvaluator.weights as string);
const evaluatorFor = (rules: ScoundrelRules) =>
  scoundrelEvaluator.create({ game: scoundrel, rules, weights });
const evaluator = evaluatorFor(DEFAULT_RULES);
const positions = scoundrel.positions(DEFAULT_RULES);

function read(text: string) {
  return positions.read(Object.fromEntries(text.split(",").map((pair) => pair.split("="))) as PositionFields);
}

function advice(text: string, judge = evaluator) {
  const chances = judge.evaluate(read(text));
  return Object.fromEntries(chances.map(({ move, ...rest }) => [scoundrel.formatMove(move), rest]));
}

/**
 * Expectimax a card at a time, with no pruning. The deck is a list of packets, each in an unknown order. A win is
 * worth 1, and `point` more for each point of its score.
 */
function bruteForce(rules: ScoundrelRules, position: ScoundrelPosition, point = 0): number[] {
  const known = new Map<string, number>();
  const mean = (chances: number[]) => chances.reduce((a, b) => a + b) / chances.length;
  const without = (cards: readonly number[], card: number) => cards.filter((other) => other !== card);
  const putUnder = (room: readonly number[]) =>
    rules.fleeOrder === "shuffled"
      ? [[...room].sort()]
      : (rules.fleeOrder === "reversed" ? [...room].reverse() : room).map((card) => [card]);

  function refill(hero: HeroStatus, room: number[], deck: number[][], mayFlee: boolean): number {
    const [top, ...rest] = deck.filter((packet) => packet.length > 0);
    if (room.length < 4 && top !== undefined)
      return mean(top.map((card) => refill(hero, [...room, card], [without(top, card), ...rest], mayFlee)));
    const fresh = { ...hero, potionSpent: false };
    return best(fresh, room, Math.min(3, room.length), deck, mayFlee && room.length === 4);
  }

  function best(...args: Parameters<typeof chances>): number {
    const [{ health, weapon, weaponReach, potionSpent }, room, toPlay, deck, mayFlee] = args;
    const cards = mayFlee ? room : [...room].sort();
    const key = [health, weapon, weaponReach, potionSpent, toPlay, mayFlee, cards, ...deck].join("|");
    if (!known.has(key)) known.set(key, Math.max(...chances(...args)));
    return known.get(key) as number;
  }

  function chances(
    status: HeroStatus,
    room: readonly number[],
    toPlay: number,
    deck: number[][],
    mayFlee: boolean,
  ) {
    const all = mayFlee ? [refill(status, [], [...deck, ...putUnder(room)], false)] : [];
    for (const card of room) {
      const hero = new Hero(rules);
      hero.copyFrom(status);
      for (const move of isMonster(card) && hero.canUseWeapon(card) ? [card, withWeapon(card)] : [card]) {
        hero.copyFrom(status);
        hero.play(move);
        if (hero.dead) all.push(0);
        else if (room.length === 1 && deck.flat().length === 0) {
          const hasBonus = rules.potionBonus && isPotion(card) && hero.health === hero.fullHealth;
          all.push(1 + point * (hero.health + (hasBonus ? strength(card) : 0)));
        } else if (toPlay > 1) all.push(best(hero, without(room, card), toPlay - 1, deck, false));
        else all.push(refill(hero, without(room, card), deck, rules.flee !== "never"));
      }
    }
    return all;
  }

  const { fled, unseen } = position;
  const cut = fled.length % 4;
  const rooms = [fled.slice(0, cut), fled.slice(cut, cut + 4), fled.slice(cut + 4)];
  const deck = [[...unseen], ...(rules.fleeOrder === "shuffled" ? rooms : fled.map((card) => [card]))];
  return chances(position, position.room, position.toPlay, deck, position.mayFlee);
}

test.each([
  ["room=6S+KS+AS+2H,health=15,weapon=4,mayFlee=false,unseen=AC+9D+8H+TS", { ASw: 1 / 2, "2H": 1 / 2 }],
  [
    "room=4S+4C+5H+2D,health=7,weapon=6,lastKill=13,mayFlee=false,unseen=AC+9D+JS+TC",
    { "4Sw": 5 / 6, "4Cw": 5 / 6, "5H": 5 / 6, "2D": 1 / 2 },
  ],
  ["room=8S+4C+2S+6D,health=16,weapon=3,lastKill=9,unseen=3C+3S+9C+QC", { "4Cw": 5 / 6 }],
])("%s has the chances found by trying every order and line", (text, winning: Record<string, number>) => {
  const found = advice(text);
  expect(Object.keys(found)).toEqual(expect.arrayContaining(Object.keys(winning)));
  for (const [move, { chance, exact }] of Object.entries(found))
    expect([move, chance, exact]).toEqual([move, expect.closeTo(winning[move] ?? 0, 12), true]);
});

test("endings agree with a search without pruning, from any move, under random switches", () => {
  let uncertain = 0;
  fc.assert(
    fc.property(anyRules(), fc.nat(), fc.integer({ min: 6, max: 9 }), (rules, seed, size) => {
      const deal = shuffledDeck(rules, seed).slice(0, size);
      const judge = evaluatorFor(rules);
      for (const { position: whole, state } of randomPlay(rules, deal, seed)) {
        // Low health leaves more to chance.
        const health = Math.min(whole.health, 3 + (seed % 9));
        const position = { ...whole, health, unseen: whole.unseen.filter((card) => deal.includes(card)) };
        const expected = bruteForce(rules, position);
        expect(judge.evaluate(position)).toMatchObject(
          state
            .legalList()
            .map((move, place) => ({ move, chance: expect.closeTo(expected[place], 12), exact: true })),
        );
        uncertain += +expected.some((chance) => chance > 0 && chance < 1);
      }
    }),
    { numRuns: 40, seed: 1 },
  );
  expect(uncertain).toBeGreaterThan(5);
});

test("the moves of the best chance have the mean score of a search without pruning, under random switches", () => {
  const point = 2 ** -30;
  const seen = { unequal: 0, bonus: 0 };
  fc.assert(
    fc.property(anyRules(), fc.nat(), fc.integer({ min: 5, max: 8 }), (rules, seed, size) => {
      const deal = shuffledDeck(rules, seed).slice(0, size);
      const judge = evaluatorFor(rules);
      for (const { position: whole } of randomPlay(rules, deal, seed)) {
        const position = { ...whole, unseen: whole.unseen.filter((card) => deal.includes(card)) };
        const worths = bruteForce(rules, position, point);
        const found = judge.evaluate(position);
        const best = Math.max(...found.map(({ chance }) => chance));
        const scores = found.flatMap(({ chance, score }, place) => {
          if (best === 0 || chance < best) return [];
          expect(score).toBeCloseTo((worths[place] - chance) / (point * chance), 2);
          return [score];
        });
        seen.unequal += +(new Set(scores).size > 1);
        seen.bonus += +scores.some((score) => score > new Hero(rules).fullHealth);
      }
    }),
    { numRuns: 40, seed: 2 },
  );
  expect(seen.unequal).toBeGreaterThan(20);
  expect(seen.bonus).toBeGreaterThan(0);
});

test("a position with only deckSize is completed by decks of that size, and a whole one by none", () => {
  const vague = read("room=5H+2D+AC+KS,health=19,weapon=6,lastKill=9,deckSize=12");
  const decks = evaluator.completions(vague).map(({ unseen }) => unseen);
  expect(new Set(decks.map((cards) => new Set(cards).size))).toEqual(new Set([12]));
  expect(new Set(decks.flat())).toEqual(new Set(vague.unseen));
  expect(evaluator.completions(read("room=5H+2D+AC+KS,health=20"))).toEqual([]);
});

test("with only deckSize, a battered hero is taken to have met more of the monsters", () => {
  const [battered, healthy] = [3, 20].map((health) =>
    evaluator
      .completions(read(`room=5H+2D+AC+KS,health=${health},weapon=6,deckSize=25`))
      .flatMap(({ unseen }) => unseen.filter(isMonster))
      .reduce((total, card) => total + strength(card), 0),
  );
  expect(battered).toBeLessThan(0.97 * healthy);
});

test("six unseen cards are exact even when fled rooms are shuffled", () => {
  const shuffling = evaluatorFor({ ...DEFAULT_RULES, fleeOrder: "shuffled" });
  const found = advice("room=8S+4C+KS+6D,health=17,weapon=3,unseen=3C+7H+9C+QC+8D+JS", shuffling);
  expect(Object.values(found).filter(({ exact }) => !exact)).toEqual([]);
});

test("with the deck known by elimination, each move is a certain win or loss", () => {
  // Only the 9 of diamonds kills the ten, and it must not be blunted on the 2 or replaced first.
  const neverFleeing = evaluatorFor({ ...DEFAULT_RULES, flee: "never" });
  const [lost, won] = [0, 1].map((chance) => ({ chance, exact: true }));
  const at = (health: number) => advice(`room=2C+3D,health=${health},weapon=9,unseen=TS`, neverFleeing);
  expect(at(3)).toEqual({ "2C": lost, "2Cw": lost, "3D": lost });
  expect(at(4)).toEqual({ "2C": { ...won, score: 1 }, "2Cw": lost, "3D": lost });
});

test("in a short deal the chance is over every card that could be the last", () => {
  // Unarmed with 2 health, a potion of 2 drunk and one of 5 carried, 12 of the 40 other cards kill: those from 9 up.
  const found = advice("room=2H+5H,health=2,gone=3H+4H,deckSize=1");
  expect(found["2H"]).toMatchObject({ chance: 28 / 40, exact: true });
});

test("a fatal move has no chance, and the rest are estimates while many cards are unseen", () => {
  const found = advice("room=KS+9D+5H,health=6,gone=AS");
  expect(found.KS).toEqual({ chance: 0, exact: true });
  expect(found["9D"].exact).toBe(false);
  expect(found["9D"].chance).toBeGreaterThan(0.1);
  expect(found["9D"].chance).toBeLessThan(advice("room=AS+KS+9D+5H,health=20")["9D"].chance);
});

test("answers depend on neither the order of the unseen cards nor earlier questions", () => {
  const position = read("room=AS+KS+9D+5H,health=20,fled=2C+3C+4C+5C,gone=");
  const turned = { ...position, unseen: [...position.unseen].reverse() };
  const fresh = evaluatorFor(DEFAULT_RULES);
  expect(fresh.evaluate(turned)).toEqual(evaluator.evaluate(position));
  const later = read("room=AS+KS+5H,health=20,weapon=9,fled=2C+3C+4C+5C,gone=9D");
  expect(evaluator.evaluate(later)).toEqual(evaluatorFor(DEFAULT_RULES).evaluate(later));
  expect(fresh.estimate(turned)).toEqual(evaluator.estimate(position));
});

test("every position of a game gets a chance for each legal move, under random switches", () => {
  fc.assert(
    fc.property(anyRules(), fc.nat(), fc.constantFrom(12, 52), (rules, seed, size) => {
      const judge = evaluatorFor(rules);
      for (const { position, state } of randomPlay(rules, shuffledDeck(rules, seed).slice(0, size), seed)) {
        const chances = judge.estimate(position);
        expect(chances.map(({ move }) => move)).toEqual(state.legalList());
        expect(chances.filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual([]);
      }
    }),
    { numRuns: 25 },
  );
});

test("a position that no game would reach is answered", () => {
  const fled = scoundrel.deck(DEFAULT_RULES).slice(4, 35).map(formatCard).join("+");
  const found = advice(`room=2C+2D+2H+2S,health=20,weapon=14,fled=${fled},gone=`);
  expect(Object.values(found).filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual([]);
});

test("the reason names what differs at the end of the room", () => {
  const [ace, six] = ["AS", "6S"].map(parseCard);
  const cornered = read("room=6S+KS+AS+2H,health=14,weapon=4,unseen=AC+9D+8H+TS");
  expect(evaluator.explain?.(cornered, FLEE, ace)).toBe(
    "Fleeing keeps 14 health and a weapon of 4 that hits any monster, and puts off 33 points of monsters; AS leaves no way to survive the room.",
  );
  expect(evaluator.explain?.(read("room=6S+AS,health=19,weapon=8,gone=2C"), six, withWeapon(six))).toBe(
    "6S ends the room with 13 health and a weapon of 8 that hits any monster; 6Sw ends the room with 19 health and a weapon of 8 that hits monsters up to 5.",
  );
});

test("between two sure wins, the reason is the score", () => {
  // The potion is wasted at full health, and heals the blow if it comes second.
  const ending = read("room=5H+4S,health=20,unseen=");
  expect(evaluator.explain(ending, parseCard("4S"), parseCard("5H"))).toBe(
    "Both win for certain, but a win after 4S scores 20, and after 5H only 16.",
  );
});
