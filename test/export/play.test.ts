import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { browserTest, openPage } from "../support/browser.js";
import { cardlabJson, ROOT, readText } from "../support/cli.js";
import { disagreements, type HostedMatch } from "../support/host.js";
import { exported, moduleIn, node } from "./support.js";

async function simulated(game: string, rules: object, count: number, ...rivals: string[]): Promise<string> {
  const switches = Object.entries(rules)
    .map((pair) => pair.join("="))
    .join();
  const { stdout, stderr } = await node(
    ROOT,
    "test/support/record-matches.mjs",
    game,
    switches,
    "normal",
    String(count),
    ...rivals,
  );
  expect(JSON.parse(stdout || "[]"), stderr).toHaveLength(count);
  return stdout;
}

/** In a Node process of its own, in a folder with no packages. */
async function inNode(cwd: string, matches: string): Promise<number[]> {
  writeFileSync(join(cwd, "matches.json"), matches);
  const program = `import * as ai from "./ai/ai.mjs"; import { readFileSync } from "node:fs";
    console.log(JSON.stringify((${disagreements})(ai, "normal", JSON.parse(readFileSync("matches.json")))));`;
  const { stdout, stderr } = await node(cwd, "--input-type=module", "-e", program);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

describe.each(["golf4", "golf6", "scat"])("an exported %s module", (game) => {
  let thousand: Promise<string> | undefined;
  const matches = () => {
    thousand ??= simulated(game, {}, 1000, "greedy", "random", "memory");
    return thousand;
  };

  test("makes the simulated bot's moves over 1,000 matches in Node", async () => {
    const { cwd } = await exported(game);
    expect(await inNode(cwd, await matches())).toEqual([]);
    const [match] = JSON.parse(await matches()) as HostedMatch[];
    expect(await inNode(cwd, JSON.stringify([match, { ...match, seed: 1 }]))).toEqual([1]);
  });

  browserTest("makes the simulated bot's moves over 1,000 matches in Chromium", async () => {
    const { cwd } = await exported(game);
    // A page that is a file cannot import another file, so the module stands in the page.
    const module = `data:text/javascript;base64,${Buffer.from(readText(cwd, "ai/ai.mjs")).toString("base64")}`;
    writeFileSync(
      join(cwd, "page.html"),
      `<!doctype html><script type="module">import * as ai from "${module}"; globalThis.ai = ai;</script>`,
    );
    const page = await openPage(pathToFileURL(join(cwd, "page.html")).href, {}, /^data:/);
    expect(
      await page.evaluate(`(${disagreements})(ai, "normal", JSON.parse(${JSON.stringify(await matches())}))`),
    ).toEqual([]);
  });
});

test.each([
  // With these turn limits and a rival who never goes out, stocks run dry and rounds are cut short.
  ["golf4", { jokers: 4, turnLimit: 150, pairBy: "value", rounds: 3 }, "greedy:knockAt=-200"],
  ["golf4", { jokers: 0, turnLimit: 10, twoValue: -2, knockPenalty: 10, starter: "first" }, "greedy"],
  ["golf6", { lastTurn: true, returnDiscard: true, turnLimit: 30 }, "greedy"],
  ["golf6", { flipOnDrop: true, twoValue: -2, starter: "winner", rounds: 4 }, "greedy"],
  ["scat", { trips: 30.5, knockTie: "draw", turnLimit: 10, lives: 9, starter: "loser" }, "greedy:knockAt=31"],
])("an exported %s bot follows the house rules %j", async (game, rules, rival) => {
  const { cwd } = await exported(game, rules);
  expect(await inNode(cwd, await simulated(game, rules, 60, rival, "random"))).toEqual([]);
  expect(await node(cwd, "ai/example.mjs")).toMatchObject({ status: 0, stderr: "" });
});

test("the host says who starts each round, whatever the level's rules have", async () => {
  const matches = await simulated("golf4", { starter: "loser" }, 20, "greedy");
  expect(await inNode((await exported("golf4")).cwd, matches)).toEqual([]);
});

test("the opening flips may come in any order", async () => {
  const orders = [
    [0, 2, 1, 3],
    [2, 0, 3, 1],
    [0, 2, 3, 1],
    [2, 3, 0, 1],
  ];
  const matches: HostedMatch[] = JSON.parse(await simulated("golf6", {}, 8, "greedy"));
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
    const ai = await moduleIn((await exported(game)).cwd);
    for (const [before, event, message] of cases[game]) {
      const bot = ai.createBot("easy", { seed: "a" });
      before.forEach(bot.tell);
      const saved = bot.save();
      expect(() => bot.tell(event)).toThrow(message);
      expect(bot.save()).toEqual(saved);
    }
    expect(() => ai.createBot("nightmare")).toThrow("Choose from: easy, normal, hard");
    expect(() => ai.restoreBot("{")).toThrow("damaged");
    expect(() => ai.restoreBot({ ...ai.createBot("easy").save(), bot: "other" })).toThrow("another bot");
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

test("a Scoundrel module gives its levels, and hints that follow a whole game", async () => {
  const { cwd } = await exported("scoundrel");
  const { levels, hint } = await moduleIn(cwd);
  expect(levels.easy.rules.health).toBeGreaterThan(levels.hard.rules.health);
  expect(hint("easy", { seen: ["TD", "AS", "KC", "QS"], moves: ["TD"] })).toMatch(/w$/);
  expect(() => hint("easy", { seen: ["TD", "AS", "KC"], moves: [] })).toThrow("too few");
  expect(() => hint("easy", { seen: ["TD", "AS", "KC", "TD"], moves: [] })).toThrow("TD cannot be card 4");
  expect(() => hint("easy", { seen: ["TD", "AS", "KC", "QS"], moves: ["ASw"] })).toThrow("move 1");

  await cardlabJson(
    `bench scoundrel expectimax --rules health=${levels.easy.rules.health} --games 1 --record --out run`,
    { cwd },
  );
  const [, , , , played, deal] = readText(cwd, "run/games.csv").split("\n")[1].split(",");
  const deck = deal.split(" ");
  const game = { seen: [] as string[], moves: [] as string[] };
  let room: string[] = [];
  const agreed = played.split(" ").filter((next) => {
    if (room.length <= 1) game.seen.push(...deck.slice(0, 4 - room.length));
    if (room.length <= 1) room.push(...deck.splice(0, 4 - room.length));
    const hinted = hint("easy", game);
    expect(["flee", ...room]).toContain(hinted.replace(/w$/, ""));
    game.moves.push(next);
    if (next === "flee") deck.push(...room);
    room = next === "flee" ? [] : room.filter((card) => !next.startsWith(card));
    return hinted === next;
  });
  expect(agreed.length).toBeGreaterThan(game.moves.length / 2);
});
