import { expect, test } from "vitest";
import twentyOne, { HIT, STAND, strategies } from "../../examples/twenty-one.js";
import { bundledBot } from "../../src/bot-entry.js";
import { rulesOf } from "../../src/core/game.js";
import { formatCard, parseCards } from "../../src/core/notation.js";
import { Referee } from "../../src/core/referee.js";
import { prepareBots } from "../../src/core/strategy.js";
import {
  anyBot,
  bench,
  defineKit,
  defineStrategy,
  ForwardModel,
  golf4,
  scat,
  scoundrel,
} from "../../src/index.js";
import { resolveBot } from "../../src/run/load/resolve-bot.js";
import { resolveGame } from "../../src/run/load/resolve-game.js";
import { restoreBot } from "../../src/run/load/restore.js";
import { isUsersCode, storable } from "../../src/run/spec.js";
import { botSpecSchema } from "../../src/run/store/schemas.js";
import rollout from "../../strategies/rollout.js";
import { ROOT } from "../support/cli.js";

const kit = defineKit({ game: twentyOne, strategies });
const setup = { game: twentyOne, rules: rulesOf(twentyOne) };
const greedy = () => prepareBots(strategies[0], { margin: 5, care: 1 }, setup);

/** A model that sits in the first seat of a game of twenty-one, after `moves`. */
function seated(deal: string, moves: number[], policy = greedy) {
  const model = new ForwardModel({ ...setup, policy });
  const referee = new Referee(twentyOne, setup.rules);
  referee.start([{ memory: model.follow() }], 1, parseCards(deal));
  for (const move of moves) referee.play(move);
  const theirCards = (how?: "likely"): string[] =>
    Array.from({ length: 900 }, (_, seed) => {
      const sample = model.sample(referee.state.view(0), seed, how);
      return formatCard((sample.view(1) as { mine: number[] }).mine[0]);
    });
  return { model, referee, theirCards };
}

const shareOf = (cards: string[], card: string): number =>
  cards.filter((each) => each === card).length / cards.length;

test("in a game without positions, the hidden cards are dealt evenly, and the true state is never lent", () => {
  const { model, referee, theirCards } = seated("5S TD 4C 7H 2C 3C", [HIT, HIT]);
  const cards = theirCards();
  for (const card of ["TD", "2C", "3C"]) expect(shareOf(cards, card)).toBeCloseTo(1 / 3, 1);
  const sample = model.sample(referee.state.view(0), 1);
  expect(sample).not.toBe(referee.state);
  expect(sample.view(0)).toEqual(referee.state.view(0));
});

test("likely samples favour the cards with which the policy would have played as the opponent did", () => {
  // They stood on a 7 and a hidden card. greedy does so with the ten alone, so the odds are 1 to 0.1 to 0.1.
  const { theirCards } = seated("2S TD 2H 7H 3S 2C 3C", [HIT, HIT, HIT, STAND]);
  expect(shareOf(theirCards("likely"), "TD")).toBeCloseTo(1 / 1.2, 1);
});

test("a bot that joins a sample is told the card that it now holds, and not the true one", () => {
  const told: string[] = [];
  const listener = () => () => ({
    observe: ({ kind, mine, card }) => void (kind === "deal" && mine && told.push(formatCard(card))),
    choose: () => STAND,
  });
  const { model, referee } = seated("5S TD 4C 7H 2C 3C", [HIT, HIT], listener);
  for (let seed = 0; seed < 20; seed++) {
    const sample = model.sample(referee.state.view(0), seed);
    const held = formatCard((sample.view(1) as { mine: number[] }).mine[0]);
    model.playOut(sample, STAND, 0);
    expect(told.splice(0)).toEqual(["5S", held]);
  }
});

test("it makes the same first move in two deals that look alike", () => {
  const deck = scoundrel.deck(rulesOf(scoundrel));
  const firstMoves = (deal: number[]): number[] =>
    [1, 2, 3, 4, 5, 6].map((seed) => {
      const played = { game: scoundrel, rules: rulesOf(scoundrel) };
      const referee = new Referee(scoundrel, played.rules);
      referee.start([prepareBots(rollout, { samples: 2 }, played)(seed)], 1, deal);
      return referee.ask();
    });
  const moves = firstMoves(deck);
  expect(firstMoves([...deck.slice(0, 4), ...deck.slice(4).reverse()])).toEqual(moves);
  expect(new Set(moves).size).toBeGreaterThan(1);
});

test.each([
  [golf4, { rounds: 1 }],
  [scat, { lives: 1 }],
  [kit, {}],
])("it improves on the policy that it is given: %#", async (game, rules) => {
  const bots = ["rollout:policy=random,samples=12"];
  const { results } = await bench({ game, rules, bots, vs: "random", games: 200, inThread: true });
  expect(results[0].winRateLow).toBeGreaterThan(0.55);
});

test("the policy may be any bot, with its own parameters and weights", async () => {
  const { spec } = await resolveGame("scat");
  const policyOf = async (text: string) =>
    (await resolveBot(`rollout:policy=${text},samples=3`, spec)).policy;
  expect(await policyOf("greedy:knockAt=20+takeAt=2")).toMatchObject({ params: { knockAt: 20, takeAt: 2 } });
  expect((await policyOf("expert"))?.weights).toBeDefined();
  expect(await policyOf("hard")).toMatchObject({ name: "dial" });
  await expect(policyOf("rollout")).rejects.toThrow("policy cannot be rollout");
  await expect(policyOf("gredy")).rejects.toThrow("greedy");
});

test("a stored bot does not run the file that its policy names, unless that is allowed", async () => {
  const { spec } = await resolveGame("scat");
  const bot = await resolveBot(`rollout:policy=${ROOT}/examples/starters/scat.ts`, spec);
  expect(isUsersCode(bot)).toBe(true);
  const stored = botSpecSchema.parse(JSON.parse(JSON.stringify(storable(bot))));
  await expect(restoreBot(stored, spec)).rejects.toThrow("--allow-code");
  expect((await restoreBot(stored, spec, true)).policy?.source).toEqual(bot.policy?.source);
});

test("a bundled bot that is a part of another plays as it does by name", async () => {
  const imported = defineStrategy(scat, {
    name: "imported",
    prepare: (_, given) => bundledBot("greedy", given, { knockAt: 22 }),
    create: (_, { prepared }) => prepared(0),
  });
  const named = defineStrategy(scat, {
    name: "named",
    params: { base: anyBot({ default: "greedy:knockAt=22", about: "" }) },
    prepare: (_, { policy }) => policy?.(),
    create: (_, { prepared }) => prepared(0),
  });
  const { results } = await bench({
    game: scat,
    bots: ["greedy:knockAt=22", imported, named, "greedy"],
    games: 200,
  });
  const [byName, ...others] = results.map(({ meanScore }) => meanScore);
  expect(others.map((score) => score === byName)).toEqual([true, true, false]);
  expect(() => bundledBot("expert", { game: scat, rules: rulesOf(scat) })).toThrow("weightsFile");
});

test.each([
  [{ game: twentyOne, evaluater: {} }, 'Did you mean "?evaluator'],
  [{ game: twentyOne, evaluator: { create() {} } }, "needs `positions`"],
  [{ game: twentyOne, strategies: [{ name: "x" }] }, "`strategies`"],
  [{ game: twentyOne, scene: {} }, "`scene` is incomplete .draw"],
  [{ game: {} }, "the kit's `game`"],
])("a kit is checked: %#", async (given, message) => {
  await expect(resolveGame(given as never)).rejects.toThrow(new RegExp(message, "i"));
});
