import { join } from "node:path";
import { expect, test } from "vitest";
import { readRecord, readRecords, recordedTranscript, writeRecord } from "../../src/run/logs/records.js";
import { ROOT, readText, scratch } from "../support/cli.js";

const STORED = join(ROOT, "test/stored/playtest-1.record.json");
const text = readText(STORED);

function fileWith(content: string | Uint8Array): string {
  return join(scratch({ "a.record.json": content }), "a.record.json");
}

test("a record of format 1 opens", () => {
  expect(recordedTranscript(readRecord(STORED))).toMatchObject({
    game: { name: "scoundrel" },
    players: [{ kind: "person", name: "Player" }],
    moves: { length: 5 },
    hinted: [1],
  });
});

test("a record saved again by an editor reads the same", () => {
  const indented = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`;
  for (const content of [indented, Buffer.from(indented, "utf16le")]) {
    expect(readRecord(fileWith(content)).record).toEqual(JSON.parse(text));
  }
});

test.each([
  [{ format: 2 }, /newer cardlab/],
  [{ seed: "x" }, /not a playtest record: seed/],
  [{ game: "./game.ts" }, /unknown game/],
  [{ rules: { health: 0 } }, /health must be/],
  [{ deal: "TS TS" }, /TS appears twice/],
  [{ moves: ["TS", "9H"] }, /move 2: "9H" is not legal/],
  [{ moves: ["TS"] }, /stop before the end/],
  [{ scores: [20] }, /score 16, but it says 20/],
  [{ hinted: [5] }, /after the end/],
  [{ seats: [] }, /names 0 seats/],
])("a record with %j is refused by name", (change, message) => {
  const file = fileWith(JSON.stringify({ ...JSON.parse(text), ...change }));
  expect(() => recordedTranscript(readRecord(file))).toThrow(message);
  expect(() => recordedTranscript(readRecord(file))).toThrow(file);
});

test("a folder's records come oldest first and once each, copies too, and other files are passed over", () => {
  const folder = scratch({ "notes.json": "{}", "._a.record.json": "junk" });
  const times = ["2026-02-01T00:00:00.000Z", "2026-01-01T00:00:00.000Z"];
  const [later] = times.map((finished) => writeRecord(folder, { ...JSON.parse(text), finished }));
  expect(
    readRecords([later, fileWith(readText(later)), folder]).map(({ record }) => record.finished),
  ).toEqual(times.toReversed());
  expect(() => readRecords([scratch()])).toThrow("holds no playtest records");
});

test("records of one moment come in the same order, whatever their files are called", () => {
  const [first, second] = [1, 2].map((seed) => JSON.stringify({ ...JSON.parse(text), seed }));
  const seedsOf = (a: string, b: string) =>
    readRecords([scratch({ "a.record.json": a, "b.record.json": b })]).map(({ record }) => record.seed);
  expect(seedsOf(first, second)).toEqual(seedsOf(second, first));
});
