// The calls that judge positions, games and deals, and levels under other rules. Right answers are worked out apart.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, readCsv, readText, scratch } from "../support/cli.js";
import { exported, library, moduleIn, node, presetsUnder } from "./support.js";

const { bench, exportLevels, grade, review, solve, tune } = library;
const load = async (game: string) => moduleIn((await exported(game)).cwd);
const DECK = [..."23456789TJQKA"].flatMap((rank, place) =>
  [...(place < 9 ? "CDHS" : "CS")].map((suit) => rank + suit),
);
const allBut = (kept: string[]) => DECK.filter((card) => !kept.includes(card)).join("+");
const chances = ({ moves }: { moves: { move: string; winChance: number }[] }) =>
  Object.fromEntries(moves.map(({ move, winChance }) => [move, winChance]));

test("advise gives exact chances in an ending, under any rules", async () => {
  const { advise } = await load("scoundrel");
  const room = ["6S", "KS", "AS", "2H"];
  const position = { room, health: 15, weapon: 4, mayFlee: false, unseen: ["AC", "9D", "8H", "TS"] };
  expect(chances(advise(position))).toEqual({ ASw: 0.5, "2H": 0.5, "6S": 0, "6Sw": 0, KS: 0, KSw: 0, AS: 0 });
  expect(() => advise({ ...position, health: 25 })).toThrow("health must be a whole number from 1 to 20");
  expect(advise({ ...position, health: 30 }, { rules: { health: 30 } }).moves[0]).toMatchObject({
    winChance: 1,
    exact: true,
  });
  expect(() => advise({ room: ["AD", "KS", "QH", "9C"], health: 20 })).toThrow("AD is not in");
  const added = { rules: { add: "AD+QH" } };
  expect(advise({ room: ["AD", "KS", "9C"], health: 1, unseen: [] }, added).best).toBe("AD");
  expect(() => advise(position, { rules: { wear: "tight" } })).toThrow('wear cannot be "tight"');
  expect(() => advise(position, { rules: { helth: 3 } })).toThrow("no switch helth");
  expect(() => advise(null)).toThrow("a position is an object");

  const golf = {
    mine: "5C KD 3H 5H 2S ??".split(" "),
    theirs: "4C 9D AH 4S ?? ??".split(" "),
    discards: ["QS", "JD", "8C"],
    drawn: "6D",
  };
  const golf6 = await load("golf6");
  expect(chances(golf6.advise(golf, { rules: { rounds: 1 } })).put6).toBeCloseTo(1470 / 1640, 9);
  const hidden = Array(5).fill("??");
  const inOpening = golf6.advise({ mine: ["??", ...hidden], theirs: ["4C", ...hidden], discards: ["8C"] });
  expect(inOpening.best).toMatch(/^flip/);
});

test("isWinnable agrees with deals that were solved elsewhere, and winnableDeal keeps its seed", async () => {
  const { isWinnable, winnableDeal } = await load("scoundrel");
  const solved = readCsv(ROOT, "test/games/scoundrel/solved.csv").slice(0, 8);
  const verdicts = solved.map((row) => Number(Object.values(row)[1]) > 0);
  expect(new Set(verdicts).size).toBe(2);
  expect(solved.map(({ deal }) => isWinnable(deal))).toEqual(verdicts);
  const monsters = ["9S", "8S", "7S"];
  const only = (rules: object) => ({ rules: { remove: allBut(monsters), ...rules } });
  expect([{}, { health: 25 }, { weapon: 5 }].map((rules) => isWinnable(monsters, only(rules)))).toEqual([
    false,
    true,
    true,
  ]);
  expect(() => isWinnable(monsters)).toThrow("has 3 of the 44 cards");
  expect(() => isWinnable("9S 9S")).toThrow("twice");
  expect(() => isWinnable("9S", { rules: { fleeOrder: "shuffled" } })).toThrow("fixed future");

  // At this health many deals cannot be won.
  const frail = { rules: { health: 10 } };
  const deals = ["2027-01-01", "2027-01-02", 3].map((seed) => winnableDeal(seed, frail));
  expect(new Set(deals).size).toBe(3);
  expect(winnableDeal("3", frail)).toBe(deals[2]);
  expect(await solve({ deals, rules: frail.rules, workers: 1 })).toMatchObject({ deals: 3, winnable: 3 });
  expect(() => winnableDeal()).toThrow("`seed`");
});

test("review prices a move that throws away a sure win, from a recorder that was saved in mid-game", async () => {
  const { createRecorder, review } = await load("scoundrel");
  const room = ["7D", "9S", "2H"];
  const remove = allBut(room);
  const first = createRecorder({ player: "ann", id: "1", level: { rules: { health: 5, remove } } });
  first.see(...room);
  expect(review(first.log())).toEqual({ result: null, choices: [], lost: 0, leaks: [] });
  const recorder = createRecorder({ saved: JSON.stringify(first.log()) });
  recorder.play("9S");
  const log = {
    game: "scoundrel",
    id: "1",
    player: "ann",
    rules: { health: 5, remove },
    seen: room,
    moves: ["9S"],
  };
  expect([recorder.log(), first.log().moves]).toEqual([log, []]);
  expect(review(log)).toMatchObject({
    result: "loss",
    choices: [{ index: 0, move: "9S", winChance: 0, lost: 1, exact: true, position: { room, health: 5 } }],
    leaks: [{ lost: 1, times: 1 }],
  });
  expect(() => review({ seen: ["JD", "9S", "2H", "2C"], moves: [] })).toThrow("add=JD");
  expect(() => review({ ...log, game: "scat" })).toThrow("a log of scat");
});

test.each([
  ["scoundrel", { flee: "later", fleeOrder: "reversed", overkill: true, lossCounts: "deck" }],
  ["golf4", { rounds: 2, knockPenalty: 5, starter: "winner" }],
  ["golf6", { rounds: 1, flipOnDrop: true, lastTurn: true, players: 5 }],
  ["scat", { lives: 1, players: 3 }],
])("cardlab review reads the %s recorder's log, and finds what the module found", async (game, rules) => {
  const { cwd } = await exported(game, rules);
  const played = await node(cwd, "ai/example.mjs", "normal", "logs.jsonl");
  expect(played).toMatchObject({ stderr: "", stdout: expect.stringContaining("is over") });
  const log = JSON.parse(readText(cwd, "logs.jsonl"));
  expect(log).toMatchObject({ game, rules, level: "normal" });
  const { result, lost } = (await moduleIn(cwd)).review(log);
  const [player] = (await review({ records: [join(cwd, "logs.jsonl")], workers: 1 })).players;
  expect(player).toMatchObject({
    name: "player",
    games: 1,
  });
  expect(player.winRate === 1 ? "win" : player.winRate === 0 ? "loss" : "draw").toBe(result);
  expect(player.lostPerGame).toBeCloseTo(lost, 4);
});

test("under rules that its weights do not cover, the module gives an order and no chance, unless that is exact", async () => {
  const ai = await load("scoundrel");
  const far = { rules: { health: 99 } };
  const room = ["KS", "9C", "7D", "4H"];
  const { moves, best } = ai.advise({ room, health: 99 }, far);
  expect([moves.length, moves[0].move]).toEqual([5, best]);
  for (const move of moves)
    expect(move).toEqual({
      move: move.move,
      winChance: null,
      winChanceLow: null,
      winChanceHigh: null,
      exact: false,
    });
  expect(ai.review({ ...far, seen: room, moves: ["KS"] })).toMatchObject({
    lost: null,
    choices: [{ winChance: null }],
  });
  expect(ai.advise({ room, health: 99, unseen: [] }, far).moves[0]).toMatchObject({
    winChance: 1,
    exact: true,
  });
});

test("the recorder names the level and the game, and can resign and take moves back", async () => {
  const { createRecorder, review } = await load("scoundrel");
  const recorder = createRecorder({ level: "hard" });
  recorder.see("2C", "3C", "4C", "5C");
  for (const move of ["2C", "3C"]) recorder.play(move);
  const before = recorder.log();
  expect(before).toMatchObject({ level: "hard", id: expect.any(String) });
  expect(createRecorder().log().id).not.toBe(before.id);
  recorder.resign();
  expect(review(recorder.log()).result).toBe("loss");
  recorder.undo();
  expect(recorder.log()).toEqual(before);
  recorder.play("4C");
  recorder.see("2D", "3D", "4D");
  recorder.undo();
  // The player now knows the next three cards.
  expect(recorder.log()).toEqual({ ...before, chosenDeal: true });

  const golf = (await load("golf4")).createRecorder({ seat: 2 });
  const events = [{ event: "deal" }, ...[2, 0, 1].map((by) => ({ event: "move", by, move: "knock" }))];
  events.forEach(golf.tell);
  golf.undo();
  expect(golf.log()).toMatchObject({ seat: 2, events: events.slice(0, 1) });
});

describe("levels", () => {
  async function moduleOf(presets: string | string[], rules?: string) {
    const cwd = scratch();
    const result = await exportLevels({ presets, rules, out: join(cwd, "ai"), workers: 1 });
    return { ...result, ai: await moduleIn(cwd) };
  }

  test("Scoundrel has one for the standard game, beside those that it had", async () => {
    const { levels, rules } = (await moduleOf("scoundrel")).ai;
    expect(Object.keys(levels)).toEqual(["easy", "normal", "hard", "standard"]);
    expect(levels.standard).toMatchObject({ rules: { ...rules, health: 20 }, value: 20, games: 4000 });
    expect(levels.standard.winRateLow).toBeGreaterThan(levels.hard.winRateHigh);
    expect(levels.standard.winRateHigh).toBeLessThan(levels.normal.winRateLow);
  });

  test("are tuned again under --rules", async () => {
    const cwd = scratch();
    const cheap = { game: "golf4", player: "greedy", workers: 1 };
    await tune({
      ...cheap,
      bot: "greedy",
      vary: "knockAt=4..20",
      target: "easy=0.75",
      tolerance: 0.1,
      also: [],
      out: cwd,
    });
    const before = JSON.parse(readText(cwd, "presets.json")).levels[0].value;
    const { easy } = (await moduleOf(cwd, "knockPenalty=10")).ai.levels;
    // The penalty falls on early knocks, so the level need not knock so early to lose as often.
    expect(easy.value).toBeLessThan(before);
    const rateAt = async (knockAt: number) => {
      const playing = { game: "golf4", bots: ["greedy"], vs: `greedy:knockAt=${knockAt}`, rules: easy.rules };
      return (await bench({ ...playing, games: 4000, workers: 1 })).results[0].winRate;
    };
    expect(Math.abs((await rateAt(easy.value)) - easy.winRate)).toBeLessThan(0.03);
    expect(Math.abs(easy.winRate - 0.75)).toBeLessThan(Math.abs((await rateAt(before)) - 0.75) / 2);
    await expect(moduleOf("scat", "helth=3")).rejects.toThrow("helth");
  });

  test("of several files are named after their folders, and each has its own curve", async () => {
    const hasty = presetsUnder("scat");
    for (const { bot } of hasty.levels) bot.params.style = 1;
    const cwd = scratch({
      "hasty/presets.json": JSON.stringify(hasty),
      "calm.json": JSON.stringify(presetsUnder("scat")),
    });
    const { ai, levels } = await moduleOf([join(cwd, "calm.json"), join(cwd, "hasty/presets.json")]);
    expect(levels.join(" ")).toBe("calm/easy calm/normal calm/hard hasty/easy hasty/normal hasty/hard");
    const adaptive = ai.createAdaptive({ winRate: 0.5, character: "hasty" }).level();
    expect(
      ["calm/hard", "hasty/hard", adaptive].map((level) => ai.createBot(level).save().params.style),
    ).toEqual([0, 1, 1]);
    await expect(moduleOf(["scat", "golf4"])).rejects.toThrow("for one game");
  });

  test("can be the packs of grade --pick, whose deals the recorder marks", async () => {
    const out = scratch();
    const { packs = [] } = await grade({ games: 30, tries: 10, pick: "easy=2,hard=2", workers: 1, out });
    const { levels, createRecorder } = (await moduleOf(out)).ai;
    for (const { tier, deals, winRate, games } of packs)
      expect(levels[tier]).toMatchObject({ deals, winRate, games });
    expect(Object.keys(levels)).toEqual(["easy", "hard"]);
    expect(["hard", undefined].map((level) => createRecorder({ level }).log().chosenDeal)).toEqual([
      true,
      undefined,
    ]);
    expect((await moduleOf(join(out, "pack-hard.txt"))).levels).toEqual(["hard"]);
    await expect(moduleOf(out, "health=9")).rejects.toThrow("Pick them again");
  });
});
