import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { botFile } from "../support/bots.js";
import { browserTest, openPage } from "../support/browser.js";
import { cardlab, cardlabJson, finishOf, ROOT, readText, scratch } from "../support/cli.js";
import { disagreements, type HostedMatch } from "../support/host.js";

const node = (cwd: string, ...args: string[]) => finishOf(spawn(process.execPath, args, { cwd }));

/** Exports a game's shipped levels, put under `rules`. */
async function exported(game: string, rules: object = {}) {
  const presets = JSON.parse(readText(ROOT, "levels", `${game}.json`));
  for (const level of presets.levels) Object.assign(level.rules, rules);
  const cwd = scratch({ "presets.json": JSON.stringify(presets) });
  const { bytes } = await cardlabJson("export presets.json --out ai", { cwd });
  return { cwd, bytes };
}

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

describe.each([
  ["golf4", "Scat"],
  ["golf6", "Scat"],
  ["scat", "Golf"],
])("an exported %s module", (game, otherGame) => {
  let thousand: Promise<string> | undefined;
  const matches = () => {
    thousand ??= simulated(game, {}, 1000, "greedy", "random", "memory");
    return thousand;
  };

  test("is small, stands alone, holds only its game, and has a working example and true types", async () => {
    const { cwd, bytes } = await exported(game);
    expect(bytes).toBeLessThan(300_000);
    const code = readText(cwd, "ai/ai.mjs");
    for (const foreign of [otherGame, "Scoundrel", "weaponReach", ROOT, "node:"])
      expect(code.includes(foreign), foreign).toBe(false);
    expect(await node(cwd, "ai/example.mjs")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("is over"),
    });
    const usage = [...readText(cwd, "ai/README.md").matchAll(/```js\n(.*?)```/gs)]
      .map(([, block]) => block)
      .join("");
    writeFileSync(join(cwd, "ai/usage.mts"), `${usage}// @ts-expect-error\n() => createBot("nightmare");`);
    const compiled = await node(
      cwd,
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "ai/usage.mts",
    );
    expect(compiled).toMatchObject({ status: 0, stdout: "" });
    expect(await node(cwd, "ai/usage.mjs")).toMatchObject({ status: 0 });
  });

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
  ["golf4", { jokers: 0, turnLimit: 10 }, "greedy"],
  ["golf6", { lastTurn: true, returnDiscard: true, turnLimit: 30 }, "greedy"],
  ["scat", { trips: 30.5, knockTie: "draw", turnLimit: 10, lives: 9 }, "greedy:knockAt=31"],
])("an exported %s bot follows the house rules %j", async (game, rules, rival) => {
  const { cwd } = await exported(game, rules);
  expect(await inNode(cwd, await simulated(game, rules, 60, rival, "random"))).toEqual([]);
  expect((await node(cwd, "ai/example.mjs")).status).toBe(0);
});

describe("an impossible event gets a clear error, and changes nothing", () => {
  const move = (by: string, text: string, more = {}) => ({ event: "move", by, move: text, ...more });
  const golf = { event: "deal", botStarts: true, cards: ["5C", "KH"], discard: "9D" };
  const scat = { event: "deal", botStarts: false, cards: ["5C", "KH", "9H"], discard: "9D" };
  const hands = { event: "end", bot: ["2C", "3C", "5C", "KH"], player: ["4C", "6C", "7C", "8C"] };
  const lastTurn = [move("bot", "knock"), move("player", "stock"), move("player", "drop", { card: "JS" })];
  const cases: Record<string, [before: object[], event: unknown, message: string][]> = {
    golf4: [
      [[], move("bot", "stock"), 'first event must be { event: "deal"'],
      [[], { ...golf, cards: ["5C", "9D"] }, "9D appears twice"],
      [[], { ...golf, cards: ["5C", "1X"] }, '"1X" is not a card'],
      [[golf], null, "`event` must be"],
      [[golf], golf, 'no "end"'],
      [[golf], move("player", "stock"), "it is the bot's move"],
      [[golf], move("bot", "put1"), "legal moves are: stock take knock"],
      [[golf], move("bot", "stock"), "`card` must name it"],
      [[golf], move("bot", "stock", { card: "KH" }), "KH cannot be there"],
      [[golf, move("bot", "take")], move("bot", "put3", { replaced: "6C" }), "has seen 5C there"],
      [[golf, move("bot", "knock")], hands, "not over"],
      [[golf, ...lastTurn], move("bot", "stock"), "the round is over"],
      [[golf, ...lastTurn], { ...hands, player: ["4C", "6C", "7C", "JS"] }, "JS cannot be there"],
      [[golf, ...lastTurn, hands], golf, "`botStarts`"],
    ],
    scat: [
      [[scat, move("player", "stock")], move("player", "KH"), "KH cannot be there"],
      [[scat, move("player", "take")], move("player", "9D"), "not one just taken"],
      [[scat], { event: "end", bot: scat.cards, player: ["AS", "KS", "9S"] }, "not over"],
      [
        [scat, move("player", "take"), move("player", "2C")],
        { event: "end", bot: scat.cards, player: ["AS", "KS", "QS"] },
        "take and keep 9D",
      ],
    ],
  };

  test.each(Object.keys(cases))("in %s", async (game) => {
    const ai = await import(pathToFileURL(join((await exported(game)).cwd, "ai/ai.mjs")).href);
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
    const ai = await import(pathToFileURL(join((await exported("scat")).cwd, "ai/ai.mjs")).href);
    const bot = ai.createBot("hard");
    [scat, move("player", "stock"), move("player", "2C")].forEach(bot.tell);
    expect(() => bot.tell(move("bot", "stand"))).toThrow("not legal");
    bot.tell({ event: "end", bot: scat.cards, player: ["AS", "KS", "QS"] });
    expect(bot.totals).toEqual({ bot: 1, player: 0 });
  });
});

test("a Scoundrel module gives its levels, and hints that follow a whole game", async () => {
  const { cwd } = await exported("scoundrel");
  expect((await node(cwd, "ai/example.mjs")).stdout).toMatch(/easy: health \d+.*normal.*hard/s);
  const { levels, hint } = await import(pathToFileURL(join(cwd, "ai/ai.mjs")).href);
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

test("a level made from a user's file is exported only with --allow-code, and no file is lost", async () => {
  const presets = JSON.parse(readText(ROOT, "levels/scat.json"));
  const cwd = scratch({ "bot.ts": botFile("scat"), "ai/README.md": "mine" });
  await cardlabJson("bench scat ./bot.ts --games 2 --out run", { cwd });
  const [bot] = JSON.parse(readText(cwd, "run/run.json")).bots;
  writeFileSync(
    join(cwd, "presets.json"),
    JSON.stringify({ ...presets, fit: [], levels: [{ ...presets.levels[0], bot }] }),
  );
  const refusal = async (flags: string) =>
    (await cardlab(`export presets.json --out ai${flags}`, { cwd })).stderr;
  expect(await refusal("")).toContain("--allow-code");
  expect(await refusal(" --allow-code")).toContain("README.md would be overwritten");
  expect(readText(cwd, "ai/README.md")).toBe("mine");
  await cardlabJson("export presets.json --out ai --allow-code --force", { cwd });
  expect(await node(cwd, "ai/example.mjs")).toMatchObject({ status: 0 });
});
