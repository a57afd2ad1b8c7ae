import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rulesOf } from "../../src/core/game.js";
import { formatCards } from "../../src/core/notation.js";
import { scoundrel } from "../../src/games/scoundrel/rules/game.js";
import { bench, type CalendarOptions, calendar, solve } from "../../src/index.js";
import { cardlab, readCsv, readText, scratch } from "../support/cli.js";

const WEEK = [0.75, 0.7, 0.6, 0.5, 0.4, 0.3, 0.25];
const QUICK = { from: "2028-02-28", days: 3, week: WEEK, tolerance: 0.1, seed: "cardlab", workers: 1 };

test("each date gets its own winnable deal, which other tries win at its weekday's rate", async () => {
  const out = scratch();
  const { days } = await calendar({ ...QUICK, from: "2028-02-26", days: 5, tolerance: 0.05, out });
  // 2028 is a leap year, and its 26th of February a Saturday.
  expect(days.map(({ date, target }) => [date, target])).toEqual([
    ["2028-02-26", 0.3],
    ["2028-02-27", 0.25],
    ["2028-02-28", 0.75],
    ["2028-02-29", 0.7],
    ["2028-03-01", 0.6],
  ]);
  expect(new Set(days.map(({ deal }) => deal)).size).toBe(5);
  for (const { deal, target } of days) {
    const again = { game: "scoundrel", bots: ["casual"], deals: [deal], tries: 2000, seed: "other" };
    const { results } = await bench({ ...again, workers: 1 });
    expect(Math.abs(results[0].winRate - target)).toBeLessThan(0.1);
  }
  for (const file of ["calendar.csv", "calendar.json"])
    expect(await solve({ deals: join(out, file), inThread: true })).toMatchObject({ deals: 5, winnable: 5 });
  expect(Object.keys(readCsv(out, "calendar.csv")[0]).join()).toBe(
    "date,deal,target,win_rate,win_rate_low,win_rate_high",
  );
  const forApp = JSON.parse(readText(out, "calendar.json"));
  expect(forApp).toMatchObject({ format: 1, game: "scoundrel", rules: { health: 20 }, days });
  expect(forApp.days[0].cards).toHaveLength(44);
  expect(JSON.parse(readText(out, "run.json")).finding).toMatch(
    /of 5 days from 2028-02-26, casual wins within 5 points/,
  );
});

test("a day keeps its deal, however the calendar around it is made", async () => {
  const [out, whole] = [scratch(), scratch()];
  const { days } = await calendar({ ...QUICK, out });
  const longer = { ...QUICK, from: "2028-02-27", days: 5 };
  expect((await calendar({ ...longer, out, resume: true })).days.slice(1, 4)).toEqual(days);
  await calendar({ ...longer, out: whole, workers: 2 });
  for (const file of ["calendar.csv", "calendar.json"])
    expect(readText(out, file)).toBe(readText(whole, file));
  const otherMonday = await calendar({ ...QUICK, week: WEEK.with(0, 0.5) });
  expect(otherMonday.days.slice(1)).toEqual(days.slice(1));
});

test("resuming from a later date keeps the earlier days, and names the days between that have no deal", async () => {
  const out = scratch();
  const options = { ...QUICK, seed: undefined, days: 2, out };
  const { days } = await calendar(options);
  const later = await calendar({ ...options, from: "2028-03-04", days: 1, resume: true });
  expect(later.days.slice(0, 2)).toEqual(days);
  expect(readCsv(out, "calendar.csv").map(({ date }) => date)).toEqual([
    "2028-02-28",
    "2028-02-29",
    "2028-03-04",
  ]);
  expect(later.notes.join()).toContain("no deal for 3 days from 2028-03-01");
});

test("without --seed each calendar has a seed of its own, which only run.json holds", async () => {
  const cwd = scratch();
  const options = { ...QUICK, seed: undefined, days: 1 };
  const { stdout } = await cardlab(
    "calendar --from 2028-02-28 --days 1 --tolerance 0.1 --workers 1 --out daily",
    { cwd },
  );
  const out = join(cwd, "daily");
  const { seed, results } = JSON.parse(readText(out, "run.json"));
  expect(seed).toMatch(/^[0-9a-f]{32}$/);
  expect(readdirSync(out).filter((file) => readText(out, file).includes(seed))).toEqual(["run.json"]);
  expect(stdout + JSON.stringify(results)).not.toContain(seed);
  const other = await calendar(options);
  expect(other.days[0].deal).not.toBe(results.days[0].deal);
  expect((await calendar({ ...options, seed })).days).toEqual(results.days);
});

// Whatever the deal, `random` lives only if the potion is the second or the third of its four plays.
const COIN = {
  player: "random",
  rules: {
    health: 9,
    flee: "never",
    remove: formatCards(scoundrel.deck(rulesOf(scoundrel))).replace(/2S|3S|4S|5H/g, ""),
  },
};

test("a rate that no deal has is not reached, and gets the nearest", async () => {
  const [day] = (await calendar({ ...QUICK, ...COIN, days: 1, week: 0.9 })).days;
  expect(day.reached).toBe(false);
  expect(Math.abs(day.winRate - 0.5)).toBeLessThan(0.15);
});

test.for<[Partial<CalendarOptions>, string]>([
  [{ from: "2027-02-30" }, "YYYY-MM-DD"],
  [{ from: "04/01/2027" }, "YYYY-MM-DD"],
  [{ days: 4000 }, "from 1 to 3,660"],
  [{ week: "0.5,0.4" }, "seven win rates"],
  [{ week: "75" }, "such as 0.75 or 75%"],
  [{ tolerance: 0.001 }, "--tolerance must be"],
  [{ rules: "fleeOrder=shuffled" }, "shuffled"],
  [{ ...COIN, days: 25, week: 0.5 }, "get the same deal"],
  [{ player: "greedy" }, "won all or none of its tries"],
])("bad input is refused: %#", async ([options, message]) => {
  await expect(calendar({ ...QUICK, ...options })).rejects.toThrow(message);
});
