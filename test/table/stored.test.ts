// The tables that 0.2.0 left open.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { readRecords } from "../../src/run/logs/records.js";
import { ROOT, readText, scratch } from "../support/cli.js";
import { Client, startServer } from "../support/table.js";

const STORED = join(ROOT, "test/stored/0.2.0");

function resume(folder: string, options = {}) {
  const out = scratch();
  cpSync(join(STORED, folder, ".tables"), join(out, ".tables"), { recursive: true });
  return startServer({ ...options, out });
}

test("those against a bot go on", async () => {
  const { url, records, warnings } = await resume("playtests");
  const tokens = JSON.parse(readText(STORED, "seat-tokens.json"));
  const [{ record }] = readRecords([join(STORED, "playtests")]);
  expect(await new Client(url, tokens.finished).look()).toMatchObject({
    stage: "over",
    names: ["North", "greedy"],
    result: { scores: record.scores },
  });
  const open = new Client(url, tokens.open);
  expect(await open.look()).toMatchObject({ stage: "move", step: 3 });
  await open.playOut();
  expect(readRecords([records]).map((each) => each.record.moves.slice(0, 5).join(" "))).toEqual([
    "stock put1 take put2 knock",
  ]);
  expect(warnings).toEqual([]);
});

test("those of one player, of one device and by link show what they showed, and are played to the end", async () => {
  const deals = ["2H 2D", "3H 2D 9S", "4H 2D"];
  const { url, records, warnings } = await resume("tables", { seed: "stored", deals, short: true });
  const seats: Record<string, Client> = {};
  // The file has what 0.2.0 sent to each seat before it stopped.
  for (const [name, { token, shown, faces }] of Object.entries(
    JSON.parse(readText(STORED, "tables/seats.json")),
  )) {
    seats[name] = new Client(url, token);
    const state = await seats[name].look();
    expect(state).toMatchObject(shown);
    expect(state.scene?.areas.map(({ spots }) => spots.map(({ face }) => face ?? "-").join(" "))).toEqual(
      faces,
    );
  }
  const invited = await seats.inviter.invite();
  await seats.inviter.look();
  const random = new Random(1);
  await Promise.all(
    [...Object.values(seats), invited].map((client) => client.playOut((legal) => random.pick(legal))),
  );
  const saved = readRecords([records]).map(({ record }) => record);
  expect(
    saved
      .map(({ game }) => game)
      .sort()
      .join(),
  ).toBe("golf4,golf6,scat,scoundrel,scoundrel,scoundrel");
  expect(saved.find(({ deal }) => deal === "7D 9S 9C 8S 2H").hinted).toEqual([1]);
  expect((await seats.pack.act("proceed")).legal).toEqual(["4H", "2D"]);
  expect(warnings).toEqual([]);
});
