import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fitNumbers } from "../../src/commands/guide/fit.js";
import { Random } from "../../src/core/random.js";
import { bench, guide, Interrupted, sweep } from "../../src/index.js";
import { csvFiles, ROOT, readCsv, readText, scratch } from "../support/cli.js";

const SMALL = { game: "scat", rules: "lives=2", budget: 500, games: 400, workers: 1 };
const STORED = join(ROOT, "test/stored/guide-1.json");

test("the search finds the peak of a noisy hill, within its limits and its trend", async () => {
  const peak = { a: 12, b: -7, capped: 30, first: 8, second: 2 };
  const blanks = Object.keys(peak).map((name) => ({
    name,
    about: "",
    step: 2,
    min: -20,
    max: 20,
    trend: name === "second" ? (1 as const) : (0 as const),
  }));
  const random = new Random(1);
  const height = (numbers) =>
    10 * random.fraction() -
    Object.entries(peak).reduce((sum, [name, at]) => sum + (numbers[name] - at) ** 2, 0);
  const found = await fitNumbers({
    blanks,
    start: { a: 0, b: 0, capped: 0, first: 0, second: 0 },
    rounds: 300,
    pairs: 64,
    random,
    compare: async (pairs) => pairs.map(([one, other]) => height(one) - height(other)),
  });
  // The second may not be below the first, so the two meet halfway.
  expect(found).toEqual({ a: 12, b: -7, capped: 20, first: 5, second: 5 });
});

test("guide.json is a BOT whose games give the card's figures, and resuming makes the same and keeps an edited card", async () => {
  const out = scratch();
  const made = await guide({ ...SMALL, out });
  const card = join(out, "guide.json");
  const lineup = { game: "scat", rules: "lives=2", workers: 1 };
  const whole = await bench({ ...lineup, bots: [card], games: 400 });
  const { winRate, winRateLow, winRateHigh } = made;
  expect(whole.results[0]).toMatchObject({ winRate, winRateLow, winRateHigh });
  expect(whole.notes).toEqual([]);

  const [kept, dropped] = (await bench({ ...lineup, bots: [card, `${card}:without=take`], games: 80 }))
    .results;
  const row = readCsv(out, "lines.csv").find(({ name }) => name === "take");
  expect(Number(row.worth)).toBeCloseTo(kept.winRate - dropped.winRate, 9);
  expect(kept.wins).not.toBe(dropped.wins);

  expect(made.numbers).toBe(Object.keys(JSON.parse(readText(card)).numbers).length);
  for (const { text } of made.lines) expect(readText(out, "guide.md")).toContain(text);
  expect(JSON.parse(readText(out, "run.json")).passages[0].lines.join()).toContain(made.lines[0].text);

  // A run that is stopped and resumed in other chunks makes the same card.
  const broken = scratch();
  const stop = new AbortController();
  const onProgress = ({ label }) => void (label.startsWith("polishing, 2") && stop.abort());
  await expect(
    guide({ ...SMALL, out: broken, chunkSize: 6, signal: stop.signal, onProgress }),
  ).rejects.toThrow(Interrupted);
  await guide({ ...SMALL, out: broken, chunkSize: 50, resume: true });
  expect(readText(broken, "guide.json")).toBe(readText(card));
  expect(csvFiles(broken)).toEqual(csvFiles(out));

  writeFileSync(join(out, "guide.md"), "my own notes");
  await guide({ ...SMALL, out, resume: true });
  const cards = readdirSync(out).filter((name) => name.startsWith("guide.md"));
  expect(cards.map((name) => readText(out, name))).toContain("my own notes");
});

test.each(["golf4", "golf6", "scat"])(
  "a card for four players of %s watches the next player",
  async (game) => {
    const rules = `players=4,${game === "scat" ? "lives" : "rounds"}=2`;
    const made = await guide({ game, rules, budget: 0, games: 300, workers: 1 });
    expect(made.lines.map(({ text }) => text).join()).toContain("next player");
    expect(made.example).not.toEqual([]);
    expect(made.winRate).toBeGreaterThan(0.2);
  },
);

test("a stored card plays under any name, can be swept, and says when the rules differ", async () => {
  const renamed = join(scratch({ "mine.json": readText(STORED) }), "mine.json");
  const { results, notes } = await bench({
    game: "scat",
    bots: [STORED, renamed],
    rules: "lives=1",
    games: 200,
    workers: 1,
  });
  expect(results[1].wins).toBe(results[0].wins);
  expect(notes.join()).toContain("made for different rules (lives=4)");
  const swept = await sweep({ game: "scat", bot: STORED, over: ["bar0=10,20"], games: 20, workers: 1 });
  expect(swept.notes).toEqual([]);
});

test.each([
  ['"game": "scat"', '"game": "golf4"', 'is a card for "golf4", not scat'],
  ['"format": 1', '"format": 2', "from a newer cardlab"],
  ['"version": 1', '"version": 9', "version 9 of the card's wording"],
  ['"bar0"', '"bar"', "numbers.bar0 is missing"],
  [/"pair": -?\d+/, '"pair": 1.5', "pair must be a whole number"],
  ['"pair":', '"extra": 1, "pair":', "extra"],
  ["{", "", "is not valid JSON"],
])("a card with %s changed to %s is refused", async (from, to, message) => {
  const card = join(scratch({ "guide.json": readText(STORED).replace(from, to) }), "guide.json");
  await expect(bench({ game: "scat", bots: [card], games: 2 })).rejects.toThrow(message);
});

test("a card for rules without fleeing has a worked example, in which nobody flees", async () => {
  const { example } = await guide({
    game: "scoundrel",
    rules: "flee=never",
    budget: 1,
    games: 1,
    workers: 1,
  });
  expect(example.join(" ")).toMatch(/^The room is .* The best way is /);
  expect(example.join(" ")).not.toMatch(/flee/i);
});

test("a game of your own has no card", async () => {
  await expect(guide({ game: join(ROOT, "examples/four-lanes.ts") })).rejects.toThrow(
    "has no strategy card. The games that have one are scoundrel, golf4, golf6, scat.",
  );
});
