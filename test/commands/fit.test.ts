import { expect, test } from "vitest";
import type { Recording } from "../../scripts/studies/fit/simulated.js";
import type { GameRecord } from "../../src/run/logs/records.js";
import { cardlab } from "../support/cli.js";
import { fitOf, recordings, recordsOf } from "../support/fit.js";

function changed(recording: Recording, changes: Partial<GameRecord>): Recording {
  return { ...recording, record: { ...recording.record, ...changes } };
}

const fitAll = (all: readonly Recording[]) => fitOf(recordsOf(all));

test("hinted moves are left out", async () => {
  const [first, second] = await recordings("scat", "dial", 2, "lives=1");
  const hinted = changed(second, { hinted: [...second.moves.keys()] });
  expect((await fitAll([first, hinted])).players).toEqual((await fitAll([first])).players);
  const [dungeon] = await recordings("scoundrel", "casual", 1);
  await expect(fitAll([hinted, changed(dungeon, { hinted: [...dungeon.moves.keys()] })])).rejects.toThrow(
    /made no choice that mattered/,
  );
});

test("a person has one skill in a game under any rules, and people, games and tables are never pooled", async () => {
  const [first, second] = await recordings("scat", "dial", 2, "lives=1");
  const [houseRules] = await recordings("scat", "dial", 1, "lives=2");
  const [three] = await recordings("scat", "dial", 1, "lives=1,players=3");
  const [golf] = await recordings("golf6", "dial", 1, "rounds=1");
  const ann = { kind: "person", name: "Ann" } as const;
  const { players } = await fitAll([
    houseRules,
    first,
    second,
    three,
    golf,
    changed(first, { seats: [ann, ann] }),
  ]);
  expect(players).toMatchObject([
    { name: "simulated dial", game: "scat", games: 3, rules: { lives: 1, players: 2 }, otherRules: 1 },
    { name: "simulated dial", game: "scat", games: 1, rules: { players: 3 } },
    { name: "simulated dial", game: "golf6", games: 1 },
    { name: "Ann", games: 1 },
    { name: "Ann (seat 2)", games: 1 },
  ]);
});

test("a game of the user's own that may not be run is left out by name, and the rest are fitted", async () => {
  const [recording] = await recordings("golf6", "dial", 1, "rounds=1");
  const source = { kind: "file", path: "./whist.ts", hash: "0".repeat(64) };
  const own = { source, title: "Whist", houseRules: "", deckSize: 52, movers: [], outcomes: [], replays: [] };
  const { players, notes } = await fitAll([changed(recording, { game: "whist", own } as never), recording]);
  expect(players).toMatchObject([{ game: "golf6" }]);
  expect(notes[0]).toMatch(/^The games of Whist are left out: .*--allow-code/);
});

test("records of bots alone are refused", async () => {
  const [recording] = await recordings("scat", "dial", 1);
  const bot = recording.record.seats[1];
  await expect(fitAll([changed(recording, { seats: [bot, bot] })])).rejects.toThrow(/no person played/);
});

test("the command prints the player for tune, and says when the fit is bad", async () => {
  const records = recordsOf(await recordings("golf4", "random", 12, "rounds=2"));
  const { status, stdout } = await cardlab(["fit", records, "--workers", "1"]);
  expect(status).toBe(0);
  expect(stdout).toContain("cardlab tune golf4 --player dial:skill=0 --rules rounds=2");
  expect(stdout).toMatch(/is below the scale.*would next to never make/s);
});
