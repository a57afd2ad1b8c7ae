import { describe, expect, test } from "vitest";
import { ROOT, readText } from "../support/cli.js";
import { disagreements } from "../support/host.js";
import { exported, moduleIn, simulated } from "./support.js";

const load = async (game: string, rules = {}) => moduleIn((await exported(game, rules)).cwd);

test.each(["golf4", "golf6", "scat"])("an exported %s bot makes the simulated bot's moves", async (game) => {
  const [ai, matches] = [await load(game), await simulated(game, {}, 12, "greedy", "random", "memory")];
  expect(disagreements(ai, "normal", matches)).toEqual([]);
  expect(disagreements(ai, "normal", [matches[0], { ...matches[0], seed: 1 }])).toEqual([1]);
});

test.each([
  // With these turn limits and a rival who never goes out, stocks run dry and rounds are cut short.
  ["golf4", { jokers: 4, turnLimit: 150, pairBy: "value", rounds: 3 }, "greedy:knockAt=-200"],
  ["golf4", { jokers: 0, turnLimit: 10, twoValue: -2, knockPenalty: 10, starter: "first" }, "greedy"],
  ["golf6", { lastTurn: true, returnDiscard: true, turnLimit: 30 }, "greedy"],
  ["golf6", { flipOnDrop: true, twoValue: -2, starter: "winner", rounds: 4 }, "greedy"],
  ["scat", { trips: 30.5, knockTie: "draw", turnLimit: 10, lives: 9, starter: "loser" }, "greedy:knockAt=31"],
  ["golf4", { players: 4, rounds: 2, starter: "loser" }, "greedy"],
  ["golf6", { players: 5, rounds: 2 }, "greedy"],
  ["scat", { players: 3, lives: 2 }, "greedy"],
])("a %s bot follows the rules that a host changes in its level: %j", async (game, rules, rival) => {
  const ai = await load(game);
  const level = { ...ai.levels.normal, rules: { ...ai.levels.normal.rules, ...rules } };
  expect(disagreements(ai, level, await simulated(game, rules, 10, rival, "random"))).toEqual([]);
  expect(() => ai.createBot({ ...level, rules: { rounds: "many" } })).toThrow("rounds");
  if ("players" in rules) expect(() => ai.createBot(level)).toThrow("`seat` must say");
});

test("the host says who starts each round, whatever the level's rules have", async () => {
  const matches = await simulated("golf4", { starter: "loser" }, 6, "greedy");
  expect(disagreements(await load("golf4"), "normal", matches)).toEqual([]);
});

test("a bot that 0.2.0 saved goes on with its match, and one from another module at the level of its name", async () => {
  const { restoreBot, createBot } = await load("golf4");
  const bot = restoreBot(readText(ROOT, "test/stored/0.2.0/saved-bot.json"));
  // It holds a five and a king, and the player has just thrown away an ace.
  expect([bot.save().events.length, bot.choose()]).toEqual([3, "take"]);
  const saved = createBot("easy").save();
  expect(restoreBot({ ...saved, bot: "older", params: { skill: 0.9 } }).save()).toEqual(saved);
});

test("the opening flips may come in any order", async () => {
  const orders = [
    [0, 2, 1, 3],
    [2, 0, 3, 1],
    [0, 2, 3, 1],
    [2, 3, 0, 1],
  ];
  const matches = await simulated("golf6", {}, 8, "greedy");
  for (const [number, { script }] of matches.entries()) {
    for (const [place, entry] of script.entries()) {
      if (typeof entry === "string" || entry.event !== "deal") continue;
      // Each of the bot's two flips has its choice in front of it.
      const opening = script.slice(place + 1, place + 7);
      const flips = orders[0].map(() => opening.splice(0, typeof opening[0] === "string" ? 2 : 1));
      script.splice(place + 1, 6, ...orders[number % orders.length].flatMap((flip) => flips[flip]));
    }
  }
  const ai = await moduleIn((await exported("golf6")).cwd);
  expect(disagreements(ai, "normal", matches)).toEqual([]);

  const bot = ai.createBot("easy");
  const flip = (slot: number) => ({ event: "move", by: "player", move: `flip${slot}`, card: `${slot + 1}C` });
  [{ event: "deal", botStarts: true, discard: "9D" }, flip(1), flip(2)].forEach(bot.tell);
  expect(() => bot.tell(flip(3))).toThrow("it is the bot's move");
});

test("the player's hidden cards are ignored, even where they cannot be true", async () => {
  const { createBot } = await moduleIn((await exported("golf4")).cwd);
  const choices = [undefined, "5C", "AS"].map((card) => {
    const bot = createBot("hard", { seed: 1 });
    bot.tell({ event: "deal", botStarts: false, cards: ["5C", "KH"], player: [card, card], discard: "9D" });
    bot.tell({ event: "move", by: "player", move: "stock", card });
    bot.tell({ event: "move", by: "player", move: "put1", card, replaced: "KD" });
    return bot.choose();
  });
  expect(choices).toEqual(["take", "take", "take"]);
});

describe("an impossible event gets a clear error, and changes nothing", () => {
  const move = (by: string, text: string, more = {}) => ({ event: "move", by, move: text, ...more });
  const golf = { event: "deal", botStarts: true, cards: ["5C", "KH"], discard: "9D" };
  const scat = { event: "deal", botStarts: false, cards: ["5C", "KH", "9H"], discard: "9D" };
  const hands = { event: "end", bot: ["2C", "3C", "5C", "KH"], player: ["4C", "6C", "7C", "8C"] };
  const lastTurn = [move("bot", "knock"), move("player", "stock"), move("player", "drop", { card: "JS" })];
  const cases: Record<string, [before: object[], event: unknown, message: string][]> = {
    golf4: [
      [[], move("bot", "stock"), 'a "deal" must come'],
      [[], { ...golf, cards: ["5C", "9D"] }, "9D cannot be there"],
      [[], { ...golf, cards: ["5C", "1X"] }, '"1X" is not a card'],
      [[], { ...golf, cards: undefined }, "`cards` must name them"],
      [[golf], null, "`event` must be"],
      [[golf], golf, 'no "end"'],
      [[golf], move("player", "stock"), "it is the bot's move"],
      [[golf], move("bot", "put1"), "no card has been drawn"],
      [[golf], move("bot", "stock"), "`card` must name it"],
      [[golf], move("bot", "stock", { card: "KH" }), "KH cannot be there"],
      [[golf, move("bot", "take")], move("bot", "put3", { replaced: "6C" }), "was 5C, not 6C"],
      [[golf, move("bot", "knock")], hands, "not over"],
      [[golf, ...lastTurn], move("bot", "stock"), "the round is over"],
      [[golf, ...lastTurn], { ...hands, player: ["4C", "6C", "7C", "JS"] }, "JS cannot be there"],
      [[golf, ...lastTurn, hands], { ...golf, botStarts: 1 }, "`botStarts`"],
    ],
    scat: [
      [[scat, move("player", "stock")], move("player", "KH"), "KH cannot be there"],
      [[scat, move("player", "take")], move("player", "9D"), "not one that was just taken"],
      [[scat], { event: "end", bot: scat.cards, player: ["AS", "KS", "9S"] }, "not over"],
      [
        [scat, move("player", "take"), move("player", "2C")],
        { event: "end", bot: scat.cards, player: ["AS", "KS", "QS"] },
        "holds 9D",
      ],
    ],
  };

  test.each(Object.keys(cases))("in %s", async (game) => {
    const ai = await load(game);
    for (const [before, event, message] of cases[game]) {
      const bot = ai.createBot("easy", { seed: "a" });
      before.forEach(bot.tell);
      const saved = bot.save();
      expect(() => bot.tell(event)).toThrow(message);
      expect(bot.save()).toEqual(saved);
    }
    expect(() => ai.createBot("nightmare")).toThrow("Choose from: easy, normal, hard");
    expect(() => ai.restoreBot("{")).toThrow("damaged");
    expect(() => ai.restoreBot({ ...ai.createBot("easy").save(), game: "gin" })).toThrow("a bot for gin");
  });

  test("so the true event still counts afterwards", async () => {
    const ai = await moduleIn((await exported("scat")).cwd);
    const bot = ai.createBot("hard");
    [scat, move("player", "stock"), move("player", "2C")].forEach(bot.tell);
    expect(() => bot.tell(move("bot", "stand"))).toThrow("not legal");
    bot.tell({ event: "end", bot: scat.cards, player: ["AS", "KS", "QS"] });
    expect(bot.totals).toEqual({ bot: 1, player: 0 });
  });
});

test("a Scoundrel module gives its levels, and hints", async () => {
  const { cwd } = await exported("scoundrel");
  const { levels, hint } = await moduleIn(cwd);
  expect(levels.easy.rules.health).toBeGreaterThan(levels.hard.rules.health);
  expect(hint("easy", { seen: ["TD", "AS", "KC", "QS"], moves: ["TD"] })).toMatch(/w$/);
  expect(() => hint("easy", { seen: ["TD", "AS", "KC"], moves: [] })).toThrow("too few");
  expect(() => hint("easy", { seen: ["TD", "AS", "KC", "TD"], moves: [] })).toThrow("TD cannot be card 4");
  expect(() => hint("easy", { seen: ["TD", "AS", "KC", "QS"], moves: ["ASw"] })).toThrow("move 1");
});
