import fc from "fast-check";
import { expect, test } from "vitest";
import { golf4, scat, scoundrel } from "../../src/bot.js";
import { rulesOf } from "../../src/core/game.js";
import { Random } from "../../src/core/random.js";
import { drawChanges, drawMix, type RuleRange } from "../../src/core/rule-range.js";
import {
  covers,
  decodeWeights,
  encodeWeights,
  givesChances,
  uncoveredSwitches,
} from "../../src/core/weights.js";
import { loadWeights } from "../../src/run/load/weights.js";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const HEADER = {
  game: "scat",
  rules: { lives: 4 },
  range: {},
  network: "test-1",
  command: "by hand",
  details: {},
};
const WEIGHTS = { header: HEADER, data: bytesOf("a\nb") };
const FILE = new TextDecoder().decode(encodeWeights(WEIGHTS));

function firstFormat(rules: object, details: object) {
  const { range: _, ...header } = { ...HEADER, rules, details };
  return decodeWeights(bytesOf(`cardlab weights 1 3\n${JSON.stringify(header)}\na\nb`));
}

test("a weights file is two lines and then its bytes", () => {
  expect(FILE.replace(/ \d+\n/, "\n")).toBe(`cardlab weights 2 3\n${JSON.stringify(HEADER)}\na\nb`);
  expect(decodeWeights(bytesOf(FILE))).toEqual(WEIGHTS);
  expect(decodeWeights(bytesOf(FILE)).data.byteOffset).toBe(0);
});

test.each([
  ["an empty file", "", /not a weights file/],
  ["another kind of file", "game,score\n1,2\n", /not a weights file/],
  ["a newer format", FILE.replace("weights 2", "weights 3"), /newer cardlab/],
  ["a file cut short", FILE.slice(0, -1), /cut short/],
  ["a damaged header", FILE.replace('"game"', "game"), /damaged/],
])("%s is refused", (_, text, message) => {
  expect(() => decodeWeights(bytesOf(text))).toThrow(message);
});

test("a file with any one byte changed is refused", () => {
  fc.assert(
    fc.property(fc.nat(FILE.length - 1), fc.integer({ min: 1, max: 255 }), (place, change) => {
      const bytes = bytesOf(FILE);
      bytes[place] ^= change;
      expect(() => decodeWeights(bytes)).toThrow();
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("weights of format 1 cover the rules that they were trained under, or adapted to", () => {
  const calibration = { evaluate: [[1, 1, 0.5]], estimate: [] };
  const trained = firstFormat({ lives: 2 }, {});
  const adapted = firstFormat({ lives: 4 }, { adaptedTo: { lives: 2 }, calibration });
  for (const weights of [trained, adapted]) {
    expect(covers(weights, scat, rulesOf(scat, { lives: 2 }))).toBe(true);
    expect(uncoveredSwitches(weights, scat, rulesOf(scat, { starter: "first" }))).toEqual([
      "lives",
      "starter",
    ]);
  }
  expect(adapted.header.calibration).toEqual(calibration);
  expect([trained, adapted].map((weights) => givesChances(weights, scat, { lives: 2 }))).toEqual([
    false,
    true,
  ]);
});

test("released weights cover the default rules, and switches that change only the score", () => {
  const weights = loadWeights("scoundrel-expectimax-1");
  expect(givesChances(weights, scoundrel, rulesOf(scoundrel, { potionBonus: true, overkill: true }))).toBe(
    true,
  );
  expect(covers(weights, scoundrel, rulesOf(scoundrel, { flee: "never" }))).toBe(false);
  expect(covers(loadWeights("golf4-2"), golf4, rulesOf(golf4, { rounds: 1 }))).toBe(false);
});

const RANGE: RuleRange = {
  health: { min: 8, max: 40 },
  maxHealth: { min: 8, max: 40, or: ["health"] },
  wear: ["strict", "loose"],
  add: { cards: "JD+QD+AH", most: 2 },
  overkill: "any",
};
const WIDE = { ...WEIGHTS, header: { ...HEADER, rules: {}, range: RANGE } };

test.each([
  [{ health: 8, maxHealth: 40, wear: "loose", add: "JD+AH", overkill: true }, []],
  [{ health: 7, wear: "none", potions: "any" }, ["health", "wear", "potions"]],
  [{ add: "KD" }, ["add"]],
  [{ add: "JD+QD+AH" }, ["add"]],
])("of %j, a range leaves out %j", (rules, uncovered) => {
  expect(uncoveredSwitches(WIDE, scoundrel, rules)).toEqual(uncovered);
});

test("mixes are legal rules within the range, and reach its ends", () => {
  const random = new Random(1);
  const usual = rulesOf(scoundrel);
  const mixes = Array.from({ length: 2000 }, () =>
    drawMix(scoundrel, usual, () => drawChanges(RANGE, random)),
  );
  for (const mix of mixes) {
    expect(covers(WIDE, scoundrel, mix)).toBe(true);
    expect(mix.maxHealth === "health" || mix.maxHealth >= mix.health).toBe(true);
    expect(mix).not.toEqual(usual);
  }
  const valuesOf = (key: string) => new Set(mixes.map((mix) => mix[key])).size;
  expect(["health", "wear", "add", "overkill"].map(valuesOf)).toEqual([33, 2, 7, 1]);
});
