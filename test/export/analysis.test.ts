// The calls that judge positions, games and deals, and levels under other rules. Right answers are worked out apart.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cardlab, cardlabJson, ROOT, readCsv, readText, scratch } from "../support/cli.js";
import { exported, moduleIn, node } from "./support.js";

const load = async (game: string) => moduleIn((await exported(game)).cwd);
const chances = ({ moves }: { moves: { move: string; winChance: number }[] }) =>
  Object.fromEntries(moves.map(({ move, winChance }) => [move, winChance]));

test("advise gives exact chances in an ending, under any rules", async () => {
  const { advise } = await load("scoundrel");
  const room = ["6S", "KS", "AS", "2H"];
  const position = { room, health: 15, weapon: 4, mayFlee: false, unseen: ["AC", "9D", "8H", "TS"] };
  expect(chances(advise(position))).toEqual({ ASw: 0.5, "2H": 0.5, "6S": 0, "6Sw": 0, KS: 0, KSw: 0, AS: 0 });
  expect(() => advise({ ...position, health: 25 })).toThrow("health must be a whole number from 1 to 20");
  expect(advise({ ...position, health: 30 }, "easy").moves[0]).toMatchObject({ winChance: 1, exact: true });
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
  expect([undefined, "easy", { rules: { weapon: 5 } }].map((level) => isWinnable(monsters, level))).toEqual([
    false,
    true,
    true,
  ]);
  expect(() => isWinnable("9S 9S")).toThrow("twice");
  expect(() => isWinnable("9S", { rules: { fleeOrder: "shuffled" } })).toThrow("fixed future");

  // At this health many deals cannot be won.
  const frail = { rules: { health: 10 } };
  const deals = ["2027-01-01", "2027-01-02", 3].map((seed) => winnableDeal(seed, frail));
  expect(new Set(deals).size).toBe(3);
  expect(winnableDeal("3", frail)).toBe(deals[2]);
  const cwd = scratch({ "deals.txt": deals.join("\n") });
  const solve = "solve --deals deals.txt --rules health=10 --workers 1";
  expect(await cardlabJson(solve, { cwd })).toMatchObject({ deals: 3, winnable: 3 });
  expect(() => winnableDeal()).toThrow("`seed`");
});

test("review prices a move that throws away a sure win, from a recorder that was saved in mid-game", async () => {
  const { createRecorder, review } = await load("scoundrel");
  const monsters = [..."23456789TJQKA"].flatMap((rank) => [`${rank}C`, `${rank}S`]);
  const reds = [..."23456789T"].flatMap((rank) => [`${rank}D`, `${rank}H`]);
  const room = ["7D", "9S", "2H"];
  const remove = [...monsters, ...reds].filter((card) => !room.includes(card)).join("+");
  const first = createRecorder({ player: "ann", level: { rules: { health: 5, remove } } });
  first.see(...room);
  expect(review(first.log())).toEqual({ result: null, choices: [], lost: 0, leaks: [] });
  const recorder = createRecorder({ saved: JSON.stringify(first.log()) });
  recorder.play("9S");
  const log = { game: "scoundrel", player: "ann", rules: { health: 5, remove }, seen: room, moves: ["9S"] };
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
  [
    "scoundrel",
    { add: "JD+AH", maxHealth: 40, weapon: 5, fleeOrder: "reversed", overkill: true, lossCounts: "deck" },
  ],
  ["golf4", { rounds: 2, knockPenalty: 5, starter: "winner" }],
  ["golf6", { rounds: 2, flipOnDrop: true }],
  ["scat", { lives: 2 }],
])("cardlab review reads the %s recorder's log, and finds what the module found", async (game, rules) => {
  const { cwd } = await exported(game, rules);
  const played = await node(cwd, "ai/example.mjs", "normal", "logs.jsonl");
  expect(played).toMatchObject({ stderr: "", stdout: expect.stringContaining("is over") });
  const log = JSON.parse(readText(cwd, "logs.jsonl"));
  expect(log).toMatchObject({ game, rules });
  const { result, lost } = (await moduleIn(cwd)).review(log);
  const [player] = (await cardlabJson("review logs.jsonl --workers 1 --out run", { cwd })).players;
  expect(player).toMatchObject({
    name: "player",
    games: 1,
    winRate: { win: 1, draw: 0.5, loss: 0 }[result as string],
  });
  expect(player.lostPerGame).toBeCloseTo(lost, 4);
});

describe("levels", () => {
  const winRateOf = async (bench: string) =>
    (await cardlabJson(`bench ${bench} --games 2000 --workers 1`)).results[0].winRate;

  test("Scoundrel has one for the standard game, beside those that it had", async () => {
    const cwd = scratch();
    await cardlabJson("export scoundrel --out ai", { cwd });
    const { levels, rules } = await moduleIn(cwd);
    expect(Object.keys(levels)).toEqual(["easy", "normal", "hard", "standard"]);
    expect(levels.standard).toMatchObject({ rules: { ...rules, health: 20 }, value: 20, games: 4000 });
    expect(levels.standard.winRateLow).toBeGreaterThan(levels.hard.winRateHigh);
    expect(levels.standard.winRateHigh).toBeLessThan(levels.normal.winRateLow);
  });

  test("are measured again under --rules, and left out if the rules forbid them", async () => {
    const cwd = scratch();
    const { notes } = await cardlabJson("export scoundrel --rules maxHealth=22,flee=never --out ai", { cwd });
    const { levels, createAdaptive } = await moduleIn(cwd);
    expect(Object.keys(levels)).toEqual(["hard", "standard"]);
    expect(notes.join("\n")).toMatch(
      /easy is left out.*normal is left out.*hard, which is off.*different rules/s,
    );
    expect(levels.hard).toMatchObject({
      reached: false,
      rules: { health: 17, maxHealth: 22, flee: "never" },
    });
    const benched = await winRateOf("scoundrel casual --rules health=17,maxHealth=22,flee=never");
    expect(Math.abs(levels.hard.winRate - benched)).toBeLessThan(0.03);
    expect(createAdaptive({ winRate: 0.95 }).level().rules.health).toBeLessThanOrEqual(22);
    expect((await cardlab("export scat --rules helth=3 --out ai")).stderr).toContain("helth");
  });

  test("can be the packs of grade --pick", async () => {
    const cwd = scratch();
    const grade = "grade --games 30 --tries 10 --pick easy=2,hard=2 --workers 1 --out packs";
    const { packs } = await cardlabJson(grade, { cwd });
    await cardlabJson("export packs --out ai", { cwd });
    const { levels } = await moduleIn(cwd);
    for (const { tier, deals, winRate, games } of packs)
      expect(levels[tier]).toMatchObject({ deals, winRate, games });
    expect(Object.keys(levels)).toEqual(["easy", "hard"]);
    const one = await cardlabJson(["export", join("packs", "pack-hard.txt"), "--out", "one"], { cwd });
    expect(one.levels).toEqual(["hard"]);
    expect((await cardlab("export packs --rules health=9 --out other", { cwd })).stderr).toContain(
      "Pick them again",
    );
  });
});
