import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCount } from "../../src/run/input/numbers.js";
import { csvLines } from "../../src/run/store/csv.js";
import { emptyTally, mergeTally } from "../../src/stats/tally.js";

test.each(["1000000", "1e6", "1_000_000", "1,000,000", "1000k", "1M", "1m"])(
  "%s is a million games",
  (text) => {
    expect(parseCount("--games", text)).toBe(1_000_000);
  },
);

test("a count with a suffix is exact", () => {
  expect([parseCount("--games", "1.1k"), parseCount("--games", "4.1M")]).toEqual([1100, 4_100_000]);
});

test.each(["", "0", "-5", "1.5", "1,5", "1.000", "ten", "0x10", "Infinity", "1e30", "k"])(
  "%j is not a count",
  (text) => {
    expect(() => parseCount("--games", text)).toThrow("--games must be a whole number");
  },
);

test("text that a spreadsheet would run stays text, and negative numbers stay numbers", () => {
  expect(csvLines([["=1+1", "+x", "-x", "@x", " =x", -176, -0.5, "a,b", "a;=b", true, null]])).toBe(
    `'=1+1,'+x,'-x,'@x,' =x,-176,-0.5,"a,b","a;=b",true,\n`,
  );
});

test("any text comes back from CSV, with at most a quote before it", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a=-",;\n\r\t é') }), (text) => {
      const [[cell]] = parse(csvLines([[text, 1]]), { record_delimiter: "\n" });
      expect([text, `'${text}`]).toContain(cell);
      expect(cell).not.toMatch(/^\s*[=-]/);
    }),
  );
});

test("tallies merge to the same in any order", () => {
  const merged = (scores: number[][]) => {
    const total = emptyTally();
    for (const [game, score] of scores) {
      mergeTally(total, {
        sums: { score },
        histograms: { scores: { [score]: 1 } },
        least: { first: { [score]: game } },
      });
    }
    return total;
  };
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 1 }), (scores) => {
      const games = scores.map((score, game) => [game, score]);
      const total = merged(games);
      expect(merged(games.toReversed())).toEqual(total);
      expect(total.histograms.scores[scores[0]]).toBe(scores.filter((score) => score === scores[0]).length);
      expect(total.least.first[scores[0]]).toBe(0);
    }),
  );
});
