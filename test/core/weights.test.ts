import { expect, test } from "vitest";
import { decodeWeights, encodeWeights } from "../../src/core/weights.js";

const HEADER = '{"game":"scat","rules":{"lives":4},"network":"test-1","command":"by hand","details":{}}';
const FILE = `cardlab weights 1 3\n${HEADER}\na\nb`;
const bytesOf = (text: string) => new TextEncoder().encode(text);

test("a weights file is two lines and then its bytes", () => {
  const weights = { header: JSON.parse(HEADER), data: bytesOf("a\nb") };
  expect(encodeWeights(weights)).toEqual(bytesOf(FILE));
  expect(decodeWeights(bytesOf(FILE))).toEqual(weights);
  expect(decodeWeights(bytesOf(FILE)).data.byteOffset).toBe(0);
});

test.each([
  ["an empty file", "", /not a weights file/],
  ["another kind of file", "game,score\n1,2\n", /not a weights file/],
  ["a newer format", FILE.replace("weights 1", "weights 2"), /newer cardlab/],
  ["a file cut short", FILE.slice(0, -1), /cut short/],
  ["a damaged header", FILE.replace('"game"', "game"), /damaged/],
])("%s is refused", (_, text, message) => {
  expect(() => decodeWeights(bytesOf(text))).toThrow(message);
});
