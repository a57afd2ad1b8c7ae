import { expect, test } from "vitest";
import { defineStrategy, scoundrel } from "../../src/bot.js";
import { DEFAULT_BOUNDS } from "../../src/commands/grade/options.js";
import { shortlistOf } from "../../src/commands/grade/packs.js";
import { gradeOf } from "../../src/commands/grade/tiers.js";
import { bench, grade, solve } from "../../src/index.js";
import { cardlab, readCsv, readText, scratch } from "../support/cli.js";

const PUZZLES = { player: "random", short: true, rules: "health=5", workers: 1 };

/** `random` wins each a quarter of the time: it must take the weapon first, and then use it. */
const ONE_IN_FOUR = [..."56789T"].flatMap((weapon) =>
  [..."56789"].flatMap((rank) => [`${weapon}D ${rank}S`, `${weapon}D ${rank}C`]),
);

test("each deal's interval covers the chance worked out by hand, and its tier follows", async () => {
  const chances = { "2D": 1, "9D 3S 2S": 5 / 12, "4S 4H 4C": 1 / 3, "9D 9S": 1 / 4, "9S 8H": 0 };
  const deals = Object.keys(chances);
  const result = await grade({ ...PUZZLES, deals, tries: 4000, tiers: [0.9, 0.375, 0.29] });
  expect(result.grades.map(({ tier }) => tier)).toEqual(["easy", "medium", "hard", "brutal", "impossible"]);
  expect(result.grades.map(({ winnable }) => winnable)).toEqual([true, true, true, true, false]);
  for (const [index, chance] of Object.values(chances).entries()) {
    expect(result.grades[index].winRateLow).toBeLessThanOrEqual(chance);
    expect(result.grades[index].winRateHigh).toBeGreaterThanOrEqual(chance);
  }
  expect(result.tiers.map(({ deals, sure }) => [deals, sure])).toEqual(Array(5).fill([1, 1]));
});

test("a tier includes its lower bound", () => {
  const tiers = [100, 70, 69, 45, 44, 20, 19, 0].map((wins) => gradeOf(wins, 100, DEFAULT_BOUNDS).tier);
  expect(tiers).toEqual(["easy", "easy", "medium", "medium", "hard", "hard", "brutal", "brutal"]);
  expect(gradeOf(3, 10, DEFAULT_BOUNDS).winRateLow).toBeCloseTo(0.1077913, 6);
});

test("a winnable deal that the player never wins is brutal, not impossible", async () => {
  const options = { games: 40, rules: "flee=never", workers: 1 };
  const { grades, notes } = await grade({ ...options, player: "random", tries: 2 });
  const { solutions = [] } = await solve({ ...options, rows: true });
  expect(grades.map(({ deal, tier }) => [deal, tier])).toEqual(
    solutions.map(({ deal, winnable }) => [deal, winnable ? "brutal" : "impossible"]),
  );
  expect(new Set(grades.map(({ tier }) => tier)).size).toBe(2);
  expect(notes.join()).toContain("the grades say little");
});

test("a lost game counts in the room where the player died, and fled rooms are not counted", async () => {
  const deals = ["KS KC AS AC QS QC JS JC", "2H 3H 4H 5H 6H 7H 8H 9H"];
  const early = await grade({ ...PUZZLES, deals, tries: 30 });
  expect(early.lostRooms).toEqual([{ room: 1, games: 30 }]);
  const late = await grade({ ...PUZZLES, rules: "health=5,flee=never", deal: "2H 3H 4H 5H KS", tries: 7 });
  expect(late.lostRooms).toEqual([{ room: 2, games: 7 }]);
});

test("a pack's rate comes from fresh tries, not the lucky ones that picked it", async () => {
  const options = { ...PUZZLES, deals: ONE_IN_FOUR, tries: 20, tiers: "0.35,0.2,0.1" };
  const { packs, grades } = await grade({ ...options, pick: { easy: 10 } });
  const [pack] = packs;
  expect(pack).toMatchObject({ tier: "easy", games: 200 });
  for (const deal of pack.deals)
    expect(grades.find((row) => row.deal === deal)?.winRate).toBeGreaterThanOrEqual(0.35);
  expect(pack.winRateLow).toBeLessThan(0.25);
  expect(pack.winRateHigh).toBeGreaterThan(0.25);
  expect(pack.winRate).toBeLessThan(0.35);
});

test("a pack's candidates are its tier's deals nearest to its aim, and none twice", async () => {
  const wins = [
    ["edge", 21],
    ["a", 32],
    ["a", 32],
    ["easy", 90],
    ["near", 26],
    ["b", 33],
    ["top", 44],
    ["c", 31],
  ];
  const grades = wins.map(([deal, count]) => ({
    deal: String(deal),
    ...gradeOf(Number(count), 100, DEFAULT_BOUNDS),
  }));
  expect(await shortlistOf(grades, "hard", 0.32, 1)).toEqual(["a"]);
  expect((await shortlistOf(grades, "hard", 0.32, 4)).sort()).toEqual(["a", "b", "c", "near"]);
});

test("the files have the same bytes for any workers, chunks or resume, and --deals reads them back", async () => {
  const cwd = scratch();
  const picking = { games: 50, tries: 10, pick: "easy=3,hard=2" };
  const out = `${cwd}/pieces`;
  const whole = await grade({ ...picking, workers: 1, out: `${cwd}/whole` });
  await grade({ games: 20, tries: 10, workers: 1, chunkSize: 7, out });
  await grade({ ...picking, workers: 2, chunkSize: 30, out, resume: true });
  for (const file of ["deals", "tiers", "difficulty", "lost-rooms", "packs"])
    expect(readText(cwd, "pieces", `${file}.csv`)).toBe(readText(cwd, "whole", `${file}.csv`));
  expect(whole.player).toBe("casual");
  expect(readText(cwd, "whole/deals.csv")).toMatch(
    /^deal,winnable,win_rate,win_rate_low,win_rate_high,tier\n/,
  );

  const hard = readCsv(cwd, "whole/deals.csv").filter(({ tier }) => tier === "hard");
  const pack = await solve({ deals: `${cwd}/pieces/pack-hard.txt`, inThread: true });
  expect(pack).toMatchObject({ deals: 2, winnable: 2 });
  for (const { deal } of pack.solutions ?? []) expect(hard.map((row) => row.deal)).toContain(deal);

  const again = { game: "scoundrel", bots: ["casual"], deals: `${cwd}/whole/deals.csv`, tries: 10 };
  const [benched] = (await bench({ ...again, workers: 1 })).results;
  expect(benched.winRate).toBeCloseTo(whole.winRate, 12);
});

test("a tier with too few deals is written as it is, with a warning and exit status 1", async () => {
  const cwd = scratch({ "two.txt": "2D 3D\n3D 2D\n" });
  const flags = "--deals two.txt --short --player random --pick easy=3,hard=1 --out run";
  const { status, stdout } = await cardlab(`grade ${flags} --workers 1`, { cwd });
  expect(status).toBe(1);
  expect(stdout).toContain("The easy pack has only 2 of the 3 deals");
  expect(readText(cwd, "run/pack-easy.txt")).toMatch(/\n2D 3D\n3D 2D\n$/);
  expect(readCsv(cwd, "run/packs.csv")[1]).toMatchObject({ tier: "hard", deals: "0", win_rate: "" });
});

test("forfeited tries are losses in no room, and are reported", async () => {
  const player = defineStrategy(scoundrel, { name: "broken", create: () => ({ choose: () => 255 }) });
  const result = await grade({ ...PUZZLES, player, deal: "2D", tries: 3, onFault: "forfeit" });
  expect(result).toMatchObject({ forfeits: 3, lostRooms: [], grades: [{ winnable: true, winRate: 0 }] });
  expect(result.notes.join()).toContain("forfeited 3 tries");
});

test("an interrupted run has whole deals, and picks no pack", async () => {
  const stop = new AbortController();
  const onProgress = ({ done }: { done: number }) => done > 0 && stop.abort();
  const options = { games: "1M", tries: 5, player: "greedy", pick: "easy=1", workers: 1 };
  const result = await grade({ ...options, signal: stop.signal, onProgress });
  expect(result).toMatchObject({ partial: true, packs: [] });
  expect(result.grades).toHaveLength(result.deals);
});

test.each([
  [{ tiers: "0.2,0.45,0.7" }, "three falling fractions"],
  [{ tiers: "70,45,20" }, "three falling fractions"],
  [{ tiers: "0.7,0.45" }, "three falling fractions"],
  [{ pick: "impossible=3" }, "a pack holds winnable deals"],
  [{ pick: "eazy=3" }, /did you mean.*easy/i],
  [{ pick: "easy=0" }, "--pick easy must be a whole number"],
  [{ pick: "easy" }, "key=value"],
  [{ game: "examples/dungeon.ts" }, /grade needs a one-player game whose kit has a `solver`/],
  [{ tries: 0 }, "--tries must be"],
  [{ games: "1000M" }, "at most 2 billion games"],
  [{ rules: "fleeOrder=shuffled" }, "needs a fixed future"],
])("%o is refused", async (options, message) => {
  await expect(grade(options)).rejects.toThrow(message);
});
