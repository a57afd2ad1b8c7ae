import { expect, test } from "vitest";
import { formatFigure } from "../../src/report/figure.js";
import { pageTable } from "../../src/report/html/page-table.js";
import { csvOf, csvRowsOf, tableOf } from "../../src/report/table.js";
import { crossed, textOf } from "../../src/report/text.js";
import { estimateIn, flat } from "../../src/stats/estimate.js";
import { wilson } from "../../src/stats/wilson.js";

const basis = { game: "Scat", rules: "lives=2", opponents: "greedy", seed: "1", sample: "100 matches each" };
const rate = (value: number, low: number, high: number) => ({ unit: "rate", value, low, high });
const rows = [
  { bot: "weak", games: 100, target: 0.85, winRate: rate(0.25, 0.2, 0.3), seats: [1, 2] },
  { bot: "強い", games: 100, target: 0.5, winRate: rate(0.75, 0.7, 0.8), seats: [1, 2] },
];
const rates = tableOf({
  file: "rates.csv",
  basis,
  rows,
  sortBy: "winRate",
  shown: { bot: true, target: { type: "rate" }, winRate: true },
});

test("the door gives each estimate the three fields that its file has, at any depth", () => {
  const bytes = new Uint8Array(1);
  expect(flat({ results: rows.slice(0, 1), change: { value: rate(0.5, 0, 1) }, bytes })).toEqual({
    results: [
      {
        bot: "weak",
        games: 100,
        target: 0.85,
        winRate: 0.25,
        winRateLow: 0.2,
        winRateHigh: 0.3,
        seats: [1, 2],
      },
    ],
    change: { value: 0.5, low: 0, high: 1 },
    bytes,
  });
  expect(estimateIn(flat(rows[0]), "winRate", "rate")).toEqual(rows[0].winRate);
});

test("a file for programs has its header even with no rows", () => {
  expect(csvOf([], ["lostRoom", "games"])).toBe("lost_room,games\n");
});

test("the terminal shows a table under what it holds for, sorted, and padded as a terminal draws it", () => {
  expect(textOf(rates, false, "A\u001bnote.").split("\n")).toEqual([
    'Scat against greedy, lives=2, seed "1": 100 matches each',
    "",
    "bot   target  win rate (95%)",
    "----  ------  --------------",
    "強い     50%  75% (70 to 80)",
    "weak     85%  25% (20 to 30)",
    "",
    "A\\x1bnote.",
  ]);
});

test("a caption is given once for tables that share it", () => {
  const text = textOf(rates, crossed(rates, { down: "bot", across: "target", value: "winRate" }));
  expect(text.match(/lives=2/g)).toHaveLength(1);
  expect(text).toContain("weak                  25% (20 to 30)");
});

test("a file keeps the rows' order, and each estimate's interval, opponents and rules", () => {
  expect(csvRowsOf(rates)).toEqual([
    ["bot", "games", "target", "win_rate", "win_rate_low", "win_rate_high", "opponent", "rules"],
    ["weak", 100, 0.85, 0.25, 0.2, 0.3, "greedy", "lives=2"],
    ["強い", 100, 0.5, 0.75, 0.7, 0.8, "greedy", "lives=2"],
  ]);
});

test("the page shows what the terminal does, with the values to sort by", () => {
  const shown = pageTable(rates);
  expect(shown.caption).toContain("against greedy, lives=2");
  expect(shown.rows[1]).toEqual([["weak"], ["85%", 0.85], ["25% (20 to 30)", 0.25]]);
});

test("no rate rounds to 0% or 100% unless it is", () => {
  for (const games of [3, 40, 1000, 250_000, 1e9]) {
    for (const wins of [0, 1, 2, games - 2, games - 1, games]) {
      const { value, low, high } = wilson(wins, games);
      const shown = formatFigure("rate", { value, low, high }).match(/[<>]?[\d.]+/g) ?? [];
      const atLimit = (each: number, limit: number): boolean => each === 0 || each === limit;
      expect(shown.map((text) => atLimit(Number(text), 100))).toEqual(
        [value, low, high].map((end) => atLimit(end, 1)),
      );
    }
  }
  expect(formatFigure("rate", { value: 0.997, low: 0.8, high: 1 })).toBe("99.7% (80 to 100)");
  expect(formatFigure("rate", 0.9999999)).toBe(">99.999%");
  expect(formatFigure("rate", { value: 5 / 6, exact: true })).toBe("83.33%, exact");
});

test("a gap that just clears 0 shows that it does", () => {
  expect(formatFigure("points", { value: 0.05, low: 0.002, high: 0.098 })).toBe("5 (0.2 to 10)");
  expect(formatFigure("points", { value: 0.05, low: -0.002, high: 0.102 })).toBe("5 (0 to 10)");
});
